package mote.module.generator;

import mote.base.math.ColumnMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveNumber;
import mote.kernel.schema.ConfettiOnly;
import mote.spi.Attribute;
import mote.spi.Column;
import mote.spi.Dice;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ConfettiOnly
@ModuleType(
        name = "NormalBurstLinearVelocity",
        help = "Roughly along the shape's normal, plus the particle's own position in the shape.")
public record ScatteredNormalVelocity(
        @Property(help = "How much of the scattered normal is added.", initial = "1")
        float strength,

        @Property(
                label = "Scatter",
                help = "The largest random offset of the normal on each axis. It is not an angle.",
                initial = "0.3")
        float maximumAngle,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<Vec3>, SelfValidating {
    @Override
    public Kernel compile(Setup setup, Attribute<Vec3> attribute) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        LiveNumber liveMaximumAngle = LiveNumber.of(setup, this, "maximumAngle", maximumAngle);
        int stream = setup.randomStream(seed);
        return (births, values) -> {
            float strength = liveStrength.get(births);
            float maximumAngle = liveMaximumAngle.get(births);
            Column normal = births.normal();
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                float z = normal.z()[i] + random.between(-maximumAngle, maximumAngle);
                float y = normal.y()[i] + random.between(-maximumAngle, maximumAngle);
                float x = normal.x()[i] + random.between(-maximumAngle, maximumAngle);
                ColumnMath.setDirection(values, i, x, y, z, strength);
            }
            ColumnMath.add(values, births.localPosition(), births.start(), births.end());
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<Vec3> attribute) {
        glsl.spawnRandom(seed)
                .let("strength", strength)
                .let("scatter", maximumAngle)
                .code(
                        "value.xyz = normalize(spawnInfo.normal + between(random, vec3(-scatter), vec3(scatter))) * strength"
                                + " + p.position;");
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkSpread("maximumAngle", maximumAngle);
    }
}
