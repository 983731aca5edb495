package mote.editor.playback;

import java.nio.ByteBuffer;
import java.util.List;
import mote.gl.render.FrameSettings;

/** Receives a {@link RenderThread}'s results. It is called through the executor that the thread was given. */
public interface FrameListener {
    /** Shows the frames from left to right. They are opaque BGRA, top row first, and valid only during the call. */
    void show(List<ByteBuffer> frames, FrameSettings frameSettings);

    void report(PlaybackStatus status);

    /** Shows the user why there are no frames. The message is empty once frames come again. */
    void showError(String message);
}
