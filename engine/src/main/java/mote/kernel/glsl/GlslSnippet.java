package mote.kernel.glsl;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.cache.InternalSetup;
import mote.base.math.AttributeTypes;
import mote.base.math.Basis;
import mote.kernel.curve.Curve;
import mote.kernel.curve.LookupTable;
import mote.spi.Attribute;
import mote.spi.Generator;
import mote.spi.Setup;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Statements within a function of an {@link EmitterShaderBuilder}. Each {@code let} declares a variable that reads a
 * uniform.
 */
public final class GlslSnippet {
    private final EmitterShaderBuilder builder;
    private final @Nullable Setup setup;

    GlslSnippet(EmitterShaderBuilder builder, @Nullable Setup setup) {
        this.builder = builder;
        this.setup = setup;
    }

    public GlslSnippet code(String statements) {
        builder.append(statements);
        return this;
    }

    /** Adds functions that the statements call, once however many modules need them. */
    public GlslSnippet require(String functions) {
        builder.declare(functions);
        return this;
    }

    /**
     * Declares that the statements read {@code spawnInfo.ordinal} or {@code spawnInfo.total}, which count one step's
     * spawns.
     */
    public GlslSnippet usesSpawnIndex() {
        return require(EmitterShader.USES_SPAWN_INDEX);
    }

    /** Writes statements in their own scope, for the module that a setup belongs to. */
    public GlslSnippet within(Setup moduleSetup, Consumer<GlslSnippet> writer) {
        code("{");
        writer.accept(new GlslSnippet(builder, moduleSetup));
        return code("}");
    }

    /** Writes a module's statements, or records that it has no shader code. */
    public GlslSnippet run(Object module) {
        code("{");
        if (module instanceof GpuModule gpuModule) {
            gpuModule.write(this);
        } else {
            builder.markUnsupported(module);
        }
        return code("}");
    }

    /** Declares a {@code vec4} that holds a generator's value. */
    public <V> GlslSnippet generated(String name, Generator<V> generator, Attribute<V> attribute) {
        String result = builder.uniqueName();
        code("vec4 " + result + ";\n{\nvec4 value = vec4(0.0);");
        if (generator instanceof GpuGenerator<V> gpuModule) {
            gpuModule.write(this, attribute);
        } else {
            builder.markUnsupported(generator);
        }
        return code(result + " = value;\n}").declare("vec4", name, result);
    }

    public GlslSnippet let(String name, float value) {
        return declare("float", name, floats(value) + ".x");
    }

    public GlslSnippet let(String name, int value) {
        return declare("int", name, "int(" + builder.store(value) + ".x)");
    }

    public GlslSnippet let(String name, boolean value) {
        return declare("bool", name, builder.store(value ? 1 : 0) + ".x != 0u");
    }

    public GlslSnippet let(String name, Vec3 value) {
        return declare("vec3", name, floats(AttributeTypes.VECTOR.pack(value)) + ".xyz");
    }

    /** Declares a {@code vec4}, with zeros for the components that are not given. */
    public GlslSnippet let(String name, float[] components) {
        return declare("vec4", name, floats(components));
    }

    /** Declares a {@code mat3} whose columns are the tangent, the bitangent and the axis. */
    public GlslSnippet let(String name, Basis basis) {
        return declare(
                "mat3",
                name,
                Stream.of(basis.tangent(), basis.bitangent(), basis.axis())
                        .map(column -> floats(AttributeTypes.VECTOR.pack(column)) + ".xyz")
                        .collect(Collectors.joining(", ", "mat3(", ")")));
    }

    /** Declares a {@code Table}, for {@code lookUp} and {@code colorAt}. */
    public GlslSnippet let(String name, LookupTable table) {
        float[][] components = table.samples();
        int start = builder.addTables(components);
        float[] times = table.times();
        if (times != null) {
            builder.addTables(times);
        }
        return declare(
                "Table",
                name,
                "tableOf(" + builder.store(start, components[0].length, components.length, times == null ? 0 : 1)
                        + ")");
    }

    /**
     * Declares a {@code Factor}, for {@code factorAt}. It takes a random stream, as {@link CurveMultiplier#of} does.
     */
    public GlslSnippet let(String name, Curve curve) {
        return let(name + "Table", LookupTable.of(curve, setup()))
                .declare("Factor", name, "Factor(" + name + "Table, " + salt(0) + ")");
    }

    /** Declares a {@code Range} of floats, for {@code floatAt}. */
    public GlslSnippet array(String name, float[] floats) {
        return declare("Range", name, "rangeOf(" + builder.store(builder.addTables(floats), floats.length) + ")");
    }

    /** Declares a {@code Range} of packed values, for {@code entryAt} and {@code entries}. */
    public GlslSnippet list(String name, float[][] packed) {
        float[] floats = new float[4 * packed.length];
        for (int i = 0; i < packed.length; i++) {
            System.arraycopy(packed[i], 0, floats, 4 * i, packed[i].length);
        }
        return array(name, floats);
    }

    /** Declares a {@code vec3} that the game supplies. */
    public GlslSnippet provided(String name, String provider) {
        return declare("vec3", name, "uintBitsToFloat(" + builder.storeProvided(setup().parameter(provider)) + ".xyz)");
    }

    /** Declares a random generator, {@code random}, that matches {@link mote.spi.Births#dice}. */
    public GlslSnippet spawnRandom(long seed) {
        return declare("Random", "random", "spawnRandom(" + salt(seed) + ")");
    }

    /**
     * Declares a random generator, {@code random}, that matches {@link mote.spi.Bodies#dice}: it differs in each step.
     */
    public GlslSnippet stepRandom(long seed) {
        return declare("Random", "random", "stepRandom(" + salt(seed) + ")");
    }

    /** Declares a {@code float} that equals {@link mote.spi.Bodies#variation}. */
    public GlslSnippet variation(String name, long seed) {
        return declare("float", name, "variation(" + salt(seed) + ")");
    }

    /** Declares a {@code float} between two numbers, by a new {@linkplain #variation(String, long) variation}. */
    public GlslSnippet variation(String name, float minimum, float maximum, long seed) {
        return variation(name + "Blend", seed)
                .let(name + "Range", new float[] {minimum, maximum})
                .declare("float", name, "mix(" + name + "Range.x, " + name + "Range.y, " + name + "Blend)");
    }

    /** The setup of the module being written. */
    public Setup setup() {
        return Objects.requireNonNull(setup);
    }

    private GlslSnippet declare(String type, String name, String expression) {
        return code(type + " " + name + " = " + expression + ";");
    }

    private String floats(float... components) {
        return "uintBitsToFloat("
                + builder.store(IntStream.range(0, components.length)
                        .map(component -> Float.floatToRawIntBits(components[component]))
                        .toArray())
                + ")";
    }

    private String salt(long seed) {
        return builder.store(InternalSetup.of(setup()).saltOf(setup().randomStream(seed))) + ".x";
    }
}
