package mote.simulation.compile;

import mote.base.json.JsonWriter;
import mote.base.state.SimulationState;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.glsl.EmitterShader;
import mote.kernel.live.LiveVector;
import mote.model.parameter.ValueTable;
import mote.model.project.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * The values of the parameters and providers of one effect instance, or of a whole system. What is set takes effect at
 * the next {@link #update}. A system's values and its instances' may be changed and updated by one thread at a time.
 */
public final class ParameterValues implements EmitterShader.Providers, SimulationState {
    private final CompiledProject base;
    private final CompiledBindings bindings;
    private final @Nullable ParameterValues defaults;
    private final transient VariantCache variants;
    private final transient ValueTable fileDefaults;

    /**
     * By input. A row that is not its own holds the default as of the last update. Most instances never set a value,
     * and until one does, this and its own slots are those of its defaults.
     */
    private ValueTable inputs;

    private final boolean[] isOwn;
    private ValueTable ownSlots;

    /** Its own, or those of its defaults while it has no values of its own. */
    private ValueTable slots;

    private CompiledProject compiled;
    private boolean hasOwnValues;
    private boolean isStale = true;

    /** Changes whenever the slots do. */
    private long revision;

    private long defaultsRevision;

    /** Transient, so that no revision is given out twice after a snapshot is restored. */
    private transient long revisionsIssued;

    /** Creates a system's values, which start at the file's defaults. */
    public ParameterValues(CompiledProject base) {
        this(base, null, new VariantCache(base), base.bindings().defaultInputs());
    }

    /** Creates an instance's values. Whatever it has not set follows the defaults, also when they change. */
    public ParameterValues(ParameterValues defaults) {
        this(defaults.base, defaults, defaults.variants, defaults.fileDefaults);
    }

    private ParameterValues(
            CompiledProject base, @Nullable ParameterValues defaults, VariantCache variants, ValueTable fileDefaults) {
        this.base = base;
        this.defaults = defaults;
        this.variants = variants;
        this.fileDefaults = fileDefaults;
        bindings = base.bindings();
        isOwn = new boolean[fileDefaults.rows()];
        inputs = defaults == null ? new ValueTable(fileDefaults.rows()) : defaults.inputs;
        ownSlots = defaults == null ? new ValueTable(bindings.slotCount()) : defaults.ownSlots;
        if (defaults == null) {
            bindings.evaluate(fileDefaults, ownSlots);
        }
        slots = defaults == null ? ownSlots : defaults.slots;
        compiled = base;
    }

    /** Returns the compiled project that these are values of. */
    public CompiledProject base() {
        return base;
    }

    /** Whether a parameter or a provider has this name. */
    public boolean has(String name) {
        return bindings.inputIndex(name) >= 0;
    }

    /**
     * Returns values for another version of the project with what this has set itself, or this if it is for that one.
     */
    @SuppressWarnings("ReferenceEquality")
    public ParameterValues rebased(CompiledProject newBase) {
        return newBase == base ? this : copiedTo(new ParameterValues(newBase));
    }

    /** Does the same for an instance's values, and other defaults. */
    @SuppressWarnings("ReferenceEquality")
    public ParameterValues rebased(ParameterValues newDefaults) {
        return newDefaults == defaults ? this : copiedTo(new ParameterValues(newDefaults));
    }

    private ParameterValues copiedTo(ParameterValues other) {
        other.copyFrom(this);
        return other;
    }

    /** Whether a name exists and takes a value of this kind: a gradient, a curve or, for null, numbers. */
    public boolean takes(String name, @Nullable Object value) {
        int input = bindings.inputIndex(name);
        return input >= 0 && kindOf(fileDefaults.object(input)).equals(kindOf(value));
    }

    /** Whether a name has been set, here or in the defaults. */
    public boolean isSet(String name) {
        int input = bindings.inputIndex(name);
        return input >= 0 && (isOwn[input] || (defaults != null && defaults.isSet(name)));
    }

    /** Whether a value follows a parameter that has not been set. Such a point is still in its effect's space. */
    public boolean isAtDefault(LiveVector value) {
        return value.isBound() && !isSet(bindings.sourceOf(value.handle()));
    }

    public boolean hasOwnValues() {
        return hasOwnValues;
    }

    /**
     * Sets a number, a vector, a colour or a provider. Components that are not given are as in the file, and those that
     * it does not have are ignored. A number is clamped to its range.
     *
     * @throws IllegalArgumentException if nothing of this name takes numbers, or one of them is not finite
     */
    public void set(String name, float... components) {
        int input = require(name, null);
        for (float component : components) {
            if (!Float.isFinite(component)) {
                throw new IllegalArgumentException(
                        "the parameter " + JsonWriter.quote(name) + " must be finite, but was given " + component);
            }
        }
        for (int component = 0; component < ValueTable.COMPONENTS; component++) {
            setNumber(
                    input,
                    component,
                    component < components.length ? components[component] : fileDefaults.number(input, component));
        }
        own(input);
    }

    /**
     * Sets a gradient.
     *
     * @throws IllegalArgumentException if there is no gradient parameter of this name
     */
    public void set(String name, Gradient gradient) {
        setObject(require(name, gradient), gradient);
    }

    /**
     * Sets a curve.
     *
     * @throws IllegalArgumentException if there is no curve parameter of this name
     */
    public void set(String name, Curve curve) {
        setObject(require(name, curve), curve);
    }

    /** Sets what another has set itself, by name. Names that are unknown here, or of another kind, are skipped. */
    public void copyFrom(ParameterValues other) {
        for (int from = 0; from < other.isOwn.length; from++) {
            int input = bindings.inputIndex(other.bindings.inputName(from));
            if (!other.isOwn[from] || input < 0 || !isSameKind(input, other, from)) {
                continue;
            }
            Object object = other.inputs.object(from);
            if (object != null) {
                setObject(input, object);
            } else {
                for (int component = 0; component < ValueTable.COMPONENTS; component++) {
                    setNumber(input, component, other.inputs.number(from, component));
                }
                own(input);
            }
        }
    }

    /**
     * Brings the values up to date, and returns what to play: the base if possible, and otherwise a variant with the
     * same indices. The result stays the same object until a value that is compiled in changes.
     */
    public CompiledProject update() {
        if (defaults != null) {
            defaults.update();
            isStale |= defaultsRevision != defaults.revision;
            defaultsRevision = defaults.revision;
        }
        if (isStale) {
            refresh();
        }
        return compiled;
    }

    /** Returns what kernels read through a handle, as of the last update. */
    public float value(int handle, int component) {
        return slots.number(handle, component);
    }

    @Override
    public float parameter(int handle, int component) {
        return value(handle, component);
    }

    private void refresh() {
        if (defaults != null && !hasOwnValues) {
            slots = defaults.slots;
            compiled = defaults.compiled;
        } else {
            for (int input = 0; input < isOwn.length; input++) {
                if (!isOwn[input]) {
                    inputs.copyRow(input, defaults == null ? fileDefaults : defaults.inputs, input);
                }
            }
            bindings.evaluate(inputs, ownSlots);
            slots = ownSlots;
            compiled = variants.find(slots, compiled);
        }
        revision = ++revisionsIssued;
        isStale = false;
    }

    /** Gives an instance's values their own tables, before they set their first. */
    private void separateFromDefaults() {
        if (defaults != null && !hasOwnValues) {
            hasOwnValues = true;
            inputs = inputs.copy();
            ownSlots = ownSlots.copy();
        }
    }

    private void setNumber(int input, int component, float number) {
        separateFromDefaults();
        float clamped = component == 0 && bindings.parameter(input) instanceof Parameter.Amount amount
                ? amount.clamp(number)
                : number;
        isStale |= Float.compare(clamped, inputs.number(input, component)) != 0;
        inputs.setNumber(input, component, clamped);
    }

    private void setObject(int input, Object object) {
        separateFromDefaults();
        if (!inputs.holds(input, object)) {
            inputs.setObject(input, object);
            isStale = true;
        }
        own(input);
    }

    private void own(int input) {
        isStale |= !isOwn[input];
        isOwn[input] = true;
        hasOwnValues = true;
    }

    /** Returns the index of an input that takes a gradient, a curve or, for null, numbers. */
    private int require(String name, @Nullable Object value) {
        int input = bindings.inputIndex(name);
        if (input < 0) {
            throw new IllegalArgumentException("there is no parameter " + JsonWriter.quote(name));
        }
        String wanted = kindOf(fileDefaults.object(input));
        if (!wanted.equals(kindOf(value))) {
            throw new IllegalArgumentException(
                    "the parameter " + JsonWriter.quote(name) + " takes " + wanted + ", not " + kindOf(value));
        }
        return input;
    }

    /** A provider counts as a vector. */
    private boolean isSameKind(int input, ParameterValues other, int otherInput) {
        return typeOf(bindings.parameter(input)).equals(typeOf(other.bindings.parameter(otherInput)));
    }

    private static Class<?> typeOf(@Nullable Parameter parameter) {
        return parameter == null ? Parameter.Vector.class : parameter.getClass();
    }

    private static String kindOf(@Nullable Object value) {
        return value == null ? "numbers" : value instanceof Gradient ? "a gradient" : "a curve";
    }
}
