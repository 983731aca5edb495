package mote.render.build;

import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.render.element.InstanceStyle;
import mote.simulation.particle.Deformation;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.PlaybackMotion;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/** Works out, for one frame, the style that each playback is drawn with. */
final class InstanceStyles {
    private final CameraView view;
    private final int layerMask;
    private final float mainExposure;

    InstanceStyles(CameraView view, int layerMask, Project main) {
        this.view = view;
        this.layerMask = layerMask;
        mainExposure = main.look().exposure();
    }

    boolean isShown(EffectPlayback playback) {
        return playback.settings.isShownIn(layerMask);
    }

    /** Returns the style of one of its emitters. The project is the one that it plays in. */
    InstanceStyle of(EffectPlayback playback, Emitter emitter, Project project) {
        float[] tint = playback.settings.tint;
        float exposure = project.look().exposure();
        return new InstanceStyle(
                playback.hueShiftOf(emitter),
                new Rgba(tint[0], tint[1], tint[2], tint[3]),
                exposure == mainExposure || mainExposure == 0 ? 1 : exposure / mainExposure,
                playback.motion.destination().scale,
                deformationOf(playback.motion, project));
    }

    private InstanceStyle.@Nullable ViewDeformation deformationOf(PlaybackMotion motion, Project project) {
        Deformation deformation = motion.deformation();
        if (deformation.isNone()) {
            return null;
        }
        float[] up = {0, 1, 0};
        Quaternions.rotate(motion.destination().rotation, up);
        deformation.apply(up);
        // In a 2D project the sprites have been rolled over with their instance already.
        return view.deform(
                deformation,
                deformation.mirrors()
                        && project.plane() == null
                        && view.up.dot(up[0], up[1], up[2]) < -0.5f * FloatMath.length(up[0], up[1], up[2]));
    }
}
