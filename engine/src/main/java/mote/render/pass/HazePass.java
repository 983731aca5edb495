package mote.render.pass;

import java.util.List;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.draw.Viewport;

/**
 * One pass of heat haze. Offsets are summed before they are applied, so that overlapping particles do not cut into each
 * other.
 */
final class HazePass {
    private static final ShaderLibrary.ProgramKey PLAIN = new ShaderLibrary.ProgramKey("screen", "distort", List.of());
    private static final ShaderLibrary.ProgramKey WITH_DEPTH =
            new ShaderLibrary.ProgramKey("screen", "distort", List.of("DEPTH"));

    /** What the particles add their offsets to. */
    final Resource.Target offsets;

    private final DrawListWriter writer;
    private final SceneTarget scene;

    HazePass(DrawListWriter writer, SceneTarget scene) {
        this.writer = writer;
        this.scene = scene;
        offsets = scene.aligned("haze", PixelFormat.RGBA16F, null);
        writer.clear(offsets);
    }

    static void prepare(DrawListWriter writer, Object owner) {
        writer.load(PLAIN, owner);
        writer.load(WITH_DEPTH, owner);
    }

    /** Shifts what has been drawn so far. */
    void apply(SceneCamera camera) {
        Resource.Target behind = scene.copyColor("behind");
        Resource.Target depth = scene.canCopyDepth() ? scene.copyDepth() : null;
        Viewport area = scene.viewport();
        writer.draw(writer.program(depth == null ? PLAIN : WITH_DEPTH), scene.target, area);
        writer.bind("behind", behind);
        writer.bind("offsets", offsets);
        if (depth != null) {
            writer.bind("sceneDepth", depth);
        }
        camera.writeProjection(writer.uniforms())
                .put(area.x(), area.y(), area.x() + area.width(), area.y() + area.height())
                .put(Boolean.compare(scene.encodesGamma(), scene.copyIsEncoded()));
    }
}
