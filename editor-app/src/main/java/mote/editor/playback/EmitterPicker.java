package mote.editor.playback;

import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import mote.gl.render.FrameSettings;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.render.element.ElementList;

/** Finds the emitter that is seen at a point: the one without which the picture there changes most. */
final class EmitterPicker {
    /** Its frames are this many pixels high at most, since it draws one for each emitter. */
    private static final int HEIGHT = 300;

    /** In those pixels. A spark is hard to hit exactly. */
    private static final int RADIUS = 2;

    /** Summed over red, green and blue, of 255 each. A fainter haze counts as nothing. */
    private static final double MIN_DIFFERENCE = 6;

    private final PreviewRenderer renderer;
    private final SeekableSimulation simulation;
    private final FrameSettings frame;

    private final ElementList list = new ElementList();

    EmitterPicker(PreviewRenderer renderer, SeekableSimulation simulation, RenderThread.Request request) {
        this.renderer = renderer;
        this.simulation = simulation;

        FrameSettings shown = request.frameSettings();
        int height = Math.min(shown.height(), HEIGHT);
        // Bloom would spread each emitter over the others.
        PostProcessing look = shown.postProcessing().withoutGlow();
        frame = simulation.withStage(new FrameSettings(
                Math.max(shown.width() * height / shown.height(), 1),
                height,
                4,
                shown.viewpoint(),
                look,
                shown.environment()));
    }

    /** The point is in fractions of the frame, from its top left. */
    Optional<Integer> pick(double x, double y, Set<Integer> emitters) {
        int column = (int) (x * frame.width());
        int row = (int) (y * frame.height());
        int[] withAll = pixelsAround(column, row, emitters::contains);
        Optional<Integer> best = Optional.empty();
        double largest = MIN_DIFFERENCE;
        for (int emitter : emitters) {
            double difference =
                    difference(withAll, pixelsAround(column, row, id -> id != emitter && emitters.contains(id)));
            if (difference > largest) {
                largest = difference;
                best = Optional.of(emitter);
            }
        }
        return best;
    }

    private int[] pixelsAround(int column, int row, IntPredicate shown) {
        simulation.fillDrawList(list, frame, shown);
        RgbaImage image = renderer.renderImage(list, frame);
        int side = 2 * RADIUS + 1;
        return IntStream.range(0, 3 * side * side)
                .map(i -> image.channel(
                        Math.clamp(column - RADIUS + i / 3 % side, 0, frame.width() - 1),
                        Math.clamp(row - RADIUS + i / 3 / side, 0, frame.height() - 1),
                        i % 3))
                .toArray();
    }

    /** Returns that of the pixel that differs most. */
    private static double difference(int[] one, int[] other) {
        return IntStream.range(0, one.length / 3)
                .map(pixel -> IntStream.range(3 * pixel, 3 * pixel + 3)
                        .map(i -> Math.abs(one[i] - other[i]))
                        .sum())
                .max()
                .orElse(0);
    }
}
