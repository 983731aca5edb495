package mote.kernel.glsl;

/**
 * A module that can run in a shader. It must request random streams in the same order as its kernel.
 *
 * <p>A force sets {@code push}, given {@code dt}. A motion adds to {@code shift}. A shape sets {@code p.position} and
 * {@code spawnInfo.normal}. A visual behaviour multiplies {@code p.color} or {@code p.scale}. A collider shape sets
 * {@code inside} for the point {@code from}, and {@code ratio} and {@code normal} for a {@code move} from there with a
 * {@code margin}.
 */
public interface GpuModule {
    void write(GlslSnippet glsl);
}
