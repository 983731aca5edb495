package mote.benchmark;

import java.nio.ByteBuffer;
import mote.draw.DrawList;
import mote.draw.Viewpoint;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.device.Readback;
import mote.gl.render.Renderer;
import mote.gl.render.Shot;
import mote.gl.render.Stage;

/** Prints how long a 1920 × 1080 picture takes to come back from the device, each way. */
public final class Reading {
    private Reading() {}

    public static void main(String[] arguments) throws NoContextException {
        Shot shot = new Shot(
                1920, 1080, 1, Viewpoint.CONFETTI, Scenes.read("fountain.mote").look(), Stage.BLACK);
        ByteBuffer bgra = ByteBuffer.allocateDirect(4 * shot.width() * shot.height());
        try (OffscreenContext context = OffscreenContext.open();
                Renderer renderer = new Renderer()) {
            renderer.draw(new DrawList(), shot);
            for (boolean buffered : new boolean[] {false, true}) {
                try (Readback readback = new Readback(buffered)) {
                    Timing.say(
                            "reading back %s: %.2f ms (%s)",
                            buffered ? "through pixel buffers" : "directly",
                            Timing.medianMillis(200, () -> readback.read(shot.width(), shot.height(), bgra)),
                            context.description());
                }
            }
        }
    }
}
