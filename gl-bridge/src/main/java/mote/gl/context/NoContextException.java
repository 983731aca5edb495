package mote.gl.context;

/** This machine gave no usable OpenGL. The message is for the designer: what was tried, and what to install. */
public final class NoContextException extends Exception {
    NoContextException(String message) {
        super(message);
    }
}
