package mote.render.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.render.element.InstanceStyle;
import mote.render.element.RenderState;
import mote.simulation.dialect.mote.ParticleStore;

/**
 * Orders what {@code mote} emitters draw: all that is opaque, and then each effect instance, from back to front by the
 * depth of its origin. Instances at the same depth are drawn together, one emitter at a time.
 */
final class DrawOrder {
    /** Each copies the frame, so where more instances distort it, neighbours are drawn with the nearest of them. */
    private static final int MAX_DISTORTION_PASSES = 4;

    private static final Comparator<Layer> ORDER = Comparator.comparingDouble(Layer::depth)
            .thenComparing(layer -> layer.shading().blend() != BlendMode.OPAQUE)
            .thenComparingDouble(layer -> layer.shading().drawOrder())
            .thenComparingInt(layer -> layer.source().project())
            .thenComparingInt(layer -> layer.source().store().emitter().index())
            .thenComparing(Layer::followsParticles)
            .thenComparing(Layer::part);

    /** The things that an emitter draws. */
    enum Part {
        TRAILS,
        RIBBONS,
        PARTICLES
    }

    /**
     * One emitter of one playback.
     *
     * @param project its project's index in the simulation
     * @param lagFraction how far the time to draw is before the end of its last step
     */
    record Source(
            ParticleStore store,
            RenderSetupBuilder.RenderSetup setup,
            InstanceStyle style,
            int project,
            float lagFraction) {}

    /** One part of one. Its depth grows towards the camera. */
    record Layer(Source source, Part part, boolean distorts, double depth) {
        private DrawSettings shading() {
            return source.store().emitter().source().shading();
        }

        /** Paths are drawn before their particles, unless those are opaque and must be drawn first to hide them. */
        private boolean followsParticles() {
            return part != Part.PARTICLES && shading().blend() == BlendMode.OPAQUE;
        }
    }

    private final List<Layer> layers = new ArrayList<>();

    /** Adds the parts that an emitter has at present. */
    void add(Source source, double depth) {
        RenderSetupBuilder.RenderSetup setup = source.setup();
        if (setup.trail() != null && !source.store().trails().isEmpty()) {
            add(source, Part.TRAILS, setup.trail().binding().renderState(), depth);
        }
        if (setup.ribbon() != null && !source.store().ribbons().isEmpty()) {
            add(source, Part.RIBBONS, setup.ribbon().binding().renderState(), depth);
        }
        add(source, Part.PARTICLES, setup.binding().renderState(), depth);
    }

    /** Returns all that has been added, in drawing order. */
    List<Layer> sorted() {
        double[] depths = layers.stream()
                .filter(Layer::distorts)
                .mapToDouble(Layer::depth)
                .sorted()
                .distinct()
                .toArray();
        int perPass = Math.ceilDiv(depths.length, MAX_DISTORTION_PASSES);
        if (perPass > 1) {
            layers.replaceAll(layer -> layer.distorts()
                    ? new Layer(
                            layer.source(),
                            layer.part(),
                            true,
                            depths[
                                    Math.min(
                                                    (Arrays.binarySearch(depths, layer.depth()) / perPass + 1)
                                                            * perPass,
                                                    depths.length)
                                            - 1])
                    : layer);
        }
        layers.sort(ORDER);
        return layers;
    }

    private void add(Source source, Part part, RenderState renderState, double depth) {
        boolean isOpaque = renderState.blend() == BlendMode.OPAQUE;
        layers.add(new Layer(
                source, part, !isOpaque && renderState.distortion() > 0, isOpaque ? Double.NEGATIVE_INFINITY : depth));
    }
}
