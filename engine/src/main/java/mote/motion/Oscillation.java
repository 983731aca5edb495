package mote.motion;

import mote.glsl.GpuModule;
import mote.glsl.Snippet;
import mote.math.Attributes;
import mote.math.Floats;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(help = "Swings to and fro between two offsets.")
public record Oscillation(
        @Property(help = "Where it starts.", unit = "m") Vec3 from,

        @Property(help = "The far end of the swing.", unit = "m", initial = "[0, 1, 0]")
        Vec3 to,

        @Property(help = "One full turn is there and back.", unit = "rad/s", initial = "3")
        float speed)
        implements MotionBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        float[] near = Attributes.VECTOR.pack(from);
        float[] far = Attributes.VECTOR.pack(to);
        return (bodies, offset) -> {
            for (int i = bodies.start(); i < bodies.end(); i++) {
                Attributes.VECTOR.mix(near, far, (1 - Floats.cos(bodies.age()[i] * speed)) * 0.5f, offset, i);
            }
        };
    }

    @Override
    public void write(Snippet glsl) {
        glsl.let("start", from)
                .let("end", to)
                .let("speed", speed)
                .code("shift += mix(start, end, (1.0 - cos(reduced(p.age * speed))) * 0.5);");
    }
}
