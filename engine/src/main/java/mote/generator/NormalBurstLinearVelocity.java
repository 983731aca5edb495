package mote.generator;

import mote.glsl.GpuGenerator;
import mote.glsl.Snippet;
import mote.math.Columns;
import mote.problem.Checked;
import mote.problem.Findings;
import mote.schema.ConfettiOnly;
import mote.spi.Attribute;
import mote.spi.Column;
import mote.spi.Dice;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@ConfettiOnly
@ModuleType(help = "Roughly along the shape's normal, plus the particle's own position in the shape.")
public record NormalBurstLinearVelocity(
        @Property(help = "How much of the scattered normal is added.", initial = "1")
        float strength,

        @Property(
                label = "Scatter",
                help = "How far the normal's tip strays on each axis. It is not an angle.",
                initial = "0.3")
        float maximumAngle,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<Vec3>, Checked {
    @Override
    public Kernel compile(Setup setup, Attribute<Vec3> attribute) {
        int stream = setup.randomStream(seed);
        return (births, values) -> {
            Column normal = births.normal();
            for (int i = births.start(); i < births.end(); i++) {
                Dice dice = births.dice(stream, i);
                float z = normal.z()[i] + dice.between(-maximumAngle, maximumAngle);
                float y = normal.y()[i] + dice.between(-maximumAngle, maximumAngle);
                float x = normal.x()[i] + dice.between(-maximumAngle, maximumAngle);
                Columns.setDirection(values, i, x, y, z, strength);
            }
            Columns.addScaled(values, births.localPosition(), 1, births.start(), births.end());
        };
    }

    @Override
    public void write(Snippet glsl, Attribute<Vec3> attribute) {
        glsl.birthDice(seed)
                .let("strength", strength)
                .let("scatter", maximumAngle)
                .code("value.xyz = normalize(birth.normal + between(dice, vec3(-scatter), vec3(scatter))) * strength"
                        + " + p.position;");
    }

    @Override
    public void check(Findings findings) {
        findings.needSpread("maximumAngle", maximumAngle);
    }
}
