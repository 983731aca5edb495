package mote.model.project;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.curve.Curve;
import mote.kernel.outline.InternalOutline;
import mote.kernel.schema.RefersTo;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** The settings of a beam. It starts at its particle, and takes its width and colour from it. */
public record BeamSettings(
        @Property(help = "Where it ends. Bind it to a parameter to aim it.", unit = "m", initial = "[0, 3, 0]")
        Vec3 end,

        @Property(
                help =
                        "Measure the end from the world's origin, not from the particle. A parameter's default is measured from the effect.")
        boolean endIsInWorld,

        @Property(
                help =
                        "Measure the end from the effect's origin, not from the particle, so that it moves and turns with the effect.")
        boolean endIsInEffect,

        @RefersTo(AssetLibrary.IMAGES)
        @Property(label = "Image", help = "A texture that is stretched along it.")
        @Nullable
        Integer imageId,

        @Property(
                help = "How far it deviates from a straight line, as a fraction of its length.",
                min = 0,
                initial = "0.12")
        float jaggedness,

        @Property(help = "How many times each segment is subdivided and displaced.", min = 0, max = 8, initial = "5")
        int detail,

        @Property(
                label = "Re-strike rate",
                help = "How often it takes a new path. At 0 it keeps its first.",
                unit = "1/s",
                min = 0,
                initial = "15")
        float restrikeRate,

        @Property(help = "How many branches it has.", min = 0, max = 32, initial = "3")
        int branches,

        @Property(help = "A branch's length, as a fraction of the beam's.", min = 0, initial = "0.3")
        float branchLength,

        @Property(help = "The angle between a branch and the beam.", unit = "°", min = 0, max = 180, initial = "35")
        float branchAngle,

        @Property(
                help = "Multiplies its width, from its start to its end.",
                initial = "{keys: [{time: 0, value: 1}, {time: 1, value: 0.4}]}")
        Curve taper)
        implements Outlined, SelfValidating {
    @Override
    public void outline(Outline outline) {
        InternalOutline.of(outline).targetHandle("end", "beam end", endIsInWorld || endIsInEffect);
    }

    @Override
    public void check(ProblemReporter reporter) {
        if (endIsInWorld && endIsInEffect) {
            reporter.warn("endIsInEffect", "has no effect while endIsInWorld is set; choose one");
        }
    }
}
