package mote.gl.context;

/** This machine has no usable OpenGL. The message tells the user what was tried and what to install. */
public final class NoContextException extends Exception {
    NoContextException(String message) {
        super(message);
    }
}
