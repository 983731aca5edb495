package mote.simulation.gpu;

/**
 * What will draw a simulation, and so what it may leave to shaders.
 *
 * @param mostParticles that all such emitters together may have born within their lifetimes
 */
public record GpuCapabilities(boolean draws, boolean computes, int mostParticles) {
    /** Every emitter runs on the CPU, where its particles can be read. */
    public static final GpuCapabilities NONE = new GpuCapabilities(false, false, 0);

    /** Just under what one dispatch of compute shaders is promised to reach. */
    public static final int MAX_PARTICLES = 16_000_000;
}
