package mote.lowering.fit;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.generator.Constant;
import mote.lowering.picture.Cells;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.lowering.study.Subject;
import mote.lowering.study.Vectors;
import mote.math.Floats;
import mote.project.Asset;
import mote.project.Blend;
import mote.spi.Generator;
import mote.spi.Rgba;
import mote.spi.VisualBehavior;
import mote.visual.SmoothColorShift;
import mote.visual.SquashStretch;
import org.joml.Vector3f;

/** A cohort's colour and size over one act: what its particles are born with, and the behaviours that change that. */
public final class Looks {
    /**
     * Entries of a palette. The phase that picks a cell also shifts the palette, which matters less in a longer one.
     */
    private static final int ENTRIES = 32;

    private static final int ENTRIES_WITH_RANDOM_CELLS = 64;
    /** The misfit up to which a fade is left to ramps, which suit any lifetime and colour. */
    private static final double NEAR_ENOUGH = 0.1;
    /** Opacity below which a particle hardly counts towards the fit of its size. */
    private static final double FAINT = 0.02;

    private final Cohort cohort;
    private final Act act;
    private final Outfit outfit;
    private final boolean isPainted;
    private final Ramps growth;
    private final double[] sizeFactors;
    private final Ramps fade;
    /** It follows Confetti's clock, so it needs the phase to set particles apart, which a palette cannot spare. */
    private final List<VisualBehavior> flutter;

    private final double size;

    public Looks(Study study, Cohort cohort, Act act, Outfit outfit) {
        this.cohort = cohort;
        this.act = act;
        this.outfit = outfit;
        DoubleUnaryOperator seen = lived ->
                (Floats.saturate(cohort.color(lived * act.end()).a()) + FAINT) * (act.share(lived * act.end()) + 1e-6);
        growth = isLasting() ? Ramps.LEVEL : Ramps.fit(lived -> cohort.size(lived * act.end()), seen);
        sizeFactors = growth.heightFactors(seen);
        size = isLasting()
                ? cohort.size(1)
                : IntStream.range(0, sizeFactors.length)
                        .mapToDouble(i -> sizeFactors[i] * cohort.size(momentOf(i)))
                        .sum();
        fade = Ramps.fit(moment -> cohort.color(moment).a() * outfit.opacity().applyAsDouble(moment), _ -> 1);
        isPainted = act.count() > 1 || needsPalette(study, fade);
        flutter = study.subject().visuals().stream()
                .map(Asset::value)
                .filter(visual -> visual instanceof SquashStretch && !isPainted)
                .limit(1)
                .toList();
    }

    /**
     * Whether ramps of opacity cannot do what its colours do. A palette runs in seconds, and replaces each particle's
     * colour.
     */
    public static boolean needsPalette(Study study) {
        return needsPalette(study, Ramps.fit(moment -> study.all().color(moment).a(), _ -> 1));
    }

    private static boolean needsPalette(Study study, Ramps fade) {
        return study.changesColor()
                || fade.misfit() > NEAR_ENOUGH
                || (study.all().typical().birth().isLasting() && fade.in() + fade.out() > 0);
    }

    public List<VisualBehavior> behaviors() {
        // A flutter restores the whole size as well as the ramps' own reset does.
        Stream<VisualBehavior> ramps =
                growth.ofSize().stream().filter(ramp -> flutter.isEmpty() || !(ramp instanceof SquashStretch));
        Stream<VisualBehavior> sizing = outfit.isSeen() ? Stream.concat(flutter.stream(), ramps) : Stream.empty();
        return Stream.concat((isPainted ? List.of(palette()) : fade.ofOpacity()).stream(), sizing)
                .toList();
    }

    /** The middle of each cell. Seven laps of the sheet are spread evenly round a flutter's sine. */
    Generator<Float> phase() {
        int laps = flutter.isEmpty() ? 1 : 7;
        return Picks.of(
                IntStream.range(0, laps * outfit.cells())
                        .mapToObj(i -> i / outfit.cells() * Cells.LAP + outfit.cell() + i % outfit.cells() + 0.5f)
                        .toList(),
                Integer.MAX_VALUE);
    }

    /** Whether its particles must all have one lifetime, for their palette to have faded when they die. */
    boolean needsOneLifetime() {
        return isPainted
                && opacity(act.end()) * cohort.color(act.end()).a()
                        < 0.5 * cohort.color(act.middle()).a();
    }

    Generator<Rgba> color() {
        if (isPainted) {
            return new Constant<>(inked(0));
        }
        double[] factors = fade.heightFactors(_ -> 1);
        double[] moments = Ramps.moments().toArray();
        return Picks.of(
                cohort.lives().stream()
                        .map(life -> {
                            double alpha = IntStream.range(0, moments.length)
                                    .mapToDouble(i -> factors[i]
                                            * life.color(moments[i]).a()
                                            * outfit.opacity().applyAsDouble(moments[i]))
                                    .sum();
                            return outfit.ink().color(withAlpha(life.color(0), alpha));
                        })
                        .toList(),
                2 * Picks.FEW);
    }

    Vector3f scale(Life life) {
        return sizeOf(life).mul(outfit.stretch());
    }

    private Vector3f sizeOf(Life life) {
        if (isLasting()) {
            return life.scale(1);
        }
        Vector3f sum = new Vector3f();
        for (int i = 0; i < sizeFactors.length; i++) {
            sum.add(life.scale(momentOf(i)).mul((float) sizeFactors[i]));
        }
        return sum;
    }

    private double momentOf(int sample) {
        return (sample + 0.5) / sizeFactors.length * act.end();
    }

    /**
     * The phase starts a particle in the middle of its cell's entry, so the entries before that repeat the first
     * colour.
     */
    private VisualBehavior palette() {
        int entries = outfit.cells() > 1 ? ENTRIES_WITH_RANDOM_CELLS : ENTRIES;
        double start = outfit.cell() + outfit.cells() / 2.0;
        // A Confetti particle is first seen at age 0, and a mote one at up to a step.
        double first = Math.min(Subject.STEP / cohort.span(), act.end() / 2);
        double pace = (act.end() - first) / (entries - 1);
        List<Rgba> colors = IntStream.rangeClosed(0, outfit.cell() + outfit.cells() + entries - 1)
                .mapToObj(entry -> inked(Math.clamp(first + (entry - start) * pace, 0, act.end())))
                .toList();
        return new SmoothColorShift(colors, Vectors.rounded(1 / (pace * cohort.span())), false);
    }

    private Rgba inked(double moment) {
        Rgba color = cohort.color(moment);
        return outfit.ink().color(withAlpha(color, Floats.saturate(color.a()) * opacity(moment)));
    }

    /** Where it is drawn too large it is made fainter, so that it puts about as much on the screen. */
    private double opacity(double moment) {
        double drawn = size * growth.at(moment / act.end());
        double excess = isLasting() || outfit.ink().blend() == Blend.OPAQUE || !(drawn > 0)
                ? 1
                : Math.min(cohort.size(moment) / drawn, 1.2);
        // Two half-faded covers hide less than a whole one, whereas two half lights add up.
        double share =
                outfit.ink().blend() == Blend.ADDITIVE ? act.share(moment) : Math.min(1.3 * act.share(moment), 1);
        return excess * share * outfit.opacity().applyAsDouble(moment);
    }

    private boolean isLasting() {
        return cohort.typical().birth().isLasting();
    }

    private static Rgba withAlpha(Rgba color, double alpha) {
        return new Rgba(color.r(), color.g(), color.b(), (float) alpha);
    }
}
