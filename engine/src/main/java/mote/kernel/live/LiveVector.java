package mote.kernel.live;

import mote.base.math.AttributeTypes;
import mote.kernel.glsl.EmitterShader;
import mote.spi.Attribute;
import mote.spi.Moment;
import mote.spi.Setup;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** The components of a vector, a colour or a generator's value that may be bound to parameters. */
public final class LiveVector {
    private final int handle;
    private final float[] constant;
    private final boolean isNormalized;

    /** Null if it is not bound. Threads share kernels, so each has its own array. */
    private final @Nullable ThreadLocal<float[]> buffer;

    private LiveVector(int handle, float[] constant, boolean isNormalized) {
        this.handle = handle;
        this.constant = constant;
        this.isNormalized = isNormalized;
        buffer = handle == PropertyClaims.UNBOUND ? null : ThreadLocal.withInitial(constant::clone);
    }

    /** Takes the value as its components, in the record's order. */
    public static LiveVector of(PropertyClaims claims, Object owner, String key, float... components) {
        return new LiveVector(claims.claim(owner, key), components, false);
    }

    public static LiveVector of(Setup setup, Record owner, String key, Vec3 value) {
        return of(setup, owner, key, value, AttributeTypes.VECTOR);
    }

    /** Gives the value as an attribute packs it. */
    public static <V> LiveVector of(Setup setup, Object owner, String key, V value, Attribute<V> attribute) {
        if (attribute.equals(AttributeTypes.ROTATION)) {
            // The components of a quaternion are not the angles that are bound.
            PropertyClaims.of(setup).compileIn(owner);
            return constant(attribute.pack(value));
        }
        return of(PropertyClaims.of(setup), owner, key, attribute.pack(value));
    }

    /** Gives the vector at a length of 1. */
    public static LiveVector direction(Setup setup, Record owner, String key, Vec3 value) {
        return new LiveVector(
                PropertyClaims.of(setup).claim(owner, key), AttributeTypes.VECTOR.pack(value.unit()), true);
    }

    public static LiveVector constant(float... components) {
        return new LiveVector(PropertyClaims.UNBOUND, components, false);
    }

    /** Returns the components. The array must not be changed, and is valid until this thread's next call. */
    public float[] get(Moment moment) {
        if (buffer == null) {
            return constant;
        }
        float[] components = buffer.get();
        for (int component = 0; component < components.length; component++) {
            components[component] = moment.parameter(handle, component);
        }
        if (isNormalized) {
            normalize(components);
        }
        return components;
    }

    /** Returns one component, for code outside a kernel. It is not for a {@link #direction}. */
    public float component(EmitterShader.Providers values, int component) {
        return isBound() ? values.parameter(handle, component) : constant[component];
    }

    public int handle() {
        return handle;
    }

    public boolean isBound() {
        return buffer != null;
    }

    float[] defaults() {
        return constant;
    }

    /** Gives the same bits as {@link Vec3#unit}. */
    private static void normalize(float[] vector) {
        float inverse = 1 / (float) Math.sqrt(vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2]);
        for (int component = 0; component < 3; component++) {
            vector[component] *= inverse;
        }
    }
}
