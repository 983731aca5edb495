package mote.bake;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.IntStream;
import mote.gl.render.FrameSettings;
import mote.gl.render.MatteSettings;
import mote.model.project.PixelArt;
import org.jspecify.annotations.Nullable;

/** Draws a bake's frames and their passes, one direction after another. */
final class FrameDrawer {
    /** Motion strengths are whole multiples of one over this, so that they are easy to type. */
    private static final float STRENGTH_STEPS = 1000;

    private final FramePlayer player;
    private final BakeSource source;
    private final BakeSettings settings;
    private final FrameTimes frameTimes;
    private final ProgressListener progress;
    private final List<BakedFrames.Frame> frames = new ArrayList<>();
    private final List<FrameBounds> bounds = new ArrayList<>();
    private final List<VectorField> motion = new ArrayList<>();

    /** Null unless pixels are to be clear or solid. */
    private final @Nullable PixelPalette palette;

    /** The frame that a loop begins with. All directions share it, so that a game can switch between them. */
    private int loopStart;

    FrameDrawer(
            FramePlayer player,
            BakeSource source,
            BakeSettings settings,
            FrameTimes frameTimes,
            ProgressListener progress) {
        this.player = player;
        this.source = source;
        this.settings = settings;
        this.frameTimes = frameTimes;
        this.progress = progress;
        palette = source.project()
                .pixelArt()
                .filter(art -> settings.isPixelArt() && art.alpha() != PixelArt.Alpha.SMOOTH)
                .map(art -> new PixelPalette(art.palette()))
                .orElse(null);
    }

    /** A loop's first frames are held back, and each is cross-faded with the frame that comes one cycle later. */
    void draw(BakeView view) {
        // Motion is measured against images halfway between the frames.
        int samplesPerFrame = settings.passes().has(BakePass.MOTION) ? 2 : 1;
        int heldBack = samplesPerFrame * frameTimes.overlap();
        Queue<Map<MatteSettings.Content, LinearFrame>> firstSamples = new ArrayDeque<>();
        List<BakedFrames.Frame> drawn = new ArrayList<>();
        List<List<FloatImage>> samples = new ArrayList<>();
        FrameSettings frameSettings =
                view.frameSettings(settings, source.project().look());
        player.play(
                "Drawing", frameTimes.times(samplesPerFrame), frameSettings, source.hidden(), (snapshot, sample) -> {
                    boolean isFrame = sample % samplesPerFrame == 0;
                    Map<MatteSettings.Content, LinearFrame> images = render(snapshot, view, isFrame);
                    if (sample < heldBack) {
                        firstSamples.add(images);
                        return;
                    }
                    float pastEnd = (float) sample / samplesPerFrame - frameTimes.frames();
                    if (pastEnd >= 0) {
                        fade(images, firstSamples.remove(), (pastEnd + 1) / (frameTimes.overlap() + 1));
                    }
                    images.values().forEach(image -> image.feather(view.feather()));
                    LinearFrame color = Objects.requireNonNull(images.get(MatteSettings.Content.COLOR));
                    if (samplesPerFrame > 1) {
                        samples.add(color.brightnessAndOpacity());
                    }
                    if (isFrame) {
                        drawn.add(
                                encode(color, images, frameTimes.time(sample / samplesPerFrame % frameTimes.frames())));
                    }
                });
        Collections.rotate(drawn, frameTimes.overlap());
        if (frames.isEmpty() && frameTimes.overlap() > 0) {
            loopStart = LoopSeamHider.bestStart(drawn);
        }
        Collections.rotate(drawn, -loopStart);
        frames.addAll(drawn);
        Collections.rotate(samples, heldBack - samplesPerFrame * loopStart);
        findMotion(samples);
    }

