package mote.interop.importer.unity;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.source.Fields;
import mote.model.collision.Collider;
import mote.model.collision.ColliderShape;
import mote.model.collision.GameCollider;
import mote.model.collision.SolidPlane;
import mote.model.project.Force;
import mote.module.force.CurlNoise;
import mote.module.force.Drag;
import mote.module.force.SpeedLimit;
import mote.spi.Vec3;
import org.joml.Vector3d;

/** Imports the modules that move a system's particles, and those that stop them. */
final class UnityMovement {
    private static final double GRAVITY = 9.81;
    private static final List<String> AXES = List.of("x", "y", "z");

    private final UnitySystem system;
    private final UnityPrefab prefab;
    private final EmitterBuilder emitter;
    private final Losses losses;

    UnityMovement(UnitySystem system, UnityPrefab prefab) {
        this.system = system;
        this.prefab = prefab;
        emitter = system.emitter();
        losses = system.losses();
    }

    void apply() {
        double speed = system.speed();
        CurveRange gravity = UnityValues.curve(system.initial(), "gravityModifier", 0);
        emitter.push(
                "Gravity",
                new Vector3d(0, -GRAVITY * speed * speed, 0),
                CurveRange.of(gravity.mean()),
                Force.Mode.ACCELERATION,
                worldSpace());
        if (gravity.changes()) {
            losses.approximated(Impact.MINOR, "a Gravity Modifier curve", "it is its mean");
        }
        system.initial().ignore("gravitySource");
        system.module("Force").ifPresent(module -> {
            addVector("Force", module, system.speedUnit() * speed, Force.Mode.ACCELERATION);
            losses.droppedUnless(module, "randomizePerFrame", 0, Impact.MINOR);
        });
        system.module("Velocity").ifPresent(this::addVelocity);
        system.module("ClampVelocity").ifPresent(this::addLimit);
        system.module("Noise").ifPresent(this::addNoise);
        system.module("Collision").ifPresent(this::addColliders);
        Map.of(
                        "ExternalForces",
                        "External Forces",
                        "Trigger",
                        "Triggers",
                        "LifetimeByEmitterSpeed",
                        "Lifetime by Emitter Speed")
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEachOrdered(name -> system.module(name.getKey()).ifPresent(module -> {
                    module.ignoreAll();
                    losses.dropped(Impact.MINOR, "the module " + name.getValue());
                }));
    }

    /** In local space even gravity would turn with the emitter, unless it is tied to the world. */
    private Force.Space worldSpace() {
        return system.isLocal() ? Force.Space.WORLD : Force.Space.AUTOMATIC;
    }

    /** Adds one force for all the axes that are constant, and one for each of the others. */
    private void addVector(String name, Fields module, double unit, Force.Mode mode) {
        boolean inWorld = module.flag("inWorldSpace", false);
        Force.Space space = inWorld ? worldSpace() : Force.Space.EFFECT;
        Vector3d constant = new Vector3d();
        for (int axis = 0; axis < AXES.size(); axis++) {
            Vector3d own = new Vector3d().setComponent(axis, 1);
            Vector3d direction = inWorld ? own.mul(1, 1, -1) : system.toForceSpace(UnityValues.swapped(own));
            CurveRange strength = UnityValues.curve(module, AXES.get(axis), 0).times(unit);
            if (strength.changes() || strength.isRandom()) {
                emitter.push(name + " " + AXES.get(axis).toUpperCase(Locale.ROOT), direction, strength, mode, space);
            } else {
                constant.fma(strength.peak(), direction);
            }
        }
        emitter.push(name, constant, CurveRange.of(1), mode, space);
    }

