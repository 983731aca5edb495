package mote.model.project;

import java.util.List;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.curve.Gradient;
import mote.spi.Property;

/**
 * Draws a 2D project in whole pixels. Textures are not filtered, sprites snap to the grid, and nothing is blended
 * between steps or frames, so the project's steps per second are its animation's rate.
 */
public record PixelArt(
        @Property(help = "How many angles a sprite can have in a full turn; 0 for any.", max = 360, initial = "8")
        int rotationSteps,

        @Property(help = "What becomes of a pixel that is partly transparent.")
        Alpha alpha,

        @Property(help = "Each pixel takes the nearest of these colours. With none it keeps its own.")
        List<Gradient.Rgb> palette)
        implements SelfValidating {
    public static final int MAX_COLORS = 256;

    /** How opacity is drawn. */
    public enum Alpha {
        /** Solid from a half up, and clear below. */
        HARD,
        /** Solid or clear, in a pattern that is as dense as it is opaque. */
        DITHERED,
        SMOOTH
    }

    @Override
    public void check(ProblemReporter reporter) {
        if (palette.size() > MAX_COLORS) {
            reporter.add(
                    Problem.Level.ERROR, "palette", "may have " + MAX_COLORS + " colours, and has " + palette.size());
        }
    }
}
