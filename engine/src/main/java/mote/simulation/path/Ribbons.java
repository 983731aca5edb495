package mote.simulation.path;

import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.model.project.Ribbon;
import mote.simulation.particle.Clock;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.WorkerPool;
import mote.spi.Links;
import org.jspecify.annotations.Nullable;

/** The ribbons of one pool. */
public final class Ribbons implements SimulationState {
    private static final int MIN_PARTICLES = 3;
    private static final int PREFETCH_BATCH = 64;

    private final LinkableParticles particleIndex;

    /** What a linker sees: for Confetti the whole pool, and otherwise one effect instance's particles. */
    private final LinkableParticles linkable;

    private final SimulationContext context;
    private final Clock clock;
    private final PathList<RibbonPath> ribbons;
    private final LinkHistory linkHistory;
    private final @Nullable IntUnaryOperator serialOfRow;
    private final PoolView view;
    private final PoolView linkableView;
    private final RibbonPointsView pointsView;
    private final transient LinkCandidateFinder candidateFinder;
    private final float[] fromColor = new float[4];
    private final float[] toColor = new float[4];

    /** While prewarming, how many seconds in the past the step is; otherwise 0. */
    private float lag;

    private static final class RibbonPath extends Polyline {
        @Nullable
        RibbonLinker linker;

        int fromParticle;
        int toParticle;
        int fromIndex;
        int toIndex;
        float spawnTime;
        boolean broken;
    }

    /**
     * Creates an empty list for a pool of {@code confetti} particles.
     *
     * @param serialOfRow given only to reproduce a bug of Confetti's: validation rules that count partners look up the
     *     particle whose id equals its emitter's serial number
     */
    public Ribbons(
            LinkableParticles particleIndex,
            SimulationContext context,
            Clock clock,
            WorkerPool workers,
            @Nullable IntUnaryOperator serialOfRow) {
        this(particleIndex, particleIndex, context, clock, workers, serialOfRow);
    }

    /** Creates an empty list for a {@code mote} emitter, whose linkers each see one effect instance. */
    public static Ribbons perInstance(LinkableParticles particleIndex, SimulationContext context, WorkerPool workers) {
        return new Ribbons(particleIndex, particleIndex.newSelection(), context, context.clock, workers, null);
    }

    private Ribbons(
            LinkableParticles particleIndex,
            LinkableParticles linkable,
            SimulationContext context,
            Clock clock,
            WorkerPool workers,
            @Nullable IntUnaryOperator serialOfRow) {
        this.linkable = linkable;
        this.particleIndex = particleIndex;
        this.context = context;
        this.clock = clock;
        this.serialOfRow = serialOfRow;
        ribbons = new PathList<>(RibbonPath::new, context.system.pathPoints);
        linkHistory = new LinkHistory(particleIndex, serialOfRow != null);

        candidateFinder = new LinkCandidateFinder(linkable, linkHistory, workers);
        view = new PoolView(particleIndex);
        linkableView = new PoolView(linkable);
        pointsView = new RibbonPointsView(context, clock);
    }

    public List<? extends Polyline> paths() {
        return ribbons.live();
    }

    /** Puts the next step some seconds in the past. Above 0, only prewarming linkers and their ribbons take it. */
    public void setLag(float seconds) {
        lag = seconds;
        pointsView.lag = seconds;
    }

    /** Breaks, moves and styles the ribbons. Call it after every linker has run. */
    public void update() {
        view.validating = true;
        linkableView.validating = true;
        for (int i = 0; i < ribbons.live().size(); i++) {
            if (i % PREFETCH_BATCH == 0) {
                prefetchEnds(i, Math.min(i + PREFETCH_BATCH, ribbons.live().size()));
            }
            RibbonPath ribbon = ribbons.live().get(i);
            RibbonLinker linker = Objects.requireNonNull(ribbon.linker);
            ribbon.broken = isDue(linker) && !follow(ribbon, linker);
        }
        for (int i = ribbons.live().size() - 1; i >= 0; i--) {
            RibbonPath ribbon = ribbons.live().get(i);
            if (ribbon.broken) {
                remove(i);
            }
        }
        linkHistory.prune();
    }

    public void removeIf(Predicate<EffectPlayback> isRemoved) {
        for (int i = ribbons.live().size() - 1; i >= 0; i--) {
            if (isRemoved.test(ribbons.live().get(i).playback())) {
                remove(i);
            }
        }
    }

    /** Removes all ribbons, and forgets which particles have been joined. */
    public void clear() {
        ribbons.removeIf(ribbon -> true);
        linkHistory.clear();
    }

    private void remove(int index) {
        RibbonPath ribbon = ribbons.live().get(index);
        linkHistory.unlink(ribbon.fromParticle);
        Objects.requireNonNull(ribbon.linker).ribbonCount--;
        ribbons.swapRemove(index);
    }