    private void addVelocity(Fields module) {
        addVector("Velocity", module, system.speedUnit(), Force.Mode.VELOCITY);
        Vector3d offset = new Vector3d();
        for (int axis = 0; axis < AXES.size(); axis++) {
            offset.setComponent(
                    axis,
                    UnityValues.curve(module, "orbitalOffset" + "XYZ".charAt(axis), 0)
                            .mean()
                            .mean());
        }
        Vec3 center = vec(system.toForceSpace(UnityValues.swapped(offset))
                .mul(system.scale())
                .add(system.origin()));
        for (int axis = 0; axis < AXES.size(); axis++) {
            // A change of handedness reverses every turn.
            Vector3d about = system.toForceSpace(UnityValues.swapped(new Vector3d().setComponent(axis, 1)));
            emitter.orbit(
                    center,
                    vec(about),
                    UnityValues.curve(module, "orbital" + "XYZ".charAt(axis), 0).times(-system.speed()));
        }
        emitter.pushFrom(
                "Radial velocity",
                center,
                UnityValues.curve(module, "radial", 0).times(system.speedUnit()),
                Force.Mode.VELOCITY);
        CurveRange modifier = UnityValues.curve(module, "speedModifier", 1);
        if (!modifier.plus(-1).isZero()) {
            emitter.set("speedOverLife", modifier.curve());
            losses.approximated(
                    Impact.SLIGHT,
                    "Speed Modifier",
                    "it scales the particles' own velocity, and not what Velocity over Lifetime adds");
        }
    }

    private void addLimit(Fields module) {
        boolean isPerAxis = module.flag("separateAxis", false);
        List<CurveRange> limits = (isPerAxis ? AXES : List.of("magnitude"))
                .stream().map(key -> UnityValues.curve(module, key, 1)).toList();
        double limit = limits.stream()
                        .mapToDouble(each -> Math.abs(each.mean().mean()))
                        .max()
                        .orElseThrow()
                * system.speedUnit();
        // Dampen is the part of the excess that goes in a thirtieth of a second, which is two steps.
        double dampen = 1 - Math.pow(1 - Math.clamp(module.number("dampen", 0), 0, 1), system.speed() / 2);
        if (tidy(dampen) > 0) {
            emitter.force(
                    "Velocity limit",
                    new Force(
                            new SpeedLimit(0, tidy(limit)),
                            Force.Mode.ACCELERATION,
                            dampen < 1 ? CurveRange.of(dampen).curve() : null,
                            Force.Space.AUTOMATIC));
            if (isPerAxis || limits.getFirst().changes() || limits.getFirst().isRandom()) {
                losses.approximated(Impact.MINOR, "Limit Velocity", "it is one limit on the speed, at its mean");
            }
        }
        CurveRange drag = UnityValues.curve(module, "drag", 0).times(system.speed());
        double size = UnityValues.curve(system.initial(), "startSize", 1).mean().mean();
        double speed = Math.abs(
                UnityValues.curve(system.initial(), "startSpeed", 5).mean().mean());
        boolean bySize = module.flag("multiplyDragByParticleSize", true);
        boolean bySpeed = module.flag("multiplyDragByParticleVelocity", true);
        drag = drag.times((bySize ? Math.PI * size * size / 4 : 1) * (bySpeed ? speed / 2 : 1));
        emitter.force(
                "Drag",
                drag,
                Force.Mode.ACCELERATION,
                Force.Space.AUTOMATIC,
                peak -> new Drag(Math.abs(peak), Vec3.ZERO));
        if (!drag.isZero() && (bySize || bySpeed)) {
            losses.approximated(Impact.SLIGHT, "Drag by size or speed", "all particles have that of a typical one");
        }
        module.ignore("[xyz]|magnitude|inWorldSpace");
    }

