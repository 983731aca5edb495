package mote.interop.confetti.fit;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.math.FloatMath;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.asset.SpriteSheetBuilder;
import mote.model.project.Asset;
import mote.model.project.BlendMode;
import mote.module.generator.Constant;
import mote.module.visual.PaletteBlend;
import mote.module.visual.SquashStretch;
import mote.spi.Generator;
import mote.spi.Rgba;
import mote.spi.VisualBehavior;
import org.joml.Vector3f;

/** Fits a cohort's colour and size over one life segment: the initial values, and the behaviours that change them. */
public final class AppearanceFit {
    /**
     * Entries of a palette. The phase that picks a cell also shifts the palette, which matters less in a longer one.
     */
    private static final int ENTRIES = 32;

    private static final int ENTRIES_WITH_RANDOM_CELLS = 64;
    /** The error up to which a fade is written as ramps, which suit any lifetime and colour. */
    private static final double MAX_FADE_ERROR = 0.1;
    /** Opacity below which a particle hardly counts towards the fit of its size. */
    private static final double MIN_WEIGHT = 0.02;

    private final Cohort cohort;
    private final LifeSegment segment;
    private final CohortDrawSettings rendering;
    private final boolean usesPalette;
    private final FadeFit sizeFade;
    private final double[] sizeFactors;
    private final FadeFit fade;
    /** It follows Confetti's clock, so it needs the phase to set particles apart, and cannot be used with a palette. */
    private final List<VisualBehavior> squashStretch;

    private final double size;

    public AppearanceFit(EmitterAnalysis analysis, Cohort cohort, LifeSegment segment, CohortDrawSettings rendering) {
        this.cohort = cohort;
        this.segment = segment;
        this.rendering = rendering;
        DoubleUnaryOperator visibility = lifeFraction ->
                (FloatMath.saturate(cohort.color(lifeFraction * segment.end()).a()) + MIN_WEIGHT)
                        * (segment.weight(lifeFraction * segment.end()) + 1e-6);
        sizeFade =
                isLongLived() ? FadeFit.CONSTANT : FadeFit.fit(lived -> cohort.size(lived * segment.end()), visibility);
        sizeFactors = sizeFade.heightFactors(visibility);
        size = isLongLived()
                ? cohort.size(1)
                : IntStream.range(0, sizeFactors.length)
                        .mapToDouble(i -> sizeFactors[i] * cohort.size(momentOf(i)))
                        .sum();
        fade = FadeFit.fit(
                moment -> cohort.color(moment).a() * rendering.opacity().applyAsDouble(moment), _ -> 1);
        usesPalette = segment.count() > 1 || needsPalette(analysis, fade);
        squashStretch = analysis.source().visuals().stream()
                .map(Asset::value)
                .filter(visual -> visual instanceof SquashStretch && !usesPalette)
                .limit(1)
                .toList();
    }

    /**
     * Whether opacity ramps cannot reproduce the colours. A palette runs in seconds, and replaces each particle's
     * colour.
     */
    public static boolean needsPalette(EmitterAnalysis analysis) {
        return needsPalette(
                analysis, FadeFit.fit(moment -> analysis.all().color(moment).a(), _ -> 1));
    }

    private static boolean needsPalette(EmitterAnalysis analysis, FadeFit fade) {
        return analysis.changesColor()
                || fade.error() > MAX_FADE_ERROR
                || (analysis.all().typical().spawnState().isLongLived() && fade.in() + fade.out() > 0);
    }

    public List<VisualBehavior> behaviors() {
        // Squash and stretch restores the full size, so the ramps need no reset of their own.
        Stream<VisualBehavior> ramps =
                sizeFade.ofSize().stream().filter(ramp -> squashStretch.isEmpty() || !(ramp instanceof SquashStretch));
        Stream<VisualBehavior> sizing =
                rendering.isVisible() ? Stream.concat(squashStretch.stream(), ramps) : Stream.empty();
        return Stream.concat((usesPalette ? List.of(palette()) : fade.ofOpacity()).stream(), sizing)
                .toList();
    }

