package mote.render.build;

import java.util.Arrays;
import java.util.List;
import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.model.project.PathStyle;
import mote.model.project.StripSettings;
import mote.render.element.ElementList;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.path.Polyline;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws trails and ribbons, and strips through particles. */
final class TrailAndRibbonDrawer {

    private final StripCenterLine centerLine = new StripCenterLine();
    private final TrailInterpolator interpolator = new TrailInterpolator();
    private final Vector3f position = new Vector3f();
    /**
     * A row in the high half and a particle's index in the low, which sorts each emitter instance's particles together,
     * oldest first.
     */
    private long[] order = {};

    void addConfetti(Polyline path, RenderSetupBuilder.PathSetup setup, ElementList list) {
        centerLine.load(path);
        // Only a texture reads V.
        boolean isTextured = setup.binding().renderState().texture() != null;
        float total = isTextured ? centerLine.measure() : 0;
        Float repeat = repeatOf(setup.style());
        for (int i = 0; isTextured && i < centerLine.size(); i++) {
            centerLine.set(
                    i,
                    StripCenterLine.V,
                    centerLine.get(i, StripCenterLine.V)
                            / (repeat == null ? total : centerLine.get(i, StripCenterLine.WIDTH) * repeat));
        }
        StripBuilder.add(centerLine, setup.binding(), 0, 0, list);
    }

    /** A repeating texture stays where it was laid down, and keeps its length as the path narrows. */
    void addMote(
            Polyline path, RenderSetupBuilder.PathSetup setup, StoreView shown, CameraWrap wrap, ElementList list) {
        if (path.size() < 2) {
            return;
        }
        float tailDistance = interpolator.load(path, shown, centerLine);
        centerLine.smooth(setup.style().smoothing());
        float total = centerLine.measure();
        Float repeat = repeatOf(setup.style());
        int seed = Hashes.combine(Long.hashCode(path.from()), Long.hashCode(path.to()));
        for (int i = 0; i < centerLine.size(); i++) {
            float distance = centerLine.get(i, StripCenterLine.V);
            float tailward = total > 0 ? 1 - distance / total : 1 - (float) i / (centerLine.size() - 1);
            float widthFactor =
                    setup.width() == null ? 1 : setup.width().between(tailward, MaterialBinding.variation(seed));
            centerLine.set(
                    i,
                    StripCenterLine.WIDTH,
                    widthFactor * (path.hasEdges() ? 1 : centerLine.get(i, StripCenterLine.WIDTH)));
            for (int component = 0; setup.tint() != null && component < 4; component++) {
                centerLine.set(
                        i,
                        StripCenterLine.COLOR + component,
                        centerLine.get(i, StripCenterLine.COLOR + component)
                                * setup.tint().at(component, tailward));
            }
            centerLine.set(
                    i, StripCenterLine.COLOR + 3, FloatMath.saturate(centerLine.get(i, StripCenterLine.COLOR + 3)));
            centerLine.set(
                    i,
                    StripCenterLine.V,
                    repeat == null
                            ? 1 - tailward
                            : (tailDistance + distance) / (setup.style().startThickness() * path.scale() * repeat));
            centerLine.set(i, StripCenterLine.LIFE, FloatMath.saturate(tailward));
        }
        wrap.apply(centerLine);
        StripBuilder.add(centerLine, setup.binding(), seed, shown.time(), list);
    }

    /** Adds one strip for each instance of the emitter. */
    void addStrips(
            StoreView shown,
            MaterialBinding binding,
            StripSettings strip,
            ParticleCursor cursor,
            CameraWrap wrap,
            ElementList list) {
        ParticleStore store = shown.store();
        List<ParticleBlock> blocks = store.pool().blocks();
        if (order.length < store.pool().size()) {
            order = new long[2 * store.pool().size()];
        }
        int count = 0;
        for (int b = 0; b < blocks.size(); b++) {
            for (int i = blocks.get(b).start(); i < blocks.get(b).end(); i++) {
                order[count++] = (long) blocks.get(b).row()[i] << 32 | (b * ParticleBlock.SIZE + i);
            }
        }
        Arrays.sort(order, 0, count);
        centerLine.clear();
        for (int i = 0; i < count; i++) {
            ParticleBlock block = blocks.get((int) order[i] / ParticleBlock.SIZE);
            int index = (int) order[i] % ParticleBlock.SIZE;
            cursor.load(shown, block, index);
            centerLine.add(position.set(cursor.particle.shown), cursor.particle.color, cursor.particle.scale[0]);
            centerLine.set(centerLine.size() - 1, StripCenterLine.LIFE, FloatMath.saturate(cursor.lifeFraction));
            if (i + 1 == count || order[i + 1] >> 32 != order[i] >> 32) {

                endStrip(binding, strip, Math.abs(store.scaleOf(block, index)), shown.time(), wrap, list);
            }
        }
    }

    private void endStrip(
            MaterialBinding binding, StripSettings strip, float scale, float time, CameraWrap wrap, ElementList list) {
        centerLine.smooth(strip.smoothing());
        float total = centerLine.measure();
        for (int i = 0; i < centerLine.size(); i++) {
            // Measured from the emitter's end, which stays put while the far end dies away.
            centerLine.set(
                    i,
                    StripCenterLine.V,
                    1
                            - (total - centerLine.get(i, StripCenterLine.V))
                                    / (strip.tileLength() == null ? total : strip.tileLength() * scale));
        }
        wrap.apply(centerLine);
        StripBuilder.add(centerLine, binding, 0, time, list);
        centerLine.clear();
    }

    private static @Nullable Float repeatOf(PathStyle style) {
        return style.image() == null ? null : style.image().repeatStretch();
    }
}
