package mote.compile;

import java.util.List;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;

/** The compiled forces and motion behaviours of an emitter's particles, or of an emitter itself. */
public record Movement(List<ForceField.Kernel> forces, List<MotionBehavior.Kernel> motions) {}
