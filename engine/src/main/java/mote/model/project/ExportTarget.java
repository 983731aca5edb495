package mote.model.project;

import mote.base.problem.TargetRuntime;
import mote.spi.Property;

/** The runtime that a project is made for. */
public record ExportTarget(
        @Property(help = "With Confetti, the inspector says of each feature what an export makes of it.")
        TargetRuntime player,

        @Property(
                label = "Game turns flare off",
                help = "Whether the Confetti game switches its lens flare off. An export can then add light and reach"
                        + " white; otherwise it stays below the brightness that flares.")
        boolean flareIsOff) {}
