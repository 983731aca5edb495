package mote.render.pass;

import java.util.List;
import java.util.stream.IntStream;
import mote.draw.DrawCall;
import mote.draw.PixelFormat;
import mote.draw.Resource;

/**
 * Blurs bright pixels by filtering them down five half-size levels and adding them back up, for bloom or lens flare.
 */
final class BloomPyramid {
    private static final int LEVELS = 5;

    private final DrawListWriter writer;
    private final String kind;
    private final List<String> levelNames;

    /** The kind, {@code bloom} or {@code flare}, names the shader, which has a BRIGHT, a DOWN and an UP variant. */
    BloomPyramid(DrawListWriter writer, String kind) {
        this.writer = writer;
        this.kind = kind;
        levelNames = IntStream.range(0, LEVELS).mapToObj(level -> kind + level).toList();
    }

    /** Returns the blurred light at half size. The background is left out. */
    Resource.Target blur(Resource.Target scene, SceneBackground background, float threshold) {
        Resource.Target bright = writer.target("bright", scene.width(), scene.height(), PixelFormat.R11F_G11F_B10F);
        Resource.Target[] levels = new Resource.Target[LEVELS];
        for (int level = 0; level < LEVELS; level++) {
            levels[level] = writer.target(
                    levelNames.get(level),
                    Math.max(scene.width() >> (level + 1), 1),
                    Math.max(scene.height() >> (level + 1), 1),
                    PixelFormat.R11F_G11F_B10F);
        }
        writer.clear(bright);
        writer.clear(levels[0]);
        DrawCall extraction = writer.screenPass(kind, bright, "BRIGHT", background.variant());
        writer.bind("source", scene);
        background.bind(writer);
        writer.uniforms().put(background.color()).put(threshold);

        int firstFilter = writer.commandCount();
        float aspect = (float) scene.width() / scene.height();
        for (int level = 0; level < LEVELS; level++) {
            writer.screenPass(kind, levels[level], "DOWN", level == 0 ? "FULL_SIZE" : "BLURRED");
            filter(level == 0 ? bright : levels[level - 1], aspect, level);
        }
        for (int level = LEVELS - 1; level > 0; level--) {
            writer.screenPass(kind, levels[level - 1], "UP").blend = GlConstants.ADD;
            filter(levels[level], aspect, level);
        }
        extraction.dependents = writer.commandCount() - firstFilter;
        return levels[0];
    }

    private void filter(Resource.Target source, float aspect, int level) {
        writer.bind("source", source);
        writer.uniforms().put(0, 0, 0, 0).put(1f / source.width(), 1f / source.height(), aspect, 1 << level);
    }
}
