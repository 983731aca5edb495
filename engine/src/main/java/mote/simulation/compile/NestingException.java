package mote.simulation.compile;

/**
 * A project is past the limits of {@link NestingLimits}. The message names the effect or the emitter, and the remedy.
 */
public final class NestingException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    NestingException(String message) {
        super(message);
    }
}
