package mote.editor.playback;

import java.nio.ByteBuffer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.FrameSettings;
import mote.gl.render.OffscreenRenderer;
import mote.model.asset.RgbaImage;
import mote.render.element.ElementList;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.gpu.GpuSpawnLog;

/** The OpenGL side of a {@link RenderThread}: turns draw lists into pixels. It belongs to the thread that opened it. */
final class PreviewRenderer implements GpuSimulationHost, AutoCloseable {
    private final OffscreenContext context;
    private final OffscreenRenderer renderer;

    /** Two frames are drawn while the UI thread copies the previous two. */
    private final ByteBuffer[] buffers =
            Stream.generate(() -> ByteBuffer.allocateDirect(0)).limit(4).toArray(ByteBuffer[]::new);

    private int bufferIndex;
    private boolean interrupted;

    PreviewRenderer() throws NoContextException {
        context = OffscreenContext.open();
        System.getLogger(PreviewRenderer.class.getName())
                .log(System.Logger.Level.DEBUG, "drawing with " + context.description());
        try {
            renderer = new OffscreenRenderer();
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }

    @Override
    public GpuCapabilities capabilities() {
        return renderer.gpuSimulator().capabilities();
    }

    @Override
    public boolean catchUp(GpuSpawnLog spawnLog, BooleanSupplier allowed) {
        return guarded(() -> renderer.gpuSimulator().catchUp(spawnLog, allowed));
    }

    /** Whether drawing has failed or the context is lost. Either way this renderer must be replaced. */
    boolean isBroken() {
        return interrupted || context.isLost();
    }

    /** Renders a frame. The pixels stay valid during the next three calls. */
    ByteBuffer render(ElementList effect, FrameSettings frameSettings, boolean overdraw) {
        bufferIndex = (bufferIndex + 1) % buffers.length;
        int bytes = 4 * frameSettings.width() * frameSettings.height();
        if (buffers[bufferIndex].capacity() < bytes) {
            // With room to spare, so that dragging a window larger does not allocate at every pixel.
            buffers[bufferIndex] = ByteBuffer.allocateDirect(bytes + bytes / 4);
        }
        ByteBuffer pixels = buffers[bufferIndex].clear().limit(bytes);

        guarded(() -> {
            renderer.render(effect, overdraw ? OverdrawMap.settingsFor(frameSettings) : frameSettings, pixels);
            return pixels;
        });
        if (overdraw) {
            OverdrawMap.applyHeatColors(pixels);
        }
        return pixels;
    }

    /** Renders a frame that is not shown, and so leaves the frames in flight alone. */
    RgbaImage renderImage(ElementList effect, FrameSettings frameSettings) {
        return guarded(() -> renderer.renderImage(effect, frameSettings));
    }

    @Override
    public void close() {
        try (context) {
            renderer.close();
        }
    }

    /** A lost context fails silently, so it is checked after each use. */
    private <T> T guarded(Supplier<T> drawing) {
        interrupted = true;
        T result = drawing.get();
        if (context.isLost()) {
            throw new IllegalStateException("The graphics driver has reset, or has run out of memory.");
        }
        interrupted = false;
        return result;
    }
}
