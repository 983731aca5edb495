package mote.model.project;

import mote.spi.Property;
import mote.spi.Vec3;

/** The camera that a project opens with. */
public record DefaultCamera(
        @Property(label = "Position", help = "Its position.", unit = "m", initial = "[0, 2, 8]")
        Vec3 eye,

        @Property(help = "The point that it looks at.", unit = "m", initial = "[0, 1, 0]")
        Vec3 target,

        @Property(help = "The vertical field of view.", unit = "°", min = 1, max = 179, initial = "45")
        float fieldOfView) {}
