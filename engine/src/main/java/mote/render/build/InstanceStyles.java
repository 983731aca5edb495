package mote.render.build;

import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.render.element.InstanceStyle;
import mote.render.element.ReusedList;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.Deformation;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.InstanceSettings;
import mote.simulation.particle.PlaybackMotion;
import mote.simulation.particle.SimulationContext;
import org.jspecify.annotations.Nullable;

/** Works out the style that each playback is drawn with in a frame. */
final class InstanceStyles {
    private final InstanceStyle style = new InstanceStyle();

    /** The copies of that which this frame has given out. */
    private final ReusedList<InstanceStyle> copies = new ReusedList<>(InstanceStyle::new);

    private CameraView view = new CameraView();
    private int layerMask;
    private float mainExposure;

    void beginFrame(CameraView camera, int layers, Project main) {
        copies.reset();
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

    /** Returns the style of one of that playback's emitters. It is valid for the frame. */
    InstanceStyle of(EffectPlayback playback, Emitter emitter) {
        return copy(playback.hueShiftOf(emitter), null, 0);
    }

    /** Does the same for one whose material reads its instance's parameters or time. */
    InstanceStyle withValuesOf(ParticleStore store, float lagFraction) {
        SimulationContext context = store.context();
        return copy(
                store.playback().hueShiftOf(store.emitter().source()),
                context,
                context.clock.time() - lagFraction * context.step());
    }

    /** Most instances have the same style as the one before, and then share its copy. */
    private InstanceStyle copy(float hueShift, @Nullable SimulationContext parameters, float time) {
        style.hueShift = hueShift;
        style.parameters = parameters;
        style.time = time;
        if (copies.isEmpty() || !style.isSameAs(copies.getLast())) {
            copies.claim().set(style);
        }
        return copies.getLast();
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
