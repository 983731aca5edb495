package mote.api;

import mote.api.internal.LoadException;

/** An effect that cannot be played. The message has one line for each fault, with its place and cause. */
public final class EffectException extends Exception {
    EffectException(String message) {
        super(message);
    }

    EffectException(LoadException cause) {
        super(cause.getMessage(), cause);
    }
}
