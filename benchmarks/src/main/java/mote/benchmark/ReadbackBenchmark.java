package mote.benchmark;

import java.nio.ByteBuffer;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.device.Readback;
import mote.gl.render.FrameSettings;
import mote.gl.render.OffscreenRenderer;
import mote.gl.render.ViewBackground;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;

/** Prints how long a 1920 × 1080 frame takes to read back from the GPU, directly and through pixel buffers. */
public final class ReadbackBenchmark {
    private ReadbackBenchmark() {}

    public static void main(String[] arguments) throws NoContextException {
        FrameSettings frameSettings = new FrameSettings(
                1920,
                1080,
                1,
                Viewpoint.CONFETTI,
                BenchmarkScenes.read("fountain.mote").look(),
                ViewBackground.BLACK);
        ByteBuffer bgra = ByteBuffer.allocateDirect(4 * frameSettings.width() * frameSettings.height());
        try (OffscreenContext context = OffscreenContext.open();
                OffscreenRenderer renderer = new OffscreenRenderer()) {
            renderer.draw(new ElementList(), frameSettings);
            for (boolean buffered : new boolean[] {false, true}) {
                try (Readback readback = new Readback(buffered)) {
                    Timing.print(
                            "reading back %s: %.2f ms (%s)",
                            buffered ? "through pixel buffers" : "directly",
                            Timing.medianMillis(
                                    200, () -> readback.read(frameSettings.width(), frameSettings.height(), bgra)),
                            context.description());
                }
            }
        }
    }
}
