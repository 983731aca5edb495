package mote.module.generator;

import mote.base.math.AttributeTypes;
import mote.base.math.ColumnMath;
import mote.base.math.DirectionMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveNumber;
import mote.kernel.schema.MoteOnly;
import mote.spi.Attribute;
import mote.spi.Generator;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        help = "Along the spawn shape's normal, at a speed. Without a shape the normal points up.",
        formula = "`speed·tip(n, r(1, cos spread), 2πr)`; with no spread `speed·n`.")
public record AlongNormal(
        @Property(help = "The speed.", unit = "m/s", initial = "{type: 'Random', minimum: 1, maximum: 2}")
        Generator<Float> speed,

        @Property(
                help = "How far a direction may deviate from the normal: 180 allows any direction.",
                unit = "°",
                min = 0,
                max = 180)
        float spread,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<Vec3> {
    @Override
    public Kernel compile(Setup setup, Attribute<Vec3> attribute) {
        LiveNumber liveSpread = LiveNumber.of(setup, this, "spread", spread);
        int stream = setup.randomStream(seed);
        int scratch = setup.scratch();
        Kernel speeds = speed.compile(setup, AttributeTypes.NUMBER);
        return (births, values) -> {
            float spread = liveSpread.get(births);
            float cosine = cosine(spread);
            ColumnMath.copy(births.normal(), values, births.start(), births.end());
            for (int i = births.start(); i < births.end(); i++) {
                if (!(ColumnMath.length(values, i) > 0)) {
                    values.set(i, 0, 1, 0);
                }
                if (cosine < 1) {
                    DirectionMath.scatter(values, i, cosine, births.dice(stream, i));
                }
            }
            speeds.generate(births, births.scratch(scratch));
            ColumnMath.scale(values, births.scratch(scratch).x(), births.start(), births.end());
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<Vec3> attribute) {
        glsl.spawnRandom(seed)
                .generated("speed", speed, AttributeTypes.NUMBER)
                .let("cosine", cosine(spread))
                .code("""
                    vec3 heading = length(spawnInfo.normal) > 0.0 ? spawnInfo.normal : UP;
                    if (cosine < 1.0) {
                        float along = between(random, 1.0, cosine);
                        heading = tipped(heading, along, between(random, 0.0, TWO_PI));
                    }
                    value.xyz = heading * speed.x;
                    """);
    }

    private static float cosine(float spread) {
        return FloatMath.cos(FloatMath.radians(Math.clamp(spread, 0, 180)));
    }
}
