package mote.compile;

import java.util.List;
import mote.crowd.Social;
import mote.spi.MotionBehavior;

/** The compiled forces and motion behaviours of an emitter's particles, or of an emitter itself. */
public record Movement(List<AppliedForce> forces, List<MotionBehavior.Kernel> motions) {
    public boolean isEmpty() {
        return forces.isEmpty() && motions.isEmpty();
    }

    /** Metres within which its particles affect each other; 0 if they do not. */
    public float reach() {
        float reach = 0;
        for (int i = 0; i < forces.size(); i++) {
            Social social = forces.get(i).social();
            reach = Math.max(reach, social == null ? 0 : social.reach());
        }
        return reach;
    }
}
