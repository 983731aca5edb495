package mote.api.internal;

/** Why a library cannot be played. Games see it as an {@link mote.api.EffectException}, which only the API can make. */
public final class LoadException extends Exception {
    LoadException(String message) {
        super(message);
    }
}
