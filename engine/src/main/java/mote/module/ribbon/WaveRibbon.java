package mote.module.ribbon;

import mote.base.math.FloatMath;
import mote.kernel.live.LiveNumber;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.RibbonGenerator;
import mote.spi.Setup;

@ModuleType(name = "Wave", help = "A sine wave from side to side.")
public record WaveRibbon(
        @Property(
                help = "How far the wave turns from end to end; a full turn is one wave.",
                unit = "rad",
                initial = "6.2831855")
        float frequency,

        @Property(help = "How far it swings.", unit = "m", initial = "0.2")
        float amplitude,

        @Property(help = "How fast the wave travels.", unit = "rad/s", initial = "3")
        float animationSpeed)
        implements RibbonGenerator {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveFrequency = LiveNumber.of(setup, this, "frequency", frequency);
        LiveNumber liveAmplitude = LiveNumber.of(setup, this, "amplitude", amplitude);
        LiveNumber liveAnimationSpeed = LiveNumber.of(setup, this, "animationSpeed", animationSpeed);
        return (strand, points) -> {
            float frequency = liveFrequency.get(strand);
            float amplitude = liveAmplitude.get(strand);
            float animationSpeed = liveAnimationSpeed.get(strand);
            for (int i = strand.start(); i < strand.end(); i++) {
                float angle = strand.along(i) * frequency + strand.time() * animationSpeed;
                RibbonFrame.along(strand, strand.along(i), points, i);
                RibbonFrame.displace(strand, FloatMath.sin(angle) * amplitude, 0, 0, points, i);
            }
        };
    }
}
