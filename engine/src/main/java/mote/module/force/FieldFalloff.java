package mote.module.force;

import java.util.List;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.outline.OutlineShapes;
import mote.spi.Outline;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;

/** The range of a field, and how it weakens with distance. */
public record FieldFalloff(
        @Property(help = "The field's centre.", unit = "m") Vec3 origin,

        @Property(
                help = "Its range. At 0 a constant field has no limit, and the others have a range of 1 m.",
                unit = "m",
                min = 0,
                initial = "5")
        float radius,

        @Property(label = "Attenuation", help = "How it weakens towards the edge.")
        Falloff falloff) {

    /** Powers of 1 − (distance / radius)². */
    public enum Falloff {
        CONSTANT,
        LINEAR,
        QUADRATIC,
        CUBIC
    }

    /** Within a millimetre of an axis, the outward direction is undefined. */
    static final float ON_AXIS_SQUARED = 1e-6f;

    /** In metres. It keeps the direction from the origin finite, and is too small to change any other. */
    static final float MIN_DISTANCE = 1e-15f;

    CompiledFalloff compile(Setup setup) {
        return new CompiledFalloff(
                LiveVector.of(setup, this, "origin", origin), LiveNumber.of(setup, this, "radius", radius), falloff);
    }

    /** The shader version of {@link CompiledFalloff#push}. */
    void writePush(GlslSnippet glsl, float strength) {
        writeWeight(glsl)
                .let("strength", strength)
                .let("nearest", MIN_DISTANCE)
                .code("push = offset / max(length(offset), nearest) * strength * weight;");
    }

    /**
     * The shader version of {@link CompiledFalloff#computeRadialOffsets}: declares {@code up}, {@code radial} and
     * {@code weight}.
     */
    GlslSnippet writeAround(GlslSnippet glsl, Vec3 axis) {
        return writeWeight(glsl)
                .let("up", axis.unit())
                .let("onAxis", ON_AXIS_SQUARED)
                .code("""
                    vec3 radial = offset - up * dot(offset, up);
                    weight = dot(radial, radial) < onAxis ? 0.0 : weight;
                    """);
    }

    private GlslSnippet writeWeight(GlslSnippet glsl) {
        return glsl.let("origin", origin)
                .let("reach", radius)
                .let("power", List.of(Falloff.values()).indexOf(falloff))
                .code("""
                    vec3 offset = p.position - origin;
                    float left = 1.0 - dot(offset, offset) / (reach == 0.0 ? 1.0 : reach * reach);
                    float weight = reach != 0.0 && left < 0.0 ? 0.0 : 1.0;
                    for (int i = 0; i < power; i++) {
                        weight *= max(left, 0.0);
                    }
                    """);
    }

    /** Draws the sphere of a field that holds this as its {@code spatialInfluence}. */
    void outline(Outline outline) {
        if (radius > 0) {
            OutlineShapes.sphere(outline, "spatialInfluence/radius", radius);
        }
    }
}
