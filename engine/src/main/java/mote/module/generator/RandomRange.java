package mote.module.generator;

import java.util.stream.IntStream;
import mote.base.math.AttributeTypes;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.base.random.BatchRandom;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuGenerator;
import mote.kernel.live.LiveVector;
import mote.kernel.outline.HasTypicalValue;
import mote.kernel.outline.OutlineShapes;
import mote.spi.Attribute;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Rgba;
import mote.spi.Setup;
import mote.spi.Vec3;

@ModuleType(
        name = "Random",
        help = "Anywhere between two values, each component on its own. A rotation lies on the shorter arc between"
                + " the two.",
        formula = "`r(minimum, maximum)` in each component, the last first.")
public record RandomRange<V>(
        @Property(help = "One end of the range.") V minimum,
        @Property(help = "The other end.") V maximum,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements GpuGenerator<V>, HasTypicalValue<V>, SelfValidating, Outlined {
    @Override
    public Kernel compile(Setup setup, Attribute<V> attribute) {
        LiveVector liveMinimum = LiveVector.of(setup, this, "minimum", minimum, attribute);
        LiveVector liveMaximum = LiveVector.of(setup, this, "maximum", maximum, attribute);
        int stream = setup.randomStream(seed);
        if (!attribute.equals(AttributeTypes.ROTATION)) {
            return (births, values) ->
                    BatchRandom.between(births, stream, liveMinimum.get(births), liveMaximum.get(births), values);
        }
        return (births, values) -> {
            float[] min = liveMinimum.get(births);
            float[] max = liveMaximum.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                attribute.random(min, max, births.dice(stream, i), values, i);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl, Attribute<V> attribute) {
        glsl.spawnRandom(seed).let("least", attribute.pack(minimum)).let("most", attribute.pack(maximum));
        for (int component = attribute.lanes() - 1; component >= 0; component--) {
            glsl.code("value[#] = between(random, least[#], most[#]);".replace("#", Integer.toString(component)));
        }
    }

    @Override
    public V typicalValue() {
        return maximum;
    }

    @Override
    public void check(ProblemReporter reporter) {
        float[] min = independentComponents(minimum);
        float[] max = independentComponents(maximum);
        IntStream.range(0, min.length)
                .filter(component -> min[component] > max[component])
                .findFirst()
                .ifPresent(component -> reporter.checkOrder("minimum", min[component], "maximum", max[component]));
    }

    /** A random position fills a box. */
    @Override
    public void outline(Outline outline) {
        if (minimum instanceof Vec3 min && maximum instanceof Vec3 max) {
            outline.box(min, max);
            OutlineShapes.cornerHandles(outline, "minimum", min, max);
            OutlineShapes.cornerHandles(outline, "maximum", max, min);
        }
    }

    private float[] independentComponents(V value) {
        return switch (value) {
            case Float number -> AttributeTypes.NUMBER.pack(number);
            case Vec3 vector -> AttributeTypes.VECTOR.pack(vector);
            case Rgba color -> AttributeTypes.COLOR.pack(color);
            default -> new float[0];
        };
    }
}