    /** The fraction of a cell that holds the longest motion vector; 0 without that pass. */
    float motionStrength() {
        float longest = 0;
        for (VectorField field : motion) {
            longest = Math.max(longest, Math.max(field.largest(0) / cellWidth(), field.largest(1) / cellHeight()));
        }
        return motion.isEmpty() ? 0 : (float) (Math.floor(longest * STRENGTH_STEPS) + 1) / STRENGTH_STEPS;
    }

    /** All that have been drawn. */
    List<BakedFrames.Frame> frames() {
        if (motion.isEmpty()) {
            return List.copyOf(frames);
        }
        float strength = motionStrength();
        float scaleX = 1 / (strength * cellWidth());
        float scaleY = settings.passes().greenSign() / (strength * cellHeight());
        return IntStream.range(0, frames.size())
                .mapToObj(i ->
                        frames.get(i).with(BakePass.MOTION, motion.get(i).encode(scaleX, scaleY, settings.depth())))
                .toList();
    }

    /** The bounds of what is visible in each frame, in no order. */
    List<FrameBounds> bounds() {
        return bounds;
    }

    private Map<MatteSettings.Content, LinearFrame> render(
            FramePlayer.Snapshot snapshot, BakeView view, boolean withPasses) {
        Map<MatteSettings.Content, LinearFrame> images = new EnumMap<>(MatteSettings.Content.class);
        for (MatteSettings.Content content : MatteSettings.Content.values()) {
            boolean isWanted = switch (content) {
                case COLOR -> true;
                case NORMALS -> withPasses && settings.passes().has(BakePass.NORMAL);
                case EMISSION -> withPasses && settings.passes().has(BakePass.EMISSIVE);
            };
            if (isWanted) {
                images.put(content, snapshot.render(view.matte(settings, content)));
            }
        }
        return images;
    }

    private void fade(
            Map<MatteSettings.Content, LinearFrame> images,
            Map<MatteSettings.Content, LinearFrame> into,
            float fraction) {
        images.forEach((content, image) -> {
            LinearFrame other = Objects.requireNonNull(into.get(content));
            if (settings.isPixelArt()) {
                image.dissolveInto(other, fraction);
            } else {
                image.fadeInto(other, fraction);
            }
        });
    }

    private BakedFrames.Frame encode(LinearFrame color, Map<MatteSettings.Content, LinearFrame> images, double time) {
        if (palette != null) {
            color.harden(palette);
        }
        bounds.add(color.bounds());
        BakedFrames.Frame frame = color.encode(settings.alphaMode(), settings.depth(), time);
        LinearFrame normals = images.get(MatteSettings.Content.NORMALS);
        if (normals != null) {
            frame = frame.with(
                    BakePass.NORMAL,
                    normals.normals().encode(1, settings.passes().greenSign(), settings.depth()));
        }
        LinearFrame emission = images.get(MatteSettings.Content.EMISSION);
        return emission == null
                ? frame
                : frame.with(
                        BakePass.EMISSIVE,
                        emission.encode(AlphaMode.Opaque.BLACK, settings.depth(), time)
                                .image());
    }

    /** The samples are each frame, followed by the image halfway to the next. */
    private void findMotion(List<List<FloatImage>> samples) {
        for (int sample = 0; sample < samples.size(); sample += 2) {
            progress.onProgress("Finding motion", (double) sample / samples.size());
            List<OpticalFlow.Neighbor> neighbors = new ArrayList<>();
            neighbors.add(new OpticalFlow.Neighbor(samples.get(sample + 1), 0.5f));
            if (sample > 0 || settings.timing().loop()) {
                neighbors.add(new OpticalFlow.Neighbor(samples.get(Math.floorMod(sample - 1, samples.size())), -0.5f));
            }
            motion.add(OpticalFlow.of(samples.get(sample), neighbors));
        }
    }

    private int cellWidth() {
        return settings.width() + 2 * settings.passes().padding();
    }

    private int cellHeight() {
        return settings.height() + 2 * settings.passes().padding();
    }
}
