package mote.model.project;

import mote.kernel.schema.ConfettiKeyRule;
import mote.spi.Property;

/**
 * Post-processing settings. The defaults are Confetti's, so that a file without them appears as it does in that
 * runtime.
 */
public record PostProcessing(
        @Property(help = "What the scene is multiplied by before tone mapping.", min = 0, initial = "0.25")
        float exposure,

        @Property(help = "How brightness beyond the screen's is brought into range.", initial = "'Confetti'")
        ToneMapper toneMapper,

        @Property(help = "How much light spreads into a glow.", min = 0, initial = "0.04")
        float bloom,

        @Property(
                help = "Only light above this glows. At 1, colours that the screen can show stay as they were chosen.",
                min = 0,
                initial = "0")
        float bloomThreshold,

        @Property(help = "How much bright light streaks sideways.", min = 0, initial = "0.5")
        float flare,

        @Property(help = "Only pixels brighter than this streak.", min = 0, initial = "2")
        float flareThreshold,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_EMPTY)
        @Property(
                help =
                        "Blend sRGB values instead of light, as most 2D engines do. Additive fire then turns yellow and white sooner, and nothing gets brighter than white.")
        boolean gammaBlending) {

    public static final PostProcessing CONFETTI =
            new PostProcessing(0.25f, ToneMapper.CONFETTI, 0.04f, 0, 0.5f, 2, false);

    /** The settings of new projects: white is white, and a chosen colour looks like that colour. */
    public static final PostProcessing NATURAL = new PostProcessing(1, ToneMapper.NATURAL, 0.08f, 1, 0, 2, false);

    /** Shows light as it is, up to white. */
    public static final PostProcessing PLAIN = plain(1);

    /** Maps linear light to the screen's range. */
    public enum ToneMapper {
        /** 1 − exp(−c), then gamma 2.2. */
        CONFETTI,
        /** Leaves colours up to 1 alone and runs brighter ones towards white; then sRGB. */
        NATURAL,
        /** An S-curve with more contrast; then sRGB. */
        FILMIC,
        /** Clips each channel at 1; then sRGB. */
        NONE
    }

    /** Returns settings that only multiply light by an exposure. */
    public static PostProcessing plain(float exposure) {
        return new PostProcessing(exposure, ToneMapper.NONE, 0, 0, 0, 0, false);
    }

    /** Returns the same with no bloom and no flare, so that no light spreads beyond its pixel. */
    public PostProcessing withoutGlow() {
        return new PostProcessing(exposure, toneMapper, 0, 0, 0, 0, gammaBlending);
    }
}
