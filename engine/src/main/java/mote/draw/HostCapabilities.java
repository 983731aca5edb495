package mote.draw;

/**
 * What a renderer can do. A feature that needs something that it lacks falls back, and the builder says so.
 *
 * @param floatTargets whether it can blend into 16-bit and 11-bit float targets, for heat haze and post-processing
 * @param copiesColor whether it can copy the host's colour, for the same two
 * @param copiesDepth whether it can copy the host's depth, for soft particles
 */
public record HostCapabilities(
        ShaderLanguage language, boolean floatTargets, boolean copiesColor, boolean copiesDepth) {
    /** The versions of GLSL that shaders come in. */
    public enum ShaderLanguage {
        GLSL_410,
        GLSL_ES_300
    }
}
