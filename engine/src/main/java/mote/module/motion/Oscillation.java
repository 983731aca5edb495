package mote.module.motion;

import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.spi.ModuleType;
import mote.spi.MotionBehavior;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(help = "Swings to and fro between two offsets.", formula = "`mix(from, to, (1 − cos(age·speed))/2)`.")
public record Oscillation(
        @Property(help = "Where it starts.", unit = "m") Vec3 from,

        @Property(help = "The far end of the swing.", unit = "m", initial = "[0, 1, 0]")
        Vec3 to,

        @Property(help = "One full turn is there and back.", unit = "rad/s", initial = "3")
        float speed)
        implements MotionBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveFrom = LiveVector.of(setup, this, "from", from);
        LiveVector liveTo = LiveVector.of(setup, this, "to", to);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        return (bodies, offset) -> {
            float[] near = liveFrom.get(bodies);
            float[] far = liveTo.get(bodies);
            float speed = liveSpeed.get(bodies);
            for (int i = bodies.start(); i < bodies.end(); i++) {
                AttributeTypes.VECTOR.mix(near, far, (1 - FloatMath.cos(bodies.age()[i] * speed)) * 0.5f, offset, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("start", from)
                .let("end", to)
                .let("speed", speed)
                .code("shift += mix(start, end, (1.0 - cos(reduced(p.age * speed))) * 0.5);");
    }
}
