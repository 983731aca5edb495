package mote.gl.render;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.Srgb;
import mote.render.pass.DrawListWriter;
import mote.render.pass.SceneBackground;
import mote.render.pass.SceneCamera;
import mote.render.pass.SceneTarget;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.joml.Matrix4f;

/**
 * The ground grid, in colours that stand out from the background. In a level orthographic view, where the ground is a
 * line, the grid is drawn upright.
 */
record GroundGrid(Vec3 minor, Vec3 major, Vec3 xAxis, Vec3 yAxis, Vec3 zAxis) {
    static GroundGrid of(FrameSettings frameSettings) {
        Rgba background = frameSettings.environment().background();
        boolean dark = 0.2126f * background.r() + 0.7152f * background.g() + 0.0722f * background.b() < 0.2f;
        Rgba lineColor = dark ? Rgba.WHITE : new Rgba(0, 0, 0, 1);
        return new GroundGrid(
                tint(frameSettings, lineColor, 0.13),
                tint(frameSettings, lineColor, 0.26),
                tint(frameSettings, new Rgba(0.8f, 0.07f, 0.08f, 1), 0.7),
                tint(frameSettings, new Rgba(0.15f, 0.5f, 0.04f, 1), 0.7),
                tint(frameSettings, new Rgba(0.05f, 0.22f, 0.9f, 1), 0.7));
    }

    /** The largest amount by which any channel of any line exceeds the background, in exposed light. */
    float peakAbove(Vec3 background) {
        float peak = 0;
        for (Vec3 line : List.of(minor, major, xAxis, yAxis, zAxis)) {
            peak = Math.max(peak, line.x() - background.x());
            peak = Math.max(peak, Math.max(line.y() - background.y(), line.z() - background.z()));
        }
        return peak;
    }

    /** Draws onto a target that holds only the background. */
    void draw(DrawListWriter writer, SceneTarget scene, SceneCamera cameraMatrices, SceneBackground background) {
        Matrix4f camera = cameraMatrices.view().invertAffine(new Matrix4f());
        List<String> variant = new ArrayList<>(List.of(background.variant()));
        boolean orthographic = cameraMatrices.projection().m23() == 0;
        boolean wall = orthographic && Math.abs(camera.m21()) < 1e-3f;
        if (orthographic) {
            variant.add("ORTHOGRAPHIC");
        }
        if (wall) {
            variant.add("WALL");
        }
        scene.screenPass("grid", "grid", variant.toArray(String[]::new));
        background.bind(writer);
        writer.uniforms()
                .put(camera)
                .put(background.color())
                .put(minor)
                .put(major)
                .put(wall && Math.abs(camera.m20()) > Math.abs(camera.m22()) ? zAxis : xAxis)
                .put(wall ? yAxis : zAxis)
                .put(
                        1 / cameraMatrices.projection().m00(),
                        1 / cameraMatrices.projection().m11());
    }

    private static Vec3 tint(FrameSettings frameSettings, Rgba lineColor, double amount) {
        Rgba background = frameSettings.environment().background();
        Rgba shown = new Rgba(
                mix(background.r(), lineColor.r(), amount),
                mix(background.g(), lineColor.g(), amount),
                mix(background.b(), lineColor.b(), amount),
                1);
        return ToneCurves.lightShownAs(shown, frameSettings.postProcessing().toneMapper());
    }

    /** Mixed as sRGB, in which equal steps look equal on any background. */
    private static float mix(float from, float to, double amount) {
        return (float) Srgb.decode((1 - amount) * Srgb.encode(Math.min(from, 1)) + amount * Srgb.encode(to));
    }
}
