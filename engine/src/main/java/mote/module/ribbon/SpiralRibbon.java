package mote.module.ribbon;

import mote.base.math.FloatMath;
import mote.kernel.live.LiveNumber;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.RibbonGenerator;
import mote.spi.Setup;

@ModuleType(name = "Spiral", help = "A coil around the straight line.")
public record SpiralRibbon(
        @Property(help = "How far the coil turns from end to end.", unit = "rad", initial = "12.566371")
        float frequency,

        @Property(help = "The coil's radius.", unit = "m", initial = "0.2")
        float radius,

        @Property(help = "How fast it spins.", unit = "rad/s", initial = "3")
        float animationSpeed)
        implements RibbonGenerator {
    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveFrequency = LiveNumber.of(setup, this, "frequency", frequency);
        LiveNumber liveRadius = LiveNumber.of(setup, this, "radius", radius);
        LiveNumber liveAnimationSpeed = LiveNumber.of(setup, this, "animationSpeed", animationSpeed);
        return (strand, points) -> {
            float frequency = liveFrequency.get(strand);
            float radius = liveRadius.get(strand);
            float animationSpeed = liveAnimationSpeed.get(strand);
            for (int i = strand.start(); i < strand.end(); i++) {
                float angle = strand.along(i) * frequency + strand.time() * animationSpeed;
                RibbonFrame.along(strand, strand.along(i), points, i);
                RibbonFrame.displace(
                        strand, FloatMath.cos(angle) * radius, FloatMath.sin(angle) * radius, 0, points, i);
            }
        };
    }
}
