package mote.model.project;

/** Where a {@code mote} emitter's particles are simulated. */
public enum SimulationMode {
    CPU,
    /** In compute shaders, in buffers that the CPU never reads. */
    GPU,
    /** In the vertex shader, from each particle's index and the time alone. */
    STATELESS
}
