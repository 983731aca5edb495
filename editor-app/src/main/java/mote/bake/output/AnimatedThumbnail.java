package mote.bake.output;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.plugins.jpeg.JPEGImageWriteParam;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import mote.app.EventSchedule;
import mote.bake.AlphaMode;
import mote.bake.BakeFraming;
import mote.bake.BakeOptionsException;
import mote.bake.BakeSettings;
import mote.bake.BakeSource;
import mote.bake.BakeTiming;
import mote.bake.BakedFrames;
import mote.bake.BitDepth;
import mote.bake.FrameCapture;
import mote.bake.ProgressListener;
import mote.bake.Staging;
import mote.base.cache.TableCache;
import mote.gl.render.FrameSettings;
import mote.gl.render.OffscreenRenderer;
import mote.gl.render.ViewBackground;
import mote.model.asset.RgbaImage;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.particle.WorkerPool;
import mote.stage.ScenarioPlayer;

/** An animated thumbnail: a JPEG of frames in rows, followed by their rate as a float, which viewers ignore. */
public final class AnimatedThumbnail {
    public static final int COLUMNS = 8;
    public static final int FRAMES = 40;

    /** Of a frame, in pixels. They are multiples of JPEG's blocks of 16, so that no frame bleeds into the next. */
    public static final int WIDTH = 208;

    public static final int HEIGHT = 128;

    private static final float QUALITY = 0.72f;

    /** Frames a second. A long effect is sped up rather than shown in jerks, and a short one is slowed. */
    private static final float MIN_RATE = 10;

    private static final float MAX_RATE = 30;

    /** The fraction of the brightest frame's light below which a frame counts as dark. */
    private static final double MIN_BRIGHTNESS = 0.1;

    private AnimatedThumbnail() {}

    /**
     * Bakes through the project's camera, which only says which side to look from if the effect is to be framed. A dark
     * beginning and end are left out, or an explosion would be a dark tile for most of the time.
     */
    public static byte[] bake(
            BakeSource source,
            boolean framed,
            OffscreenRenderer renderer,
            WorkerPool workers,
            ProgressListener progress)
            throws IOException {
        BakeFraming composition = new BakeFraming(Viewpoint.enlarged(source.project(), HEIGHT), framed, 1, 0);
        BakedFrames whole = bakeLoop(source, composition, renderer, workers, progress);
        double brightest = whole.frames().stream()
                .mapToDouble(AnimatedThumbnail::light)
                .max()
                .orElseThrow();
        DoubleSummaryStatistics bright = whole.frames().stream()
                .filter(frame -> light(frame) >= MIN_BRIGHTNESS * brightest)
                .mapToDouble(BakedFrames.Frame::time)
                .summaryStatistics();
        double start = Math.max(bright.getMin() - 1 / whole.rate(), 0);
        BakeTiming trimmed = new BakeTiming(
                start, bright.getMax() + 2 / whole.rate() - start, null, FRAMES, false, BakeTiming.Limits.NONE);
        BakedFrames baked = bright.getCount() == FRAMES
                ? whole
                : FrameCapture.of(
                        source,
                        settings(trimmed, new BakeFraming(whole.camera(), false, 1, 0)),
                        renderer,
                        workers,
                        progress);
        return encode(
                source.project().stage() == null ? baked.images() : onStage(source, baked, renderer, workers),
                baked.rate());
    }

    /** A bake cannot show the stage lit, so its moments are drawn again as the editor draws them. */
    private static List<RgbaImage> onStage(
            BakeSource source, BakedFrames baked, OffscreenRenderer renderer, WorkerPool workers) {
        BakeSource staged = new BakeSource(
                source.project(),
                source.assets(),
                source.effect(),
                source.parameters(),
                source.hidden(),
                new Staging(Staging.Use.VISIBLE, null, 0));
        ScenarioPlayer player =
                staged.start(workers, new TableCache(), renderer.gpuSimulator().capabilities(), EventSchedule.NONE);
        ElementListBuilder builder = new ElementListBuilder(player.simulation());
        ElementList list = new ElementList();
        FrameSettings settings = new FrameSettings(
                WIDTH, HEIGHT, 4, baked.camera(), source.project().look(), ViewBackground.BLACK);
        List<RgbaImage> images = new ArrayList<>();
        for (BakedFrames.Frame frame : baked.frames()) {
            player.seek(frame.time(), () -> {});
            builder.fill(list, baked.camera(), _ -> true);
            images.add(renderer.renderImage(list, staged.frameAt(frame.time(), player, settings)));
        }
        return images;
    }

    /** The frames a second at which to play a thumbnail. */
    public static float rateOf(byte[] thumbnail) {
        float rate = thumbnail.length < Float.BYTES
                ? 0
                : ByteBuffer.wrap(thumbnail).getFloat(thumbnail.length - Float.BYTES);
        return rate > MIN_RATE ? Math.min(rate, MAX_RATE) : MIN_RATE;
    }

    private static BakedFrames bakeLoop(
            BakeSource source,
            BakeFraming composition,
            OffscreenRenderer renderer,
            WorkerPool workers,
            ProgressListener progress) {
        try {
            BakeTiming whole = new BakeTiming(null, null, null, FRAMES, true, BakeTiming.Limits.NONE);
            return FrameCapture.of(source, settings(whole, composition), renderer, workers, progress);
        } catch (BakeOptionsException _) {
            // Its loops have no common cycle. For a thumbnail, any stretch will do.
            BakeTiming part = new BakeTiming(null, null, (double) MIN_RATE, FRAMES, true, BakeTiming.Limits.NONE);
            return FrameCapture.of(source, settings(part, composition), renderer, workers, progress);
        }
    }

    private static BakeSettings settings(BakeTiming timing, BakeFraming composition) {
        return new BakeSettings(WIDTH, HEIGHT, 2, timing, composition, AlphaMode.Opaque.BLACK, BitDepth.EIGHT);
    }

    /** Squaring is near enough to undoing sRGB. */
    private static double light(BakedFrames.Frame frame) {
        RgbaImage pixels = frame.image().pixels();
        double sum = 0;
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            for (int channel = 0; channel < 3; channel++) {
                int signal = pixels.channel(at % WIDTH, at / WIDTH, channel);
                sum += signal * signal;
            }
        }
        return sum;
    }

    private static byte[] encode(List<RgbaImage> frames, double rate) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            JPEGImageWriteParam settings = new JPEGImageWriteParam(null);
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(QUALITY);
            settings.setOptimizeHuffmanTables(true);
            writer.setOutput(out);
            writer.write(null, new IIOImage(inRows(frames), null, null), settings);
            out.writeFloat((float) rate);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static BufferedImage inRows(List<RgbaImage> frames) {
        BufferedImage image = new BufferedImage(COLUMNS * WIDTH, FRAMES / COLUMNS * HEIGHT, BufferedImage.TYPE_INT_RGB);
        int[] rgb = new int[WIDTH * HEIGHT];
        for (int frame = 0; frame < FRAMES; frame++) {
            IntBuffer rgba = frames.get(frame).bytes().asIntBuffer();
            Arrays.setAll(rgb, at -> rgba.get(at) >>> 8);
            image.setRGB(frame % COLUMNS * WIDTH, frame / COLUMNS * HEIGHT, WIDTH, HEIGHT, rgb, 0, WIDTH);
        }
        return image;
    }
}
