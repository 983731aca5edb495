package mote.simulation.compile;

import java.util.List;
import mote.model.project.Force;
import mote.module.neighbor.NeighborForce;

/**
 * The compiled forces and motion behaviours of an emitter's particles, or of an emitter itself.
 *
 * @param travelMotions those of the motions that count as {@linkplain TravelTracking travel}
 */
public record CompiledMovement(
        List<AppliedForce> forces, List<AppliedMotion> motions, List<AppliedMotion> travelMotions) {
    public boolean isEmpty() {
        return forces.isEmpty() && motions.isEmpty();
    }

    public boolean hasImpulses() {
        for (int i = 0; i < forces.size(); i++) {
            if (forces.get(i).mode() == Force.Mode.IMPULSE) {
                return true;
            }
        }
        return false;
    }

    /** Returns the distance in metres within which its particles affect each other, or 0 if they do not. */
    public float neighborRadius() {
        float neighborRadius = 0;
        for (int i = 0; i < forces.size(); i++) {
            NeighborForce neighborForce = forces.get(i).neighborForce();
            neighborRadius = Math.max(neighborRadius, neighborForce == null ? 0 : neighborForce.range());
        }
        return neighborRadius;
    }
}
