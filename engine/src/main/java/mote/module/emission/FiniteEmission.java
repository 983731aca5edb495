package mote.module.emission;

import java.util.List;
import mote.spi.EmissionPattern;

/** A pattern that spawns only so many particles in a run or a loop cycle, however long that lasts. */
public interface FiniteEmission extends EmissionPattern {
    /** Returns the seconds from its start by which it has spawned them all. */
    double endTime();

    /** Returns the same for any pattern, or infinity if it goes on. */
    static double endTimeOf(EmissionPattern pattern) {
        return switch (pattern) {
            case FiniteEmission finite -> finite.endTime();
            case CombinedEmission(List<EmissionPattern> parts) ->
                parts.stream().mapToDouble(FiniteEmission::endTimeOf).max().orElse(0);
            default -> Double.POSITIVE_INFINITY;
        };
    }
}
