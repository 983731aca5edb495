package mote.model.project;

import java.util.List;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/**
 * How a trail or ribbon looks. It starts at the head: a trail's newest point, or the particle that a ribbon goes to.
 */
public record PathStyle(
        @Property(help = "The width at the head.", unit = "m", initial = "0.1")
        float startThickness,

        @Property(help = "The width at the tail.", unit = "m")
        float endThickness,

        @Property(label = "Point lifetime", help = "How long a point lasts.", unit = "s") @Nullable
        Float lifetime,

        @Property(label = "Fade", help = "Fades each point with age.") @Nullable
        Fade lifetimeFade,

        @Property(
                label = "Use particle colour",
                help = "Start the gradient with the particle's colour, and on a ribbon end it with the other's.",
                initial = "true")
        boolean appendParticleColor,

        @Property(label = "Colours", help = "Colours from head to tail.", initial = "[[1, 1, 1, 0]]")
        List<Rgba> colorGradient,

        @Property(
                label = "Colour distances",
                help = "How far from the head each colour ends. Without it they are spread evenly.",
                unit = "m")
        @Nullable
        List<Float> colorStart,

        @Property(label = "Colour blend", help = "Whether colours blend or change at once.", initial = "'Linear'")
        ColorBlend colorInterpolation,

        @Property(label = "Taper", help = "How the width changes from head to tail.")
        Taper thicknessDistribution,

        @Property(label = "Spread", help = "Widens each point with age.") @Nullable
        Spread thicknessEvolution,

        @Property(label = "Texture", help = "A texture along its length.") @Nullable
        Texture image,

        @MoteOnly
        @Property(
                help = "Multiplies the width, from head to tail.",
                initial = "{keys: [{time: 0, value: 0.3}, {time: 0.2, value: 1}, {time: 1, value: 0}]}")
        @Nullable
        Curve widthCurve,

        @MoteOnly @Property(help = "Multiplies the colour, from head to tail.") @Nullable
        Gradient gradient,

        @MoteOnly
        @Property(help = "The number of points added between each pair, on a smooth curve.", min = 0, max = 16)
        int smoothing,

        @MoteOnly
        @Property(help = "A blend mode of its own, instead of the emitter's.", initial = "'Additive'")
        @Nullable
        BlendMode blend,

        @MoteOnly
        @RefersTo(AssetLibrary.MATERIALS)
        @Property(label = "Material", help = "Scrolls, masks, dissolves or recolours its texture.")
        @Nullable
        Integer materialId)
        implements SelfValidating {

    /** How a gradient passes from one colour to the next. */
    public enum ColorBlend {
        CONSTANT,
        LINEAR
    }

    /** How the width changes from head to tail. */
    public enum Taper {
        LINEAR,
        QUADRATIC
    }

    /** The ages between which a point fades out. */
    public record Fade(
            @Property(help = "The age at which fading starts.", unit = "s")
            float start,

            @Property(
                    help = "The age at which it is gone. Unless above the start, nothing shows.",
                    unit = "s",
                    initial = "1")
            float end) {}

    /** Widening with age. */
    public record Spread(
            @Property(help = "Whether the tail widens more than the head.")
            Distribution distribution,

            @Property(help = "How fast it widens.", unit = "m/s", initial = "0.2")
            float speed) {
        /** How the widening varies from head to tail. */
        public enum Distribution {
            CONSTANT,
            LINEAR,
            QUADRATIC
        }
    }

    /** A texture whose height runs along the path. */
    public record Texture(
            @RefersTo(AssetLibrary.IMAGES) @Property(label = "Image", help = "The texture.")
            int imageId,

            @Property(label = "Repeat every", help = "Repeat it every so many widths, instead of stretching it once.")
            @Nullable
            Float repeatStretch) {}

    @Override
    public void check(ProblemReporter reporter) {
        if (colorGradient.isEmpty() && !appendParticleColor) {
            reporter.add(
                    Problem.Level.WARNING_BUT_FATAL_IN_CONFETTI,
                    "colorGradient",
                    "is empty: Mote draws white, and Confetti crashes; add a colour, or turn on appendParticleColor");
        } else if (colorStart != null && colorStart.size() < colorGradient.size() - 1) {
            reporter.warn("colorStart", "has too few distances, so some colours never show; give one for each");
        }
    }
}
