package mote.model.project;

import mote.base.problem.TargetRuntime;
import mote.spi.Property;

/** The runtime that a project will be exported to. */
public record ExportTarget(
        @Property(label = "Runtime", help = "With Confetti, the inspector shows how well each feature is exported.")
        TargetRuntime player,

        @Property(
                label = "Game turns flare off",
                help =
                        "Whether the Confetti game disables its lens flare. An export can then add light and reach white; otherwise it stays below the brightness that flares.")
        boolean flareIsOff) {}
