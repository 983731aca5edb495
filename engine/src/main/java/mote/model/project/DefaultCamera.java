package mote.model.project;

import mote.spi.Property;
import mote.spi.Vec3;

/** The view that shows a project at its best. */
public record DefaultCamera(
        @Property(help = "Where it stands.", unit = "m", initial = "[0, 2, 8]")
        Vec3 eye,

        @Property(help = "What it looks at.", unit = "m", initial = "[0, 1, 0]")
        Vec3 target,

        @Property(help = "From the bottom of the picture to the top.", unit = "°", min = 1, max = 179, initial = "45")
        float fieldOfView) {}
