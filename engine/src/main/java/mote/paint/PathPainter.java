package mote.paint;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import mote.dialect.mote.Store;
import mote.draw.DrawList;
import mote.math.Floats;
import mote.math.Hashes;
import mote.particle.Block;
import mote.path.Polyline;
import mote.project.PathStyle;
import mote.project.Streamer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws trails and ribbons, and strips through particles. */
final class PathPainter {
    private final StripBuilder strips = new StripBuilder();
    private final Spine spine = new Spine();
    private final Vector3f position = new Vector3f();
    /**
     * A row in the high half and a particle's place in the low, which sorts each running emitter's together, oldest
     * first.
     */
    private long[] order = {};

    void addConfetti(Polyline path, Wardrobe.PathOutfit outfit, Sight sight, DrawList list) {
        spine.load(path);
        float total = spine.measure();
        Float repeat = repeatOf(outfit.style());
        for (int i = 0; i < spine.size(); i++) {
            spine.set(
                    i, Spine.V, spine.get(i, Spine.V) / (repeat == null ? total : spine.get(i, Spine.WIDTH) * repeat));
        }
        strips.add(spine, outfit.coat(), 0, 0, sight, list);
    }

    /** A repeating picture stays where it was laid down, and keeps its length as the path narrows. */
    void addMote(Polyline path, Wardrobe.PathOutfit outfit, float time, float lag, Sight sight, DrawList list) {
        if (!path.playback().visible) {
            return;
        }
        spine.load(path);
        int head = path.size() - 1;
        if (lag > 0 && head > 0 && path.get(head, Polyline.BIRTH) == time) {
            // Or the trail would be ahead of its particle.
            spine.retract(lag / (time - path.get(head - 1, Polyline.BIRTH)));
        }
        spine.smooth(outfit.style().smoothing());
        float total = spine.measure();
        Float repeat = repeatOf(outfit.style());
        int seed = Hashes.fold(Long.hashCode(path.from()), Long.hashCode(path.to()));
        for (int i = 0; i < spine.size(); i++) {
            float metres = spine.get(i, Spine.V);
            float tailward = total > 0 ? 1 - metres / total : 1 - (float) i / (spine.size() - 1);
            float share = outfit.width() == null ? 1 : outfit.width().between(tailward, Coat.variation(seed));
            spine.set(i, Spine.WIDTH, share * (path.hasEdges() ? 1 : spine.get(i, Spine.WIDTH)));
            for (int lane = 0; outfit.tint() != null && lane < 4; lane++) {
                spine.set(
                        i,
                        Spine.COLOR + lane,
                        spine.get(i, Spine.COLOR + lane) * outfit.tint().at(lane, tailward));
            }
            spine.set(i, Spine.COLOR + 3, Floats.saturate(spine.get(i, Spine.COLOR + 3)));
            spine.set(
                    i,
                    Spine.V,
                    repeat == null
                            ? 1 - tailward
                            : (path.get(0, Polyline.MARK) + metres)
                                    / (outfit.style().startThickness() * repeat));
            spine.set(i, Spine.DISSOLVED, outfit.coat().dissolvedAt(tailward, seed));
        }
        strips.add(spine, outfit.coat(), seed, time - lag, sight, list);
    }

    /** One strip for each running copy of the emitter. */
    void addThreads(Store store, Coat coat, Streamer streamer, Sitter sitter, float time, Sight sight, DrawList list) {
        List<Block> blocks = store.pool().blocks();
        if (order.length < store.pool().size()) {
            order = new long[2 * store.pool().size()];
        }
        int count = 0;
        for (int b = 0; b < blocks.size(); b++) {
            for (int i = 0; i < blocks.get(b).count(); i++) {
                if (store.pool().playbackOf(blocks.get(b), i).visible) {
                    order[count++] = (long) blocks.get(b).row()[i] << 32 | (b * Block.SIZE + i);
                }
            }
        }
        Arrays.sort(order, 0, count);
        spine.clear();
        for (int i = 0; i < count; i++) {
            sitter.load(store, blocks.get((int) order[i] / Block.SIZE), (int) order[i] % Block.SIZE);
            spine.add(position.set(sitter.body.shown), sitter.body.color, sitter.body.scale[0]);
            spine.set(spine.size() - 1, Spine.DISSOLVED, coat.dissolvedAt(sitter.lived, 0));
            if (i + 1 == count || order[i + 1] >> 32 != order[i] >> 32) {
                endThread(coat, streamer, time, sight, list);
            }
        }
    }

    private void endThread(Coat coat, Streamer streamer, float time, Sight sight, DrawList list) {
        spine.smooth(streamer.smoothing());
        float total = spine.measure();
        for (int i = 0; i < spine.size(); i++) {
            // From the emitter's end, which stays put while the far end dies away.
            spine.set(
                    i,
                    Spine.V,
                    1 - (total - spine.get(i, Spine.V)) / Objects.requireNonNullElse(streamer.tileLength(), total));
        }
        strips.add(spine, coat, 0, time, sight, list);
        spine.clear();
    }

    private static @Nullable Float repeatOf(PathStyle style) {
        return style.image() == null ? null : style.image().repeatStretch();
    }
}
