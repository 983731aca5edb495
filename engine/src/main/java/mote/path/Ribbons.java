package mote.path;

import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import mote.math.Columns;
import mote.particle.Crew;
import mote.particle.Prefetch;
import mote.particle.Surroundings;
import mote.project.Ribbon;
import mote.spi.Links;
import mote.state.SimulationState;
import org.jspecify.annotations.Nullable;

/** The ribbons of one pool. */
public final class Ribbons implements SimulationState {
    private static final int FEWEST_TO_LINK = 3;
    private static final int BANDS_FETCHED_TOGETHER = 64;

    private final Census census;
    private final Surroundings surroundings;
    private final PathList<Band> bands;
    private final Partnerships partnerships;
    private final @Nullable IntUnaryOperator serialOfRow;
    private final PoolView view;
    private final InnerPoints inner;
    private final transient Vicinity vicinity;
    private final float[] fromColor = new float[4];
    private final float[] toColor = new float[4];

    private static final class Band extends Polyline {
        @Nullable
        RibbonSource source;

        int fromParticle;
        int toParticle;
        int fromIndex;
        int toIndex;
        float birth;
        boolean broken;
    }

    /**
     * Makes an empty list.
     *
     * @param serialOfRow given only to reproduce a fault of Confetti's: validation rules that count partners look up
     *     the particle whose id equals its emitter's serial number
     */
    public Ribbons(Census census, Surroundings surroundings, Crew crew, @Nullable IntUnaryOperator serialOfRow) {
        this.census = census;
        this.surroundings = surroundings;
        this.serialOfRow = serialOfRow;
        bands = new PathList<>(Band::new, surroundings.pathPoints);
        partnerships = new Partnerships(census, serialOfRow != null);
        vicinity = new Vicinity(census, partnerships, crew);
        view = new PoolView();
        inner = new InnerPoints(surroundings);
    }

    public List<? extends Polyline> paths() {
        return bands.live();
    }

    /** Breaks, moves and styles the ribbons. Call it after every source has linked. */
    public void update() {
        view.validating = true;
        for (int i = 0; i < bands.live().size(); i++) {
            if (i % BANDS_FETCHED_TOGETHER == 0) {
                fetchEnds(i, Math.min(i + BANDS_FETCHED_TOGETHER, bands.live().size()));
            }
            Band band = bands.live().get(i);
            band.broken = !follow(band, Objects.requireNonNull(band.source));
        }
        for (int i = bands.live().size() - 1; i >= 0; i--) {
            Band band = bands.live().get(i);
            if (band.broken) {
                partnerships.part(band.fromParticle);
                Objects.requireNonNull(band.source).ribbons--;
                bands.swapRemove(i);
            }
        }
        partnerships.prune();
    }

    void link(RibbonSource source) {
        int unbounded = Float.isFinite(source.linking.reach()) ? 0 : census.count();
        if (census.count() >= FEWEST_TO_LINK && surroundings.linkedParticles.takeAll(unbounded)) {
            surroundings.linkedParticles.giveBack(unbounded);
            vicinity.forget();
            view.validating = false;
            view.source = source;
            view.drawFrom(source.twisters);
            source.linking.linker().link(view);
        }
    }

    /** A ribbon's ends lie anywhere in the census. */
    private void fetchEnds(int start, int end) {
        float sum = 0;
        for (int i = start; i < end; i++) {
            Band band = bands.live().get(i);
            sum += census.fetch(band.fromIndex) + census.fetch(band.toIndex);
        }
        Prefetch.keep(sum);
    }

    /** False if the ribbon breaks. */
    private boolean follow(Band band, RibbonSource source) {
        int from = census.indexOf(band.fromParticle, band.fromIndex);
        int to = census.indexOf(band.toParticle, band.toIndex);
        band.fromIndex = from;
        band.toIndex = to;
        Float lifetime = source.linking.source().pathConfiguration().lifetime();
        view.drawFrom(source.twisters);
        if (from < 0
                || to < 0
                || band.size() < 2
                || (lifetime != null && surroundings.time() - band.birth > lifetime)
                || !view.passes(source.linking.validationRules(), from, to)) {
            return false;
        }
        band.place(0, census.position, from);
        band.place(band.size() - 1, census.position, to);
        inner.drawFrom(source.twisters);
        inner.place(band, source.linking.generator());
        Columns.get(census.color, from, fromColor);
        Columns.get(census.color, to, toColor);
        source.stylist.style(band, fromColor, toColor, surroundings.time());
        surroundings.pathPoints.giveBack(source.stylist.dropExpired(band, surroundings.time()));
        return true;
    }

    /** The pool as linkers and rules see it. */
    private final class PoolView extends CensusView implements Links {
        @Nullable
        RibbonSource source;

        boolean validating;

        PoolView() {
            super(census, surroundings);
        }

        @Override
        public int partners(int index) {
            return partnerships.count(
                    validating && serialOfRow != null ? serialOfRow.applyAsInt(census.row[index]) : census.id[index]);
        }

        @Override
        public int candidates(int from, int[] out) {
            return vicinity.find(Objects.requireNonNull(source).linking.reach(), from, out);
        }

        @Override
        public boolean eligible(int from, int to) {
            return from != to
                    && passes(Objects.requireNonNull(source).linking.connectionRules(), from, to)
                    && !partnerships.wasEverJoined(Partnerships.pair(census.id[from], census.id[to]));
        }

        @Override
        public void link(int from, int to) {
            RibbonSource maker = Objects.requireNonNull(source);
            int points = Math.clamp(
                    Integer.toUnsignedLong(maker.linking.source().ribbonPointCount()), 2, Ribbon.MAXIMUM_POINTS);
            if (!surroundings.pathPoints.takeAll(points)) {
                return;
            }
            Band band = bands.add(census.playbackOf(census.row[from]), maker.emitter, id(from), id(to));
            band.source = maker;
            band.fromParticle = census.id[from];
            band.toParticle = census.id[to];
            band.fromIndex = from;
            band.toIndex = to;
            band.birth = time();
            for (int point = 0; point < points; point++) {
                band.append(time(), 0, 0);
            }
            maker.ribbons++;
            partnerships.join(band.fromParticle, band.toParticle);
        }
    }
}
