package mote.crowd;

import mote.spi.Column;

/** Bodies that can find their neighbours. */
public interface Crowd {
    /** Writes each body's acceleration under a force. */
    void react(Social force, Column acceleration);
}
