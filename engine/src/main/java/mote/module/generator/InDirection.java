package mote.module.generator;

import mote.base.math.AttributeTypes;
import mote.base.math.ColumnMath;
import mote.base.math.DirectionMath;
import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.schema.MoteOnly;
import mote.spi.Attribute;
import mote.spi.Dice;
import mote.spi.Generator;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        help = "In a cone or a flat fan around one direction, whatever the spawn shape, at a speed.",
        formula =
                "`speed·tip(unit(direction), r(1, cos spread), 2πr)`; if flat, the direction is instead turned about Z by `r(−spread, spread)`.")
public record InDirection(
        @Property(help = "The middle of the cone; its length does not matter.", initial = "[0, 1, 0]")
        Vec3 direction,

        @Property(help = "The speed.", unit = "m/s", initial = "{type: 'Random', minimum: 1, maximum: 2}")
        Generator<Float> speed,

        @Property(
                help = "How far a particle may deviate from the direction: 180 allows any way.",
                unit = "°",
                min = 0,
                max = 180,
                initial = "20")
        float spread,

        @Property(help = "Spread only about Z, evenly by angle, as 2D effects do.")
        boolean flat,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<Vec3>, SelfValidating {
    @Override
    public Kernel compile(Setup setup, Attribute<Vec3> attribute) {
        LiveVector liveDirection = LiveVector.direction(setup, this, "direction", direction);
        LiveNumber liveSpread = LiveNumber.of(setup, this, "spread", spread);
        int stream = setup.randomStream(seed);
        int scratch = setup.scratch();
        Kernel speeds = speed.compile(setup, AttributeTypes.NUMBER);
        return (births, values) -> {
            float[] middle = liveDirection.get(births);
            float spread = radians(liveSpread.get(births));
            float cosine = FloatMath.cos(spread);
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                if (flat) {
                    float turn = random.between(-spread, spread);
                    float cos = FloatMath.cos(turn);
                    float sin = FloatMath.sin(turn);
                    values.set(i, middle[0] * cos - middle[1] * sin, middle[0] * sin + middle[1] * cos, middle[2]);
                } else {
                    values.set(i, middle[0], middle[1], middle[2]);
                    DirectionMath.scatter(values, i, cosine, random);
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
                .let("middle", direction.unit())
                .let("spread", radians(spread))
                .let("cosine", FloatMath.cos(radians(spread)))
                .let("isFlat", flat)
                .code("""
                        if (isFlat) {
                            float turn = between(random, -spread, spread);
                            value.xyz = vec3(mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * middle.xy, middle.z);
                        } else {
                            float along = between(random, 1.0, cosine);
                            value.xyz = tipped(middle, along, between(random, 0.0, TWO_PI));
                        }
                        value.xyz *= speed.x;
                        """);
    }

    @Override
    public void check(ProblemReporter reporter) {
        reporter.checkDirection("direction", direction);
    }

    private static float radians(float spread) {
        return FloatMath.radians(Math.clamp(spread, 0, 180));
    }
}