    /**
     * Phases in the middle of each cell. Seven periods of the sheet spread them evenly over squash and stretch's sine.
     */
    Generator<Float> phase() {
        int periods = squashStretch.isEmpty() ? 1 : 7;
        return SampledGenerators.of(
                IntStream.range(0, periods * rendering.cells())
                        .mapToObj(i -> i / rendering.cells() * SpriteSheetBuilder.PHASE_PERIOD
                                + rendering.cell()
                                + i % rendering.cells()
                                + 0.5f)
                        .toList(),
                Integer.MAX_VALUE);
    }

    /** Whether its particles must all have one lifetime, for their palette to have faded when they die. */
    boolean needsOneLifetime() {
        return usesPalette
                && opacity(segment.end()) * cohort.color(segment.end()).a()
                        < 0.5 * cohort.color(segment.middle()).a();
    }

    Generator<Rgba> color() {
        if (usesPalette) {
            return new Constant<>(convertedColor(0));
        }
        double[] factors = fade.heightFactors(_ -> 1);
        double[] moments = FadeFit.sampleTimes().toArray();
        return SampledGenerators.of(
                cohort.recordings().stream()
                        .map(recording -> {
                            double alpha = IntStream.range(0, moments.length)
                                    .mapToDouble(i -> factors[i]
                                            * recording.color(moments[i]).a()
                                            * rendering.opacity().applyAsDouble(moments[i]))
                                    .sum();
                            return rendering.blendConversion().color(withAlpha(recording.color(0), alpha));
                        })
                        .toList(),
                2 * SampledGenerators.FEW);
    }

    Vector3f scale(ParticleRecording recording) {
        return sizeOf(recording).mul(rendering.stretch());
    }

    private Vector3f sizeOf(ParticleRecording recording) {
        if (isLongLived()) {
            return recording.scale(1);
        }
        Vector3f sum = new Vector3f();
        for (int i = 0; i < sizeFactors.length; i++) {
            sum.add(recording.scale(momentOf(i)).mul((float) sizeFactors[i]));
        }
        return sum;
    }

    private double momentOf(int sample) {
        return (sample + 0.5) / sizeFactors.length * segment.end();
    }

    /**
     * The phase starts a particle in the middle of its cell's entry, so the entries before that repeat the first
     * colour.
     */
    private VisualBehavior palette() {
        int entries = rendering.cells() > 1 ? ENTRIES_WITH_RANDOM_CELLS : ENTRIES;
        double start = rendering.cell() + rendering.cells() / 2.0;
        // A Confetti particle is first drawn at age 0, and a mote one at up to a step.
        double first = Math.min(AuthoredEmitter.STEP / cohort.span(), segment.end() / 2);
        double lifePerEntry = (segment.end() - first) / (entries - 1);
        List<Rgba> colors = IntStream.rangeClosed(0, rendering.cell() + rendering.cells() + entries - 1)
                .mapToObj(entry -> convertedColor(Math.clamp(first + (entry - start) * lifePerEntry, 0, segment.end())))
                .toList();
        return new PaletteBlend(colors, JomlConversions.rounded(1 / (lifePerEntry * cohort.span())), false);
    }

    private Rgba convertedColor(double moment) {
        Rgba color = cohort.color(moment);
        return rendering.blendConversion().color(withAlpha(color, FloatMath.saturate(color.a()) * opacity(moment)));
    }

    /** Where a particle is drawn too large it is made fainter, so that it covers about as much. */
    private double opacity(double moment) {
        double drawn = size * sizeFade.at(moment / segment.end());
        double excess = isLongLived() || rendering.blendConversion().blend() == BlendMode.OPAQUE || !(drawn > 0)
                ? 1
                : Math.min(cohort.size(moment) / drawn, 1.2);
        // Two half-faded alpha layers hide less than a whole one, whereas two half lights add up.
        double fraction = rendering.blendConversion().blend() == BlendMode.ADDITIVE
                ? segment.weight(moment)
                : Math.min(1.3 * segment.weight(moment), 1);
        return excess * fraction * rendering.opacity().applyAsDouble(moment);
    }

    private boolean isLongLived() {
        return cohort.typical().spawnState().isLongLived();
    }

    private static Rgba withAlpha(Rgba color, double alpha) {
        return new Rgba(color.r(), color.g(), color.b(), (float) alpha);
    }
}
