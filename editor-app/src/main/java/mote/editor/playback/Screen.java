package mote.editor.playback;

import java.nio.ByteBuffer;
import mote.gl.render.Shot;

/** Where a {@link Projector}'s work ends up. It is called through the executor that the projector was given. */
public interface Screen {
    /** Opaque BGRA, top row first. The buffer is only lent for the call. */
    void show(ByteBuffer pixels, Shot shot);

    void report(Status status);

    /** Says why there are no pictures, in words for the designer; empty once there are again. */
    void explain(String trouble);
}
