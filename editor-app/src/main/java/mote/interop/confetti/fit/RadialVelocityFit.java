package mote.interop.confetti.fit;

import java.util.Optional;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.module.generator.NormalVelocity;
import mote.module.generator.VectorTimesStrength;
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
    private static final double MAX_SIDEWAYS = 0.2;
    /** The fraction by which the distance from the apex may vary. Speeds are in proportion to that distance. */
    private static final double MAX_DISTANCE_SPREAD = 0.15;

    public static Optional<RadialVelocityFit> of(Cohort all) {
        Vector3f place = all.centre(recording -> recording.spawnState().position());
        Vector3f velocity = all.centre(recording -> recording.spawnState().velocity());
        double spread = all.spread(recording -> recording.spawnState().position());
        double rate = all.mean(recording -> recording
                        .spawnState()
                        .position()
                        .sub(place, new Vector3f())
                        .dot(recording.spawnState().velocity()))
                / (spread * spread);
        RadialVelocityFit radialFit = new RadialVelocityFit(place.sub(velocity.div((float) rate)));
        double distance = all.mean(recording -> radialFit.fromApex(recording).length());
        boolean fits = spread > 1e-3
                && all.mean(recording -> Math.abs(radialFit.fromApex(recording).length() - distance))
                        < MAX_DISTANCE_SPREAD * distance
                && all.mean(recording -> radialFit
                                .fromApex(recording)
                                .mul(radialFit.rate(recording))
                                .distance(recording.spawnState().velocity()))
                        < MAX_SIDEWAYS
                                * all.mean(recording ->
                                        recording.spawnState().velocity().length())
                && all.spread(recording -> radialFit.fromApex(recording).normalize()) > MAX_SIDEWAYS;
        return fits ? Optional.of(radialFit) : Optional.empty();
    }

    Vector3f fromApex(ParticleRecording recording) {
        return recording.spawnState().position().sub(apex, new Vector3f());
    }

    Generator<Vec3> velocity(Cohort cohort) {
        return new VectorTimesStrength(
                new NormalVelocity(0),
                SampledGenerators.numbers(cohort.recordings().stream().mapToDouble(this::rate)));
    }

    private float rate(ParticleRecording recording) {
        return fromApex(recording).dot(recording.spawnState().velocity())
                / fromApex(recording).lengthSquared();
    }
}
