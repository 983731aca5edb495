package mote.module.generator;

import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.schema.ConfettiOnly;
import mote.spi.Attribute;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ConfettiOnly
@ModuleType(name = "Time", help = "Changes from one value to another by the system's clock, not the emitter's.")
public record RampOverSystemTime<V>(
        @Property(help = "The value until the change starts.")
        V from,

        @Property(help = "The value once it has ended.") V to,

        @Property(help = "When the change starts.", unit = "s")
        float fromTime,

        @Property(help = "When it ends.", unit = "s", initial = "1")
        float toTime)
        implements GpuGenerator<V> {
    @Override
    public Kernel compile(Setup setup, Attribute<V> attribute) {
        LiveVector liveFrom = LiveVector.of(setup, this, "from", from, attribute);
        LiveVector liveTo = LiveVector.of(setup, this, "to", to, attribute);
        LiveNumber liveFromTime = LiveNumber.of(setup, this, "fromTime", fromTime);
        LiveNumber liveToTime = LiveNumber.of(setup, this, "toTime", toTime);
        return (births, values) -> {
            float[] before = liveFrom.get(births);
            float[] after = liveTo.get(births);
            float fromTime = liveFromTime.get(births);
            float toTime = liveToTime.get(births);
            float fraction =
                    fromTime == toTime ? 1 : FloatMath.saturate((births.time() - fromTime) / (toTime - fromTime));
            for (int i = births.start(); i < births.end(); i++) {
                attribute.mix(before, after, fraction, values, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<V> attribute) {
        glsl.let("before", attribute.pack(from))
                .let("after", attribute.pack(to))
                .let("start", fromTime)
                .let("end", toTime)
                .code("value = mix(before, after, start == end ? 1.0 : saturate((time - start) / (end - start)));");
    }
}
