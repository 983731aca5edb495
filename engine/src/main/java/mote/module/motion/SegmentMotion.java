package mote.module.motion;

import mote.base.math.AttributeTypes;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.schema.ConfettiOnly;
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

        @Property(help = "How many times it covers that distance in a second.", unit = "1/s", initial = "1")
        float speed)
        implements MotionBehavior, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveFrom = LiveVector.of(setup, this, "from", from);
        LiveVector liveTo = LiveVector.of(setup, this, "to", to);
        LiveNumber liveSpeed = LiveNumber.of(setup, this, "speed", speed);
        return (bodies, offset) -> {
            float[] start = liveFrom.get(bodies);
            float[] through = liveTo.get(bodies);
            float speed = liveSpeed.get(bodies);
            for (int i = bodies.start(); i < bodies.end(); i++) {
                AttributeTypes.VECTOR.mix(start, through, bodies.age()[i] * speed, offset, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("start", from)
                .let("through", to)
                .let("speed", speed)
                .code("shift += mix(start, through, p.age * speed);");
    }
}
