package mote.glsl;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.bake.Workshop;
import mote.curve.Curve;
import mote.curve.Table;
import mote.math.Attributes;
import mote.math.Basis;
import mote.spi.Attribute;
import mote.spi.Generator;
import mote.spi.Setup;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Statements within a function of a {@link Script}. Each {@code let} declares a variable that reads a uniform. */
public final class Snippet {
    private final Script script;
    private final @Nullable Setup setup;

    Snippet(Script script, @Nullable Setup setup) {
        this.script = script;
        this.setup = setup;
    }

    public Snippet code(String statements) {
        script.append(statements);
        return this;
    }

    /** Adds functions that the statements call, once however many modules need them. */
    public Snippet needs(String functions) {
        script.declare(functions);
        return this;
    }

    /** Says that the statements read {@code birth.ordinal} or {@code birth.total}, which count one step's births. */
    public Snippet countsBirths() {
        return needs(Recipe.COUNTS_BIRTHS);
    }

    /** Writes statements in a scope of their own, for the module that a setup serves. */
    public Snippet within(Setup moduleSetup, Consumer<Snippet> writer) {
        code("{");
        writer.accept(new Snippet(script, moduleSetup));
        return code("}");
    }

    /** Writes a module's statements, or notes that it has none. */
    public Snippet run(Object module) {
        code("{");
        if (module instanceof GpuModule portable) {
            portable.write(this);
        } else {
            script.refuse(module);
        }
        return code("}");
    }

    /** Declares a {@code vec4} that a generator has set. */
    public <V> Snippet generated(String name, Generator<V> generator, Attribute<V> attribute) {
        String result = script.freshName();
        code("vec4 " + result + ";\n{\nvec4 value = vec4(0.0);");
        if (generator instanceof GpuGenerator<V> portable) {
            portable.write(this, attribute);
        } else {
            script.refuse(generator);
        }
        return code(result + " = value;\n}").declare("vec4", name, result);
    }

    public Snippet let(String name, float value) {
        return declare("float", name, floats(value) + ".x");
    }

    public Snippet let(String name, int value) {
        return declare("int", name, "int(" + script.store(value) + ".x)");
    }

    public Snippet let(String name, boolean value) {
        return declare("bool", name, script.store(value ? 1 : 0) + ".x != 0u");
    }

    public Snippet let(String name, Vec3 value) {
        return declare("vec3", name, floats(Attributes.VECTOR.pack(value)) + ".xyz");
    }

    /** A {@code vec4}, with zeros for the lanes that are not given. */
    public Snippet let(String name, float[] lanes) {
        return declare("vec4", name, floats(lanes));
    }

    /** A {@code mat3} whose columns are across, around and the axis. */
    public Snippet let(String name, Basis basis) {
        return declare(
                "mat3",
                name,
                Stream.of(basis.across(), basis.around(), basis.axis())
                        .map(column -> floats(Attributes.VECTOR.pack(column)) + ".xyz")
                        .collect(Collectors.joining(", ", "mat3(", ")")));
    }

    /** A {@code Table}, for {@code lookUp} and {@code colorAt}. */
    public Snippet let(String name, Table table) {
        float[][] lanes = table.samples();
        int start = script.shelve(lanes);
        float[] times = table.times();
        if (times != null) {
            script.shelve(times);
        }
        return declare(
                "Table",
                name,
                "tableOf(" + script.store(start, lanes[0].length, lanes.length, times == null ? 0 : 1) + ")");
    }

    /** A {@code Factor}, for {@code factorAt}. It takes a random stream, as {@link Factor#of} does. */
    public Snippet let(String name, Curve curve) {
        return let(name + "Table", Table.of(curve, setup()))
                .declare("Factor", name, "Factor(" + name + "Table, " + salt(0) + ")");
    }

    /** A {@code Shelf} of floats, for {@code floatAt}. */
    public Snippet shelf(String name, float[] floats) {
        return declare("Shelf", name, "shelfOf(" + script.store(script.shelve(floats), floats.length) + ")");
    }

    /** A {@code Shelf} of packed values, for {@code entryAt} and {@code entries}. */
    public Snippet list(String name, float[][] packed) {
        float[] floats = new float[4 * packed.length];
        for (int i = 0; i < packed.length; i++) {
            System.arraycopy(packed[i], 0, floats, 4 * i, packed[i].length);
        }
        return shelf(name, floats);
    }

    /** A {@code vec3} that the game supplies. */
    public Snippet provided(String name, String provider) {
        return declare("vec3", name, "uintBitsToFloat(" + script.storeProvided(setup().parameter(provider)) + ".xyz)");
    }

    /** Declares {@code dice} that roll as {@link mote.spi.Births#dice} do. */
    public Snippet birthDice(long seed) {
        return declare("Dice", "dice", "birthDice(" + salt(seed) + ")");
    }

    /** Declares {@code dice} that roll as {@link mote.spi.Bodies#dice} do: anew in each step. */
    public Snippet stepDice(long seed) {
        return declare("Dice", "dice", "stepDice(" + salt(seed) + ")");
    }

    /** A {@code float} that equals {@link mote.spi.Bodies#variation}. */
    public Snippet variation(String name, long seed) {
        return declare("float", name, "variation(" + salt(seed) + ")");
    }

    /** The setup of the module being written. */
    public Setup setup() {
        return Objects.requireNonNull(setup);
    }

    private Snippet declare(String type, String name, String expression) {
        return code(type + " " + name + " = " + expression + ";");
    }

    private String floats(float... lanes) {
        return "uintBitsToFloat("
                + script.store(IntStream.range(0, lanes.length)
                        .map(lane -> Float.floatToRawIntBits(lanes[lane]))
                        .toArray())
                + ")";
    }

    private String salt(long seed) {
        return script.store(Workshop.of(setup()).saltOf(setup().randomStream(seed))) + ".x";
    }
}
