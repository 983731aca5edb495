package mote.simulation.gpu;

/**
 * What the renderer of a simulation supports, and so what may be simulated in shaders.
 *
 * @param maxParticles how many particles all GPU and stateless emitters together may have spawned within their
 *     lifetimes
 */
public record GpuCapabilities(boolean canDraw, boolean hasCompute, int maxParticles) {
    /** Every emitter runs on the CPU, where its particles can be read. */
    public static final GpuCapabilities NONE = new GpuCapabilities(false, false, 0);

    /** Just under what one dispatch of compute shaders is guaranteed to cover. */
    public static final int MAX_PARTICLES = 16_000_000;
}
