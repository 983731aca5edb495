package mote.simulation.particle;

import mote.base.math.FloatMath;
import mote.base.state.SimulationState;
import mote.simulation.compile.ModuleSpace;
import org.joml.Matrix3fc;

/** The way into each {@link ModuleSpace.Kind} of space, from the one that some particles are simulated in. */
public final class ModuleSpaces implements SimulationState {
    /** For local-space particles whose modules all move with their emitter. It is never changed. */
    public static final ModuleSpaces IDENTITY = new ModuleSpaces();

    private final SpaceMap effect = new SpaceMap();
    private final SpaceMap directions = new SpaceMap();
    private final SpaceMap world = new SpaceMap();

    public SpaceMap get(ModuleSpace.Kind kind) {
        return switch (kind) {
            case EFFECT -> effect;
            case WORLD_DIRECTIONS -> directions;
            case WORLD -> world;
        };
    }

    /** Returns a sum that {@linkplain Prefetch prefetches} those that most steps use. */
    public float prefetch() {
        return directions.scale() + (effect.keepsPoints() ? 1 : 0);
    }

    /** Sets them for world-space particles of an effect. Under an uneven scale, gravity grows as the vertical does. */
    public void set(Transform effectTransform, Deformation deformation) {
        Matrix3fc inverse = deformation.toSimulation();
        effect.set(effectTransform);
        directions.set(
                deformation, effectTransform.scale / FloatMath.length(inverse.m10(), inverse.m11(), inverse.m12()));
        world.set(deformation, 1);
    }

    /** Does the same for an effect that has only moved since. */
    void moveTo(float[] position) {
        effect.setOrigin(position);
    }

    /**
     * Sets them for bodies that are simulated in the local space of a transform, which is then their effect's space.
     *
     * @param outer those for world-space particles
     * @param keepsDirections whether gravity and wind keep the world's directions, instead of turning with it
     */
    public void setWithin(Transform local, ModuleSpaces outer, boolean keepsDirections) {
        effect.set(local);
        world.setWithin(effect, outer.world);
        if (keepsDirections) {
            directions.setWithin(effect, outer.directions);
        } else {
            directions.set(Deformation.NONE, 1);
        }
        effect.set(Deformation.NONE, 1);
    }
}
