package mote.simulation.compile;

/**
 * Thrown for a project that is past the {@link NestingLimits}. The message names the effect or the emitter, and the
 * fix.
 */
public final class NestingException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    NestingException(String message) {
        super(message);
    }
}
