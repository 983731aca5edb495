package mote.module.generator;

import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveNumber;
import mote.kernel.schema.ConfettiOnly;
import mote.spi.Attribute;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ConfettiOnly
@ModuleType(
        name = "RandomNormalOffsetPosition",
        help =
                "The particle's position in the shape, moved a random distance along the normal. As a position it is always zero.")
public record RandomOffsetAlongNormal(
        @Property(help = "The minimum distance.") float minimumStrength,

        @Property(help = "The maximum distance.", initial = "1")
        float maximumStrength,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<Vec3>, SelfValidating {
    @Override
    public Kernel compile(Setup setup, Attribute<Vec3> attribute) {
        LiveNumber liveMinimumStrength = LiveNumber.of(setup, this, "minimumStrength", minimumStrength);
        LiveNumber liveMaximumStrength = LiveNumber.of(setup, this, "maximumStrength", maximumStrength);
        int stream = setup.randomStream(seed);
        return (births, values) -> {
            float minimumStrength = liveMinimumStrength.get(births);
            float maximumStrength = liveMaximumStrength.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                float distance = births.dice(stream, i).between(minimumStrength, maximumStrength);
                for (int component = 0; component < 3; component++) {
                    values.lane(component)[i] = births.localPosition().lane(component)[i]
                            + births.normal().lane(component)[i] * distance;
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<Vec3> attribute) {
        glsl.spawnRandom(seed)
                .let("least", minimumStrength)
                .let("most", maximumStrength)
                .code("value.xyz = p.position + spawnInfo.normal * between(random, least, most);");
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkOrder("minimumStrength", minimumStrength, "maximumStrength", maximumStrength);
    }
}
