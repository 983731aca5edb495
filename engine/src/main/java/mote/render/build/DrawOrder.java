package mote.render.build;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.IndexSorter;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.render.element.InstanceStyle;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import mote.render.element.ReusedList;
import mote.simulation.dialect.mote.ParticleStore;

/**
 * Orders what {@code mote} emitters draw: all that is opaque, the decals on that, and then each effect instance, from
 * back to front by the depth of its origin. Instances at the same depth are drawn together, one emitter at a time.
 */
final class DrawOrder {
    /** Each copies the frame, so where more instances distort it, neighbours are drawn with the nearest of them. */
    private static final int MAX_DISTORTION_PASSES = 4;

    /** The things that an emitter draws. */
    enum Part {
        TRAILS,
        RIBBONS,
        PARTICLES
    }

    /** One part of one emitter of one playback. These are reused from frame to frame. */
    @SuppressWarnings("NullAway.Init") // It is filled in as soon as it is claimed.
    static final class Layer {
        InstanceStyle style;
        ParticleStore store;
        RenderSetupBuilder.RenderSetup setup;
        Part part;

        /** The camera, in the space of its particles. */
        CameraView view;

        /** How far the time to draw is before the end of its last step. */
        float lagFraction;

        /** Whether it is sprites or meshes on the CPU, which {@link ParticleJobs} write. */
        boolean isForJobs;

        /** If so, the indices of its ranges there. */
        int firstRange;

        int endRange;

        /** It grows towards the camera. */
        private float depth;

        private float drawOrder;

        /** Its place among layers with the same draw order. */
        private int rank;

        DrawSettings shading() {
            return store.emitter().source().shading();
        }
    }

    /** What the layers of one playback have in common. The first rank is that of its project's first emitter. */
    static final class Source {
        float depth;
        float lagFraction;
        int firstRank;
        CameraView view = new CameraView();
    }

    private final ReusedList<Layer> layers = new ReusedList<>(Layer::new);
    private final List<Layer> distorting = new ArrayList<>();
    private final IndexSorter sorter = new IndexSorter();

    void clear() {
        layers.reset();
        distorting.clear();
    }

    int size() {
        return layers.size();
    }

    /** Returns a layer by its place, once they have been sorted. */
    Layer get(int place) {
        return layers.get(sorter.get(place));
    }

    /** Adds the parts that an emitter has at present, and returns its particles' layer. */
    Layer add(Source source, ParticleStore store, RenderSetupBuilder.RenderSetup setup, InstanceStyle style) {
        if (setup.trail() != null && !store.trails().isEmpty()) {
            add(
                    source,
                    store,
                    setup,
                    style,
                    Part.TRAILS,
                    setup.trail().binding().renderState());
        }
        if (setup.ribbon() != null && !store.ribbons().isEmpty()) {
            add(
                    source,
                    store,
                    setup,
                    style,
                    Part.RIBBONS,
                    setup.ribbon().binding().renderState());
        }
        return add(source, store, setup, style, Part.PARTICLES, setup.binding().renderState());
    }

    void sort() {
        shareDistortionPasses();
        sorter.reset(size());
        for (int i = 0; i < size(); i++) {
            sorter.setKey(i, layers.get(i).rank);
        }
        sorter.sort();
        for (int i = 0; i < size(); i++) {
            sorter.setKey(i, layers.get(i).drawOrder);
        }
        sorter.sort();
        for (int i = 0; i < size(); i++) {
            sorter.setKey(i, layers.get(i).depth);
        }
        sorter.sort();
    }

    private Layer add(
            Source source,
            ParticleStore store,
            RenderSetupBuilder.RenderSetup setup,
            InstanceStyle style,
            Part part,
            RenderState renderState) {
        Layer layer = layers.claim();
        layer.store = store;
        layer.setup = setup;
        layer.part = part;
        layer.view = source.view;
        layer.style = style;
        layer.lagFraction = source.lagFraction;
        layer.isForJobs =
                part == Part.PARTICLES && !(setup.primitive() instanceof Primitive.Strips) && !store.isOnGpu();
        boolean isOpaque = renderState.blend() == BlendMode.OPAQUE;
        boolean distorts = !isOpaque && renderState.distortion() > 0;
        boolean isDecal = part == Part.PARTICLES
                && !distorts
                && setup.primitive() instanceof Primitive.Sprites sprites
                && sprites.style().decalDepth() > 0;
        layer.depth = isOpaque ? Float.NEGATIVE_INFINITY : isDecal ? -Float.MAX_VALUE : source.depth;
        // The paths of opaque particles come before all else of their instance, and any others before their particles.
        layer.drawOrder = !isOpaque && layer.shading().blend() == BlendMode.OPAQUE
                ? Float.NEGATIVE_INFINITY
                : layer.shading().drawOrder();
        layer.rank = 3 * (source.firstRank + store.emitter().index())
                + (part == Part.TRAILS ? 0 : part == Part.RIBBONS ? 1 : 2);
        if (distorts) {
            distorting.add(layer);
        }
        return layer;
    }

    /** Moves each layer that distorts to the depth of the nearest in its share of them. */
    private void shareDistortionPasses() {
        int count = distorting.size();
        if (count <= MAX_DISTORTION_PASSES) {
            return;
        }
        sorter.reset(count);
        for (int i = 0; i < count; i++) {
            sorter.setKey(i, distorting.get(i).depth);
        }
        sorter.sort();
        int depths = 1;
        for (int place = 1; place < count; place++) {
            depths += distortingAt(place).depth != distortingAt(place - 1).depth ? 1 : 0;
        }
        int perPass = Math.ceilDiv(depths, MAX_DISTORTION_PASSES);
        float own = Float.NaN;
        float shared = distortingAt(count - 1).depth;
        for (int place = count - 1; place >= 0; place--) {
            Layer layer = distortingAt(place);
            if (layer.depth != own) {
                own = layer.depth;
                shared = depths-- % perPass == 0 ? own : shared;
            }
            layer.depth = shared;
        }
    }

    private Layer distortingAt(int place) {
        return distorting.get(sorter.get(place));
    }
}
