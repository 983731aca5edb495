package mote.lowering.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mote.force.Directional;
import mote.force.Drag;
import mote.force.Influence;
import mote.force.LinearDrag;
import mote.force.Repulsion;
import mote.force.Revolve;
import mote.force.Turbulence;
import mote.force.Vortex;
import mote.math.Floats;
import mote.project.Asset;
import mote.project.Force;
import mote.schema.Field;
import mote.schema.Records;
import mote.schema.ValueType;
import mote.spi.ForceField;
import mote.spi.Vec3;
import org.joml.Vector3f;

/**
 * An emitter's forces, as far as Confetti has them, in the world's space.
 *
 * @param swirls whether they stand for a rigid turning, and so leave no use for a velocity or a detour
 */
public record Course(List<ForceField> forces, boolean swirls) {
    /** Per second. Confetti caps each drag at 1, so this is also the most copies of one. */
    public static final int STRONGEST_DRAG = 120;
    /** Per second: how quickly a swirl gets its particles going. */
    private static final int GRIP = 8;
    /**
     * Of a swirl's radius. Confetti's falloff is by the distance from a point, which only in a disc is that from the
     * axis.
     */
    private static final double FLAT = 0.3;

    static Course of(Subject subject, List<Birth> births) {
        List<Force> authored = subject.forces(subject.emitter().forceFieldIds()).stream()
                .map(Asset::value)
                .toList();
        Stand stand = subject.standAt(0);
        List<ForceField> placed = authored.stream()
                // White noise leaves no path to follow, so it is kept even if a curve should weaken it.
                .filter(force -> force.applyMode() == Force.Mode.ACCELERATION
                        && (force.strengthOverLife() == null || force.field() instanceof Turbulence))
                .map(force -> subject.isLocal() ? place(force.field(), stand) : force.field())
                .toList();
        Vec3 spin = subject.launch().source().initialMotionState().angularVelocity();
        Stream<Revolve> carousel = Stream.of(new Revolve(Vectors.rounded(stand.place()), spin, spin.length(), 0))
                .filter(_ -> subject.isLocal() && authored.isEmpty());
        return Stream.concat(placed.stream().filter(Revolve.class::isInstance).map(Revolve.class::cast), carousel)
                .flatMap(revolve -> swirl(revolve, births, stand, placed).stream())
                .findFirst()
                .orElseGet(() -> new Course(
                        placed.stream()
                                .flatMap(field -> translate(subject, field).stream())
                                .toList(),
                        false));
    }

    /** Empty if Confetti has nothing that does the same. */
    public static List<ForceField> translate(Subject subject, ForceField field) {
        if (field instanceof Drag(float strength, Vec3 wind) && strength > 0 && strength <= STRONGEST_DRAG) {
            int copies = (int) Math.ceil(strength);
            List<ForceField> parts = new ArrayList<>(
                    Collections.nCopies(copies, new LinearDrag((float) (worn(strength / copies) / Subject.STEP))));
            if (wind.length() > 0) {
                parts.add(new Directional(wind, (float) (wind.length() * worn(strength) / Subject.STEP)));
            }
            return parts;
        }
        return subject.confettiHas(field) ? List.of(field) : List.of();
    }

    /** Whether a change of velocity at birth has the same effect wherever a particle is. */
    boolean isLinear() {
        return forces.stream()
                .allMatch(field ->
                        field instanceof Directional || field instanceof LinearDrag || field instanceof Turbulence);
    }

    /** Per second, of all its linear drags together. */
    double drag() {
        return forces.stream()
                .mapToDouble(field -> field instanceof LinearDrag(float strength) ? Floats.saturate(strength) : 0)
                .sum();
    }

    /** The share of a velocity that a drag takes in one step. */
    private static double worn(double strength) {
        return -StrictMath.expm1(-strength * Subject.STEP);
    }

    private static ForceField place(ForceField field, Stand stand) {
        if (!(field instanceof Record record)) {
            return field;
        }
        Record placed = record;
        for (Field key : ValueType.Struct.of(record.getClass()).fields()) {
            if (key.get(record) instanceof Influence reach) {
                placed = Records.with(
                        placed,
                        key.key(),
                        new Influence(
                                Vectors.rounded(stand.carry(Vectors.of(reach.origin()))),
                                reach.radius() * stand.size(),
                                reach.falloff()));
            } else if (key.get(record) instanceof Vec3 vector) {
                placed = Records.with(
                        placed,
                        key.key(),
                        Vectors.rounded(
                                key.key().equals("origin")
                                        ? stand.carry(Vectors.of(vector))
                                        : Vectors.of(vector).rotate(stand.turn())));
            }
        }
        return (ForceField) placed;
    }

    /**
     * A vortex weakens as 1/d. Take from one without falloff another whose falloff is 1 − d²/R², and what is left grows
     * as d, as rigid turning needs. Against a drag it then holds each particle to the chord of its circle.
     */
    private static Optional<Course> swirl(Revolve revolve, List<Birth> births, Stand stand, List<ForceField> others) {
        Vector3f axis = Vectors.of(revolve.axis()).normalize();
        Vector3f origin = Vectors.of(revolve.origin());
        List<Vector3f> places = births.stream()
                .map(birth ->
                        birth.position().add(stand.place(), new Vector3f()).sub(origin))
                .toList();
        double level = places.stream().mapToDouble(axis::dot).average().orElse(0);
        double radius = places.stream()
                .mapToDouble(place -> place.cross(axis, new Vector3f()).length())
                .average()
                .orElse(0);
        double height = places.stream()
                        .mapToDouble(place -> Math.abs(place.dot(axis) - level))
                        .average()
                        .orElse(0)
                + births.stream()
                        .mapToDouble(birth -> Math.abs(birth.velocity().dot(axis)) * birth.span())
                        .average()
                        .orElse(0);
        if (!(height < FLAT * radius) || others.stream().anyMatch(Directional.class::isInstance)) {
            return Optional.empty();
        }
        double turn = revolve.speed() * Subject.STEP;
        double kept = StrictMath.pow(1 - Subject.STEP, GRIP);
        double reach = 8 * radius
                + Math.max(revolve.outwardSpeed(), 0) * births.getFirst().span();
        double scale = reach * reach / (Subject.STEP * Subject.STEP);
        float onward = (float) ((1 - kept) * StrictMath.sin(turn) * scale);
        float inward = (float) ((1 + kept) * (1 - StrictMath.cos(turn)) * scale);
        Vec3 centre = Vectors.rounded(origin.fma((float) level, axis));
        Influence everywhere = new Influence(centre, 0, Influence.Falloff.CONSTANT);
        List<ForceField> forces = new ArrayList<>(Collections.nCopies(GRIP, new LinearDrag(1)));
        forces.add(new Vortex(everywhere, revolve.axis(), onward, inward));
        forces.add(new Vortex(
                new Influence(centre, Vectors.rounded(reach), Influence.Falloff.LINEAR),
                revolve.axis(),
                -onward,
                -inward));
        if (revolve.outwardSpeed() != 0) {
            // Off centre, as a particle exactly at a repulsion's origin turns NaN.
            Influence beside =
                    new Influence(new Vec3(centre.x() + 0.001f, centre.y(), centre.z()), 0, Influence.Falloff.CONSTANT);
            forces.add(new Repulsion(beside, (float) (revolve.outwardSpeed() * (1 - kept) / Subject.STEP)));
        }
        return Optional.of(new Course(forces, true));
    }
}
