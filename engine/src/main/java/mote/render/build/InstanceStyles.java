package mote.render.build;

import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.render.element.InstanceStyle;
import mote.simulation.particle.Deformation;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.InstanceSettings;
import mote.simulation.particle.PlaybackMotion;
import org.jspecify.annotations.Nullable;

/** Works out the style that each playback is drawn with in a frame. */
final class InstanceStyles {
    private final InstanceStyle style = new InstanceStyle();
    private CameraView view = new CameraView();
    private int layerMask;
    private float mainExposure;

    void beginFrame(CameraView camera, int layers, Project main) {
        view = camera;
        layerMask = layers;
        mainExposure = main.look().exposure();
    }

    boolean isShown(InstanceSettings instance) {
        return instance.isShownIn(layerMask);
    }

    /** Starts on a playback of a project, and returns the camera in the space of its particles. */
    CameraView begin(EffectPlayback playback, Project project) {
        float exposure = project.look().exposure();
        System.arraycopy(playback.settings.tint, 0, style.tint, 0, 4);
        style.exposure = exposure == mainExposure || mainExposure == 0 ? 1 : exposure / mainExposure;
        style.scale = playback.motion.destination().scale;
        style.deformation = deformationOf(playback.motion, project);
        return view.in(style);
    }

    /** Returns the style of one of that playback's emitters. It is valid until the next call. */
    InstanceStyle of(EffectPlayback playback, Emitter emitter) {
        style.hueShift = playback.hueShiftOf(emitter);
        style.parameters = null;
        style.time = 0;
        return style;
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
