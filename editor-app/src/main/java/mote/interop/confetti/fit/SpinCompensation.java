package mote.interop.confetti.fit;

import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.module.generator.Constant;
import mote.module.generator.RandomRange;
import mote.module.generator.RandomSet;
import mote.spi.Generator;
import mote.spi.Vec3;

/** Raises fast spins by what Confetti loses: in a step h, it turns a spin ω by only 2·atan(ω·h / 2). */
final class SpinCompensation {
    /** In radians. Below this half of a step's turn, the loss is under a ten-thousandth. */
    private static final double NEGLIGIBLE = 0.017;
    /** In radians. Confetti cannot make half a turn in a step, so half of its step's turn stays below π / 2. */
    private static final double MAX_HALF_ANGLE = 1.55;

    private SpinCompensation() {}

    static Generator<Vec3> of(Generator<Vec3> spin) {
        return switch (spin) {
            case Constant<Vec3>(Vec3 value) -> new Constant<>(raised(value));
            case RandomRange<Vec3>(Vec3 min, Vec3 max, long seed) -> new RandomRange<>(raised(min), raised(max), seed);
            case RandomSet<Vec3> set ->
                new RandomSet<>(
                        set.values().stream().map(SpinCompensation::raised).toList(), set.seed());
            default -> spin;
        };
    }

    private static Vec3 raised(Vec3 spin) {
        double halfAngle = spin.length() * AuthoredEmitter.STEP / 2;
        return halfAngle < NEGLIGIBLE
                ? spin
                : spin.times((float) (StrictMath.tan(Math.min(halfAngle, MAX_HALF_ANGLE)) / halfAngle));
    }
}
