package mote.bake;

import mote.gl.render.FrameSettings;
import mote.gl.render.MatteSettings;
import mote.gl.render.ViewBackground;
import mote.model.project.PostProcessing;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;

/**
 * What a bake's frames show, once it has been framed.
 *
 * @param feather the fraction of the frame's shorter side over which the image fades out towards each edge
 */
record BakeView(Viewpoint camera, int width, int height, float feather) {
    /** Streaks cross the whole frame, and would show as a box if they faded only where the rest does. */
    private static final float FLARE_FEATHER = 0.5f;

    private static final int MULTISAMPLING = 4;

    /** The view in which the effect has turned anticlockwise, as seen from above, by a fraction of a full turn. */
    BakeView turned(double fraction) {
        if (fraction == 0) {
            return this;
        }
        double angle = -2 * Math.PI * fraction;
        Viewpoint moved = new Viewpoint(
                rotated(camera.position(), angle),
                rotated(camera.target(), angle),
                camera.fieldOfView(),
                camera.orthographic());
        return new BakeView(moved, width, height, feather);
    }

    FrameSettings frameSettings(BakeSettings settings, PostProcessing look) {
        if (settings.isPixelArt()) {
            return trialSettings(look);
        }
        return new FrameSettings(
                width, height, settings.supersampling() == 1 ? MULTISAMPLING : 0, camera, look, ViewBackground.BLACK);
    }

    /** With no multisampling, bloom or flare. */
    FrameSettings trialSettings(PostProcessing look) {
        return new FrameSettings(width, height, 0, camera, look.withoutGlow(), ViewBackground.BLACK);
    }

    MatteSettings matte(BakeSettings settings, MatteSettings.Content content) {
        return new MatteSettings(
                content,
                settings.supersampling(),
                feather > 0 ? FLARE_FEATHER : 0,
                settings.depth() != BitDepth.HALF_FLOAT);
    }

    private static Vec3 rotated(Vec3 point, double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        return new Vec3(
                (float) (cos * point.x() + sin * point.z()), point.y(), (float) (cos * point.z() - sin * point.x()));
    }
}
