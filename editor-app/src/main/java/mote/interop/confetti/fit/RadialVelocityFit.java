package mote.interop.confetti.fit;

import java.util.Optional;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.module.generator.NormalLinearVelocity;
import mote.module.generator.ValueStrength;
import mote.spi.Generator;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Fits particles that fly straight away from one point, or towards it, as from a sphere, a ring or a cone. It is the
 * only link between position and velocity that Confetti can keep, because its normal velocity adds the particle's
 * position.
 */
public record RadialVelocityFit(Vector3fc apex) {
    /** The fraction of the speed that may be sideways. */
    private static final double STRAY = 0.2;
    /** The fraction by which the distance from the apex may vary. Speeds are in proportion to that distance. */
    private static final double DEPTH = 0.15;

    public static Optional<RadialVelocityFit> of(Cohort all) {
        Vector3f place = all.centre(recording -> recording.birth().position());
        Vector3f velocity =
                all.centre(particleRecording -> particleRecording.birth().velocity());
        double spread = all.spread(life -> life.birth().position());
        double rate = all.mean(life -> life.birth()
                        .position()
                        .sub(place, new Vector3f())
                        .dot(life.birth().velocity()))
                / (spread * spread);
        RadialVelocityFit radialFit = new RadialVelocityFit(place.sub(velocity.div((float) rate)));
        double distance = all.mean(life -> radialFit.arm(life).length());
        boolean fits = spread > 1e-3
                && all.mean(life -> Math.abs(radialFit.arm(life).length() - distance)) < DEPTH * distance
                && all.mean(life -> radialFit
                                .arm(life)
                                .mul(radialFit.rate(life))
                                .distance(life.birth().velocity()))
                        < STRAY * all.mean(life -> life.birth().velocity().length())
                && all.spread(life -> radialFit.arm(life).normalize()) > STRAY;
        return fits ? Optional.of(radialFit) : Optional.empty();
    }

    Vector3f arm(ParticleRecording recording) {
        return recording.birth().position().sub(apex, new Vector3f());
    }

    Generator<Vec3> velocity(Cohort cohort) {
        return new ValueStrength(
                new NormalLinearVelocity(0),
                SampledGenerators.numbers(cohort.lives().stream().mapToDouble(this::rate)));
    }

    private float rate(ParticleRecording recording) {
        return arm(recording).dot(recording.birth().velocity()) / arm(recording).lengthSquared();
    }
}
