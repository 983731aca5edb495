package mote.motion;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Attributes;
import mote.schema.ConfettiOnly;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ConfettiOnly
@ModuleType(name = "Segment", help = "Moves in a straight line through two offsets, and does not stop at the second.")
public record SegmentMotion(
        @Property(help = "Where it starts.", unit = "m") Vec3 from,

        @Property(help = "Where it passes through.", unit = "m", initial = "[0, 1, 0]")
        Vec3 to,

        @Property(help = "Journeys a second.", unit = "1/s", initial = "1")
        float speed)
        implements MotionBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        float[] start = Attributes.VECTOR.pack(from);
        float[] through = Attributes.VECTOR.pack(to);
        return (bodies, offset) -> {
            for (int i = bodies.start(); i < bodies.end(); i++) {
                Attributes.VECTOR.mix(start, through, bodies.age()[i] * speed, offset, i);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("start", from)
                .let("through", to)
                .let("speed", speed)
                .code("shift += mix(start, through, p.age * speed);");
    }
}
