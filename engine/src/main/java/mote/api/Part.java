package mote.api;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A piece of an effect under construction: a module, an emitter, a trail's style, or any other object of the file
 * format, with the same keys. What is not set has its default.
 *
 * <p>Where the format wants an id, give the part itself. The builder lists it as an asset and numbers it, once however
 * often it is used, so emitters can share a force or trigger themselves.
 *
 * <p>A value is a number, a boolean, a string, a {@link mote.spi.Vec3}, {@link mote.spi.Rgba} or
 * {@link mote.spi.Rotation}, a part, a plug-in's module, or a list of these. Where a generator is wanted, a plain value
 * stands for a constant one.
 */
public final class Part {
    private final Map<String, Object> values = new LinkedHashMap<>();

    private Part() {}

    /** Creates an object that has no type, such as an emitter, a spawner or a launch. */
    public static Part of() {
        return new Part();
    }

    /** Creates a module of a type, such as {@code Directional}. */
    public static Part of(String type) {
        return new Part().set("type", type);
    }

    public Part set(String key, Object value) {
        values.put(key, value);
        return this;
    }

    /** Appends to a list. */
    public Part add(String key, Object value) {
        List<Object> longer = new ArrayList<>(values.get(key) instanceof List<?> list ? list : List.of());
        longer.add(value);
        return set(key, longer);
    }

    Map<String, Object> values() {
        return values;
    }
}
