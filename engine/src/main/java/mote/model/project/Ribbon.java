package mote.model.project;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.schema.RefersTo;
import mote.spi.Property;

/** The strips that connect an emitter's particles. */
public record Ribbon(
        @Property(label = "Style", help = "How they look.") PathStyle pathConfiguration,

        @RefersTo(AssetLibrary.LINKERS) @Property(label = "Linker", help = "Which particles are joined.")
        int particleLinkerId,

        @RefersTo(AssetLibrary.RIBBON_GENERATORS)
        @Property(label = "Shape", help = "The path that a ribbon takes between them.")
        int ribbonGeneratorId,

        @Property(label = "Points", help = "Points in each ribbon, the ends included: 2, or at least 4.", initial = "2")
        int ribbonPointCount)
        implements SelfValidating {

    /** Far more than a smooth curve needs, and a bound on what one ribbon can cost. */
    public static final int MAX_POINTS = 4096;

    @Override
    public void check(ProblemReporter reporter) {
        if (ribbonPointCount == 3) {
            reporter.warn(
                    "ribbonPointCount",
                    "is 3, which makes the middle point NaN and hides the ribbon; use 2, or 4 or more");
        } else if (Integer.toUnsignedLong(ribbonPointCount) > MAX_POINTS) {
            reporter.warn(
                    "ribbonPointCount",
                    "is " + Integer.toUnsignedString(ribbonPointCount) + ", but Mote draws at most " + MAX_POINTS);
        }
    }
}
