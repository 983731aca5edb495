package mote.simulation.dialect.mote;

import mote.base.state.SimulationState;
import mote.simulation.compile.ParentTransforms;
import mote.simulation.particle.ModuleSpaces;
import mote.simulation.particle.PlaybackMotion;
import mote.simulation.particle.Transform;
import org.jspecify.annotations.Nullable;

/** The spaces of one emitter instance's modules. Most instances use their playback's, and keep none of their own. */
final class EmitterSpaces implements SimulationState {
    private static final Transform UNPLACED = new Transform();

    /** The transform of the effect that it belongs to, which may be a nested one. */
    Transform effect = UNPLACED;

    /** For its particles. */
    ModuleSpaces particles = ModuleSpaces.IDENTITY;

    private @Nullable AnimatedTransform nested;
    private @Nullable ModuleSpaces own;

    /** Updates them for an instance whose transform is up to date. */
    void update(EmitterInstance instance) {
        ParentTransforms enclosing = instance.enclosing;
        PlaybackMotion motion = instance.store.motion;
        effect = enclosing.isNested() ? nestedTransform(enclosing, instance.playbackTime(), motion) : motion.transform;
        ModuleSpaces shared = instance.store.sharedSpaces;
        if (shared != null) {
            particles = shared;
        } else if (instance.store.isLocal()) {
            own().setWithin(instance.motion().transform, motion.spaces, false);
        } else if (enclosing.isNested()) {
            own().set(effect, motion.deformation());
        } else {
            particles = motion.spaces;
        }
    }

    private Transform nestedTransform(ParentTransforms enclosing, double time, PlaybackMotion motion) {
        nested = nested == null ? new AnimatedTransform() : nested;
        nested.reset();
        nested.applyNestedEffects(enclosing, time);
        motion.transform.applyToChild(nested);
        return nested;
    }

    /** Switches its particles to spaces of its own, and returns them. */
    private ModuleSpaces own() {
        own = own == null ? new ModuleSpaces() : own;
        particles = own;
        return own;
    }
}
