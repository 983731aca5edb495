package mote.api;

import mote.api.internal.LoadException;

/** Thrown when an effect cannot be played. The message has one line for each error, with its location and cause. */
public final class EffectException extends Exception {
    EffectException(String message) {
        super(message);
    }

    EffectException(LoadException cause) {
        super(cause.getMessage(), cause);
    }
}
