package mote.lowering.fit;

import java.util.Optional;
import mote.generator.NormalLinearVelocity;
import mote.generator.ValueStrength;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.spi.Generator;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Particles that fly straight away from one point, or towards it, as from a sphere, a ring or a cone. It is the one tie
 * between place and velocity that Confetti can keep, because its normal velocity adds the particle's place.
 */
public record Fan(Vector3fc apex) {
    /** Of the speed, how much may be sideways. */
    private static final double STRAY = 0.2;
    /** Of the distance from the apex, how much it may vary. Speeds are in proportion to it. */
    private static final double DEPTH = 0.15;

    public static Optional<Fan> of(Cohort all) {
        Vector3f place = all.centre(life -> life.birth().position());
        Vector3f velocity = all.centre(life -> life.birth().velocity());
        double spread = all.spread(life -> life.birth().position());
        double rate = all.mean(life -> life.birth()
                        .position()
                        .sub(place, new Vector3f())
                        .dot(life.birth().velocity()))
                / (spread * spread);
        Fan fan = new Fan(place.sub(velocity.div((float) rate)));
        double distance = all.mean(life -> fan.arm(life).length());
        boolean fits = spread > 1e-3
                && all.mean(life -> Math.abs(fan.arm(life).length() - distance)) < DEPTH * distance
                && all.mean(life -> fan.arm(life)
                                .mul(fan.rate(life))
                                .distance(life.birth().velocity()))
                        < STRAY * all.mean(life -> life.birth().velocity().length())
                && all.spread(life -> fan.arm(life).normalize()) > STRAY;
        return fits ? Optional.of(fan) : Optional.empty();
    }

    Vector3f arm(Life life) {
        return life.birth().position().sub(apex, new Vector3f());
    }

    Generator<Vec3> velocity(Cohort cohort) {
        return new ValueStrength(
                new NormalLinearVelocity(0),
                Picks.numbers(cohort.lives().stream().mapToDouble(this::rate)));
    }

    private float rate(Life life) {
        return arm(life).dot(life.birth().velocity()) / arm(life).lengthSquared();
    }
}
