package mote.interop.confetti.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.math.FloatMath;
import mote.kernel.schema.Field;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.Force;
import mote.module.force.DirectionalForce;
import mote.module.force.Drag;
import mote.module.force.FieldFalloff;
import mote.module.force.LinearDrag;
import mote.module.force.Repulsion;
import mote.module.force.Revolve;
import mote.module.force.Turbulence;
import mote.module.force.Vortex;
import mote.simulation.compile.ModuleSpace;
import mote.spi.ForceField;
import mote.spi.Vec3;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The forces of an emitter that Confetti has, in world space.
 *
 * @param swirls whether they imitate a rigid rotation, which overrides any initial velocity or detour
 */
public record ConfettiForces(List<ForceField> forces, boolean swirls) {
    /** Per second. Confetti caps each drag at 1, so this is also the most copies of one. */
    public static final int MAX_DRAG = 120;
    /** The drag, per second, that brings a swirl's particles up to speed. */
    private static final int SWIRL_DRAG = 8;
    /**
     * As a fraction of a swirl's radius. Confetti's falloff uses the distance from a point, which equals that from the
     * axis only in a disc.
     */
    private static final double MAX_SWIRL_HEIGHT = 0.3;

    static ConfettiForces of(AuthoredEmitter source, List<ParticleSpawnState> spawnStates) {
        List<Force> authored = source.forces(source.emitter().forceFieldIds()).stream()
                .map(Asset::value)
                .toList();
        EmitterPlacement placement = source.placementAt(0);
        List<ForceField> placed = authored.stream()
                // White noise leaves no path to follow, so it is kept even if a curve should weaken it.
                .filter(force -> force.applyMode() == Force.Mode.ACCELERATION
                        && (force.strengthOverLife() == null || force.field() instanceof Turbulence))
                .map(force -> (ForceField) transformed(force.field(), spaceOf(force, source)))
                .toList();
        Vec3 spin = source.launch().source().initialMotionState().angularVelocity();
        Stream<Revolve> emitterSpin = Stream.of(
                        new Revolve(JomlConversions.rounded(placement.place()), spin, spin.length(), 0))
                .filter(_ -> source.isLocal() && authored.isEmpty());
        return Stream.concat(placed.stream().filter(Revolve.class::isInstance).map(Revolve.class::cast), emitterSpin)
                .flatMap(revolve -> swirl(revolve, spawnStates, placement, placed).stream())
                .findFirst()
                .orElseGet(() -> new ConfettiForces(
                        placed.stream()
                                .flatMap(field -> translate(source, field).stream())
                                .toList(),
                        false));
    }

    /** Empty if Confetti has nothing that does the same. */
    public static List<ForceField> translate(AuthoredEmitter source, ForceField field) {
        if (field instanceof Drag(float strength, Vec3 wind) && strength > 0 && strength <= MAX_DRAG) {
            int copies = (int) Math.ceil(strength);
            List<ForceField> parts = new ArrayList<>(Collections.nCopies(
                    copies, new LinearDrag((float) (lossPerStep(strength / copies) / AuthoredEmitter.STEP))));
            if (wind.length() > 0) {
                parts.add(new DirectionalForce(
                        wind, (float) (wind.length() * lossPerStep(strength) / AuthoredEmitter.STEP)));
            }
            return parts;
        }
        return source.confettiHas(field) ? List.of(field) : List.of();
    }

    /** Whether a change of initial velocity has the same effect wherever a particle is. */
    boolean isLinear() {
        return forces.stream()
                .allMatch(field -> field instanceof DirectionalForce
                        || field instanceof LinearDrag
                        || field instanceof Turbulence);
    }

    /** The sum of its linear drags, per second. */
    double drag() {
        return forces.stream()
                .mapToDouble(field -> field instanceof LinearDrag(float strength) ? FloatMath.saturate(strength) : 0)
                .sum();
    }

    /** The fraction of a velocity that a drag removes in one step. */
    private static double lossPerStep(double strength) {
        return -StrictMath.expm1(-strength * AuthoredEmitter.STEP);
    }

    /** Returns the transform of the space that a force is given in. */
    private static EmitterPlacement spaceOf(Force force, AuthoredEmitter source) {
        EmitterPlacement effect = source.isLocal() ? source.placementAt(0) : source.effectPlacement();
        return switch (ModuleSpace.Kind.of(force)) {
            case EFFECT -> effect;
            case WORLD_DIRECTIONS ->
                source.isLocal() ? effect : new EmitterPlacement(new Vector3f(), new Quaternionf(), effect.size());
            case WORLD -> EmitterPlacement.IDENTITY;
        };
    }

