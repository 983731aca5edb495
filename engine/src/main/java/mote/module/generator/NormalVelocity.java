package mote.module.generator;

import mote.base.math.ColumnMath;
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
        name = "NormalLinearVelocity",
        help = "Along the shape's normal, plus the particle's own position in the shape.")
public record NormalVelocity(
        @Property(help = "How much of the normal is added.", initial = "1")
        float strength) implements GpuGenerator<Vec3> {
    @Override
    public Kernel compile(Setup setup, Attribute<Vec3> attribute) {
        LiveNumber liveStrength = LiveNumber.of(setup, this, "strength", strength);
        return (births, values) -> {
            float strength = liveStrength.get(births);
            ColumnMath.copy(births.localPosition(), values, births.start(), births.end());
            ColumnMath.addScaled(values, births.normal(), strength, births.start(), births.end());
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<Vec3> attribute) {
        glsl.let("strength", strength).code("value.xyz = p.position + spawnInfo.normal * strength;");
    }
}
