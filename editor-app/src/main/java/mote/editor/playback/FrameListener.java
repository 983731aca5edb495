package mote.editor.playback;

import java.nio.ByteBuffer;
import java.util.List;
import mote.gl.render.FrameSettings;

/** Where a {@link RenderThread}'s work ends up. It is called through the executor that the projector was given. */
public interface FrameListener {
    /** Pictures from left to right, each of the shot's size: opaque BGRA, top row first, only lent for the call. */
    void show(List<ByteBuffer> pictures, FrameSettings frameSettings);

    void report(PlaybackStatus status);

    /** Says why there are no pictures, in words for the designer; empty once there are again. */
    void explain(String trouble);
}
