package mote.simulation.path;

import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import mote.base.math.ColumnMath;
import mote.base.state.SimulationState;
import mote.model.project.Ribbon;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.WorkerPool;
import mote.spi.Links;
import org.jspecify.annotations.Nullable;

/** The ribbons of one pool. */
public final class Ribbons implements SimulationState {
    private static final int FEWEST_TO_LINK = 3;
    private static final int BANDS_FETCHED_TOGETHER = 64;

    private final ParticleIndex particleIndex;
    private final SimulationContext context;
    private final PathList<Band> bands;
    private final LinkHistory linkHistory;
    private final @Nullable IntUnaryOperator serialOfRow;
    private final PoolView view;
    private final RibbonPointsView inner;
    private final transient LinkCandidateFinder candidateFinder;
    private final float[] fromColor = new float[4];
    private final float[] toColor = new float[4];

    private static final class Band extends Polyline {
        @Nullable
        RibbonLinker source;

        int fromParticle;
        int toParticle;
        int fromIndex;
        int toIndex;
        float birth;
        boolean broken;
    }

    /**
     * Creates an empty list.
     *
     * @param serialOfRow given only to reproduce a bug of Confetti's: validation rules that count partners look up the
     *     particle whose id equals its emitter's serial number
     */
    public Ribbons(
            ParticleIndex particleIndex,
            SimulationContext context,
            WorkerPool workers,
            @Nullable IntUnaryOperator serialOfRow) {
        this.particleIndex = particleIndex;
        this.context = context;
        this.serialOfRow = serialOfRow;
        bands = new PathList<>(Band::new, context.pathPoints);
        linkHistory = new LinkHistory(particleIndex, serialOfRow != null);
        candidateFinder = new LinkCandidateFinder(particleIndex, linkHistory, workers);
        view = new PoolView();
        inner = new RibbonPointsView(context);
    }

    public List<? extends Polyline> paths() {
        return bands.live();
    }

    /** Breaks, moves and styles the ribbons. Call it after every linker has run. */
    public void update() {
        view.validating = true;
        for (int i = 0; i < bands.live().size(); i++) {
            if (i % BANDS_FETCHED_TOGETHER == 0) {
                fetchEnds(i, Math.min(i + BANDS_FETCHED_TOGETHER, bands.live().size()));
            }
            Band ribbon = bands.live().get(i);
            ribbon.broken = !follow(ribbon, Objects.requireNonNull(ribbon.source));
        }
        for (int i = bands.live().size() - 1; i >= 0; i--) {
            Band ribbon = bands.live().get(i);
            if (ribbon.broken) {
                linkHistory.part(ribbon.fromParticle);
                Objects.requireNonNull(ribbon.source).ribbons--;
                bands.swapRemove(i);
            }
        }
        linkHistory.prune();
    }

    void link(RibbonLinker source) {
        int unbounded = Float.isFinite(source.linking.reach()) ? 0 : particleIndex.count();
        if (particleIndex.count() >= FEWEST_TO_LINK && context.linkedParticles.takeAll(unbounded)) {
            context.linkedParticles.giveBack(unbounded);
            candidateFinder.forget();
            view.validating = false;
            view.source = source;
            view.drawFrom(source.twisters);
            source.linking.linker().link(view);
        }
    }

    /** Prefetches ribbons' ends, which lie anywhere in the particle index. */
    private void fetchEnds(int start, int end) {
        float sum = 0;
        for (int i = start; i < end; i++) {
            Band ribbon = bands.live().get(i);
            sum += particleIndex.fetch(ribbon.fromIndex) + particleIndex.fetch(ribbon.toIndex);
        }
        Prefetch.keep(sum);
    }

    /** Updates a ribbon, and returns false if it breaks. */
    private boolean follow(Band ribbon, RibbonLinker source) {
        int from = particleIndex.indexOf(ribbon.fromParticle, ribbon.fromIndex);
        int to = particleIndex.indexOf(ribbon.toParticle, ribbon.toIndex);
        ribbon.fromIndex = from;
        ribbon.toIndex = to;
        Float lifetime = source.linking.source().pathConfiguration().lifetime();
        view.drawFrom(source.twisters);
        if (from < 0
                || to < 0
                || ribbon.size() < 2
                || (lifetime != null && context.time() - ribbon.birth > lifetime)
                || !view.passes(source.linking.validationRules(), from, to)) {
            return false;
        }
        ribbon.place(0, particleIndex.position, from);
        ribbon.place(ribbon.size() - 1, particleIndex.position, to);
        inner.drawFrom(source.twisters);
        inner.place(ribbon, source.linking.generator());
        ColumnMath.get(particleIndex.color, from, fromColor);
        ColumnMath.get(particleIndex.color, to, toColor);
        source.styler.style(ribbon, fromColor, toColor, context.time());
        context.pathPoints.giveBack(source.styler.dropExpired(ribbon, context.time()));
        return true;
    }

    /** The pool as linkers and rules see it. */
    private final class PoolView extends LinkerView implements Links {
        @Nullable
        RibbonLinker source;

        boolean validating;

        PoolView() {
            super(particleIndex, context);
        }

        @Override
        public int partners(int index) {
            return linkHistory.count(
                    validating && serialOfRow != null
                            ? serialOfRow.applyAsInt(particleIndex.row[index])
                            : particleIndex.id[index]);
        }

        @Override
        public int candidates(int from, int[] out) {
            return candidateFinder.find(Objects.requireNonNull(source).linking.reach(), from, out);
        }

        @Override
        public boolean eligible(int from, int to) {
            return from != to
                    && passes(Objects.requireNonNull(source).linking.connectionRules(), from, to)
                    && !linkHistory.wasEverJoined(LinkHistory.pair(particleIndex.id[from], particleIndex.id[to]));
        }

        @Override
        public void link(int from, int to) {
            RibbonLinker maker = Objects.requireNonNull(source);
            int points =
                    Math.clamp(Integer.toUnsignedLong(maker.linking.source().ribbonPointCount()), 2, Ribbon.MAX_POINTS);
            if (!context.pathPoints.takeAll(points)) {
                return;
            }
            Band ribbon = bands.add(particleIndex.playbackOf(particleIndex.row[from]), maker.emitter, id(from), id(to));
            ribbon.source = maker;
            ribbon.fromParticle = particleIndex.id[from];
            ribbon.toParticle = particleIndex.id[to];
            ribbon.fromIndex = from;
            ribbon.toIndex = to;
            ribbon.birth = time();
            for (int point = 0; point < points; point++) {
                ribbon.append(time(), 0, 0);
            }
            maker.ribbons++;
            linkHistory.join(ribbon.fromParticle, ribbon.toParticle);
        }
    }
}