    private void addNoise(Fields module) {
        CurveRange strength = UnityValues.curve(module, "strength", 1);
        if (module.flag("separateAxes", false)) {
            strength = Stream.of(
                            strength,
                            UnityValues.curve(module, "strengthY", 1),
                            UnityValues.curve(module, "strengthZ", 1))
                    .max(Comparator.comparingDouble(each -> Math.abs(each.peak())))
                    .orElseThrow();
            losses.approximated(Impact.MINOR, "Noise with separate axes", "it is as strong along all of them");
        }
        double frequency = Math.max(module.number("frequency", 0.5), 1e-4);
        double scroll = UnityValues.curve(module, "scrollSpeed", 0).mean().mean() * system.speedUnit();
        double amount = UnityValues.curve(module, "positionAmount", 1).mean().mean()
                * (module.flag("damping", true) ? 1 : frequency);
        int octaves = Math.clamp(module.integer("octaves", 1), 1, 6);
        emitter.force(
                "Noise",
                strength.times(amount * system.speedUnit()),
                Force.Mode.VELOCITY,
                Force.Space.AUTOMATIC,
                peak -> new CurlNoise(peak, tidy(frequency / system.scale()), octaves, vec(0, scroll, 0), 0));
        losses.approximated(Impact.MINOR, "Noise", "it is Mote's curl noise, of the same strength and frequency");
        losses.droppedUnless(module, "remapEnabled", 0, Impact.SLIGHT);
        Stream.of("rotationAmount", "sizeAmount")
                .filter(key -> !UnityValues.curve(module, key, 0).isZero())
                .forEachOrdered(key -> losses.dropped(Impact.MINOR, module.nameOf(key)));
        module.ignore("strength[YZ]|remap[YZ]?|quality|octave(Multiplier|Scale)");
    }

    private void addColliders(Fields module) {
        boolean kills =
                UnityValues.curve(module, "m_EnergyLossOnCollision", 0).mean().mean() >= 1;
        double kept =
                1 - Math.clamp(UnityValues.curve(module, "m_Dampen", 0).mean().mean(), 0, 1);
        BiConsumer<String, ColliderShape> add = (name, shape) -> emitter.collider(
                name,
                ProjectBuilder.create(
                        Collider.class,
                        Map.of(
                                "solid", shape,
                                "response", kills ? Collider.Response.KILL : Collider.Response.BOUNCE,
                                "restitution",
                                        tidy(Math.clamp(
                                                UnityValues.curve(module, "m_Bounce", 1)
                                                                .mean()
                                                                .mean()
                                                        * kept,
                                                0,
                                                1)),
                                "friction", tidy(1 - kept),
                                "particleSize", tidy(Math.abs(module.number("radiusScale", 1))))));
        if (module.integer("type", 0) == 0) {
            Stream.concat(
                            module.parts("m_Planes").stream(),
                            IntStream.range(0, 6).mapToObj(i -> module.part("plane" + i)))
                    .flatMap(reference -> system.source().follow(reference).stream())
                    .forEachOrdered(plane -> add.accept(prefab.nameOf(plane), planeAt(prefab.transform(plane))));
        } else {
            add.accept("World", new GameCollider());
        }
        losses.approximated(
                Impact.MINOR,
                "Collision",
                "Dampen is friction, a Lifetime Loss below 1 does nothing, and the world is what the game supplies");
        losses.droppedUnless(module, "minKillSpeed", 0, Impact.MINOR);
        losses.droppedUnless(module, "colliderForce", 0, Impact.SLIGHT);
        module.ignore(
                "m_(Planes|Bounce)|plane\\d|radiusScale|collisionMode|collisionMessages|multiplyColliderForce.*|maxKillSpeed"
                        + "|collidesWith.*|maxCollisionShapes|quality|voxelSize|interiorCollisions");
    }

    private SolidPlane planeAt(NodeTransform plane) {
        Vector3d point = new Vector3d(plane.position());
        Vector3d normal = plane.rotation().transform(new Vector3d(0, 1, 0));
        if (system.isLocal()) {
            system.launch()
                    .rotation()
                    .transformInverse(point.sub(system.launch().position()));
            system.launch().rotation().transformInverse(normal);
        }
        return new SolidPlane(vec(point), vec(normal));
    }
}