    /** Returns a force, or a part of one, in the world. The unit of each key tells how that is transformed. */
    private static Object transformed(Object part, EmitterPlacement placement) {
        if (!(part instanceof Record record)
                || (placement.isTranslation() && placement.place().length() == 0)) {
            return part;
        }
        Record placed = record;
        for (Field key : ValueType.Struct.of(record.getClass()).fields()) {
            float scale = switch (key.unit()) {
                case "m", "m/s", "m/s²" -> placement.size();
                case "1/m" -> placement.size() == 0 ? 1 : 1 / placement.size();
                default -> 1;
            };
            placed = RecordCopies.with(
                    placed,
                    key.key(),
                    switch (key.get(record)) {
                        case FieldFalloff falloff -> transformed(falloff, placement);
                        // A vortex's strengths are those at 1 m, and fall with the distance. Its core cannot be scaled,
                        // and is left to a detour.
                        case Float number when part instanceof Vortex -> number * scale * scale;
                        case Float number -> number * scale;
                        case Vec3 point
                        when key.unit().equals("m") ->
                            JomlConversions.rounded(placement.transformPoint(JomlConversions.of(point)));
                        case Vec3 vector ->
                            JomlConversions.rounded(JomlConversions.of(vector)
                                    .rotate(placement.turn())
                                    .mul(scale));
                        case null, default -> key.get(record);
                    });
        }
        return placed;
    }

    /**
     * A vortex weakens as 1/d. Subtract from one without falloff another whose falloff is 1 − d²/R², and the rest grows
     * as d, as a rigid rotation needs. Against a drag it then holds each particle to the chord of its circle.
     */
    private static Optional<ConfettiForces> swirl(
            Revolve revolve,
            List<ParticleSpawnState> spawnStates,
            EmitterPlacement placement,
            List<ForceField> others) {
        Vector3f axis = JomlConversions.of(revolve.axis()).normalize();
        Vector3f origin = JomlConversions.of(revolve.origin());
        List<Vector3f> places = spawnStates.stream()
                .map(spawnState -> spawnState
                        .position()
                        .add(placement.place(), new Vector3f())
                        .sub(origin))
                .toList();
        double level = places.stream().mapToDouble(axis::dot).average().orElse(0);
        double radius = places.stream()
                .mapToDouble(
                        transformed -> transformed.cross(axis, new Vector3f()).length())
                .average()
                .orElse(0);
        double height = places.stream()
                        .mapToDouble(position -> Math.abs(position.dot(axis) - level))
                        .average()
                        .orElse(0)
                + spawnStates.stream()
                        .mapToDouble(spawn -> Math.abs(spawn.velocity().dot(axis)) * spawn.span())
                        .average()
                        .orElse(0);
        if (!(height < MAX_SWIRL_HEIGHT * radius) || others.stream().anyMatch(DirectionalForce.class::isInstance)) {
            return Optional.empty();
        }
        double turn = revolve.speed() * AuthoredEmitter.STEP;
        double kept = StrictMath.pow(1 - AuthoredEmitter.STEP, SWIRL_DRAG);
        double reach = 8 * radius
                + Math.max(revolve.outwardSpeed(), 0) * spawnStates.getFirst().span();
        double scale = reach * reach / (AuthoredEmitter.STEP * AuthoredEmitter.STEP);
        float tangential = (float) ((1 - kept) * StrictMath.sin(turn) * scale);
        float inward = (float) ((1 + kept) * (1 - StrictMath.cos(turn)) * scale);
        Vec3 centre = JomlConversions.rounded(origin.fma((float) level, axis));
        FieldFalloff noFalloff = new FieldFalloff(centre, 0, FieldFalloff.Falloff.CONSTANT);
        List<ForceField> forces = new ArrayList<>(Collections.nCopies(SWIRL_DRAG, new LinearDrag(1)));
        forces.add(new Vortex(noFalloff, revolve.axis(), tangential, inward));
        forces.add(new Vortex(
                new FieldFalloff(centre, JomlConversions.rounded(reach), FieldFalloff.Falloff.LINEAR),
                revolve.axis(),
                -tangential,
                -inward));
        if (revolve.outwardSpeed() != 0) {
            // Off centre, as a particle exactly at a repulsion's origin turns NaN.
            FieldFalloff offCenter = new FieldFalloff(
                    new Vec3(centre.x() + 0.001f, centre.y(), centre.z()), 0, FieldFalloff.Falloff.CONSTANT);
            forces.add(new Repulsion(offCenter, (float) (revolve.outwardSpeed() * (1 - kept) / AuthoredEmitter.STEP)));
        }
        return Optional.of(new ConfettiForces(forces, true));
    }
}