    void link(RibbonLinker linker) {
        if (!isDue(linker)) {
            return;
        }
        if (linker.playback != null) {
            linkable.selectInstance(particleIndex, linker.playback, linker.scale);
        }
        int unbounded = Float.isFinite(linker.ribbon.maxDistance()) ? 0 : linkable.count();
        if (linkable.count() >= MIN_PARTICLES && context.system.linkedParticles.takeAll(unbounded)) {
            context.system.linkedParticles.release(unbounded);
            candidateFinder.invalidate();
            linkableView.validating = false;
            linkableView.linker = linker;
            linkableView.useGenerators(linker.twisters);
            linker.ribbon.linker().link(linkableView);
        }
    }

    private boolean isDue(RibbonLinker linker) {
        return lag == 0 || linker.prewarming;
    }

    private boolean isValid(RibbonLinker linker, int from, int to) {
        if (linker.scale == 1) {
            view.useGenerators(linker.twisters);
            return view.passes(linker.ribbon.validationRules(), from, to);
        }
        linkable.selectPair(particleIndex, from, to, linker.scale);
        linkableView.useGenerators(linker.twisters);
        return linkableView.passes(linker.ribbon.validationRules(), 0, 1);
    }

    /** Prefetches ribbons' ends, which lie anywhere in the particle index. */
    private void prefetchEnds(int start, int end) {
        float sum = 0;
        for (int i = start; i < end; i++) {
            RibbonPath ribbon = ribbons.live().get(i);
            sum += particleIndex.prefetch(ribbon.fromIndex) + particleIndex.prefetch(ribbon.toIndex);
        }
        Prefetch.consume(sum);
    }

    /** Updates a ribbon, and returns false if it breaks. */
    private boolean follow(RibbonPath ribbon, RibbonLinker linker) {
        int from = particleIndex.indexOf(ribbon.fromParticle, ribbon.fromIndex);
        int to = particleIndex.indexOf(ribbon.toParticle, ribbon.toIndex);
        ribbon.fromIndex = from;
        ribbon.toIndex = to;
        Float lifetime = linker.ribbon.source().pathConfiguration().lifetime();
        if (from < 0
                || to < 0
                || ribbon.size() < 2
                || (lifetime != null && view.time() - ribbon.spawnTime > lifetime)
                || !isValid(linker, from, to)) {
            return false;
        }
        ribbon.setScale(linker.scale);
        ribbon.setPosition(0, particleIndex.position, from);
        ribbon.setPosition(ribbon.size() - 1, particleIndex.position, to);
        pointsView.useGenerators(linker.twisters);
        pointsView.place(ribbon, linker.ribbon.generator());
        ColumnMath.get(particleIndex.color, from, fromColor);
        ColumnMath.get(particleIndex.color, to, toColor);
        linker.styler.style(ribbon, fromColor, toColor, view.time());
        context.system.pathPoints.release(linker.styler.dropExpired(ribbon, view.time()));
        return true;
    }

    /** The pool as linkers and rules see it. */
    private final class PoolView extends LinkerParticleView implements Links {
        @Nullable
        RibbonLinker linker;

        boolean validating;

        PoolView(LinkableParticles particles) {
            super(particles, context, clock);
        }

        @Override
        public float time() {
            return super.time() - lag;
        }

        @Override
        public int partners(int index) {
            return linkHistory.count(
                    validating && serialOfRow != null
                            ? serialOfRow.applyAsInt(particles.row[index])
                            : particles.id[index]);
        }

        @Override
        public int candidates(int from, int[] out) {
            return candidateFinder.find(Objects.requireNonNull(linker).ribbon.maxDistance(), from, out);
        }

        @Override
        public boolean eligible(int from, int to) {
            return from != to
                    && passes(Objects.requireNonNull(linker).ribbon.connectionRules(), from, to)
                    && !linkHistory.wasEverJoined(LinkHistory.pair(particles.id[from], particles.id[to]));
        }

        @Override
        public void link(int from, int to) {
            RibbonLinker currentLinker = Objects.requireNonNull(linker);
            int points = Math.clamp(
                    Integer.toUnsignedLong(currentLinker.ribbon.source().ribbonPointCount()), 2, Ribbon.MAX_POINTS);
            if (!context.system.pathPoints.takeAll(points)) {
                return;
            }
            RibbonPath ribbon =
                    ribbons.add(particles.playbackOf(particles.row[from]), currentLinker.emitter, id(from), id(to));
            ribbon.linker = currentLinker;
            ribbon.fromParticle = particles.id[from];
            ribbon.toParticle = particles.id[to];
            ribbon.fromIndex = from;
            ribbon.toIndex = to;
            ribbon.spawnTime = time();
            for (int point = 0; point < points; point++) {
                ribbon.append(time(), 0, 0);
            }
            currentLinker.ribbonCount++;
            linkHistory.join(ribbon.fromParticle, ribbon.toParticle);
        }
    }
}
