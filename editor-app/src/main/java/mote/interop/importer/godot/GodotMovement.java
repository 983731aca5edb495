package mote.interop.importer.godot;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import mote.base.json.JsonWriter;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.build.Range;
import mote.interop.importer.source.Fields;
import mote.model.collision.Collider;
import mote.model.collision.ColliderShape;
import mote.model.collision.SolidBox;
import mote.model.collision.SolidSphere;
import mote.model.project.Force;
import mote.module.force.Attraction;
import mote.module.force.CurlNoise;
import mote.module.force.Drag;
import mote.module.force.FieldFalloff;
import mote.module.force.SpeedLimit;
import mote.module.force.Thrust;
import mote.module.generator.InDirection;
import mote.spi.ForceField;
import mote.spi.Vec3;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Imports how a node's particles move, and what in the scene attracts or stops them. */
final class GodotMovement {
    private static final Vec3 UP = new Vec3(0, 1, 0);

    private final GodotParticles particles;
    private final Fields process;
    private final EmitterBuilder emitter;
    private final Losses losses;

    /** Mote's units in one of the source's. */
    private final double speedUnit;

    private final double accelerationUnit;

    GodotMovement(GodotParticles particles) {
        this.particles = particles;
        process = particles.process();
        emitter = particles.emitter();
        losses = particles.losses();
        speedUnit = particles.particleUnit() * particles.speed();
        accelerationUnit = speedUnit * particles.speed();
    }

    void apply(List<GodotNode> scene, boolean inheritsVelocity) {
        setStartVelocity(inheritsVelocity);
        addAccelerations();
        addVelocities();
        addTurbulence();
        boolean isAttracted = process.flag("attractor_interaction_enabled", true) && !particles.isCpu();
        int collisionMode = process.integer("collision_mode", 0);
        for (GodotNode node : scene) {
            if (isAttracted && node.type().startsWith("GPUParticlesAttractor") && reaches(node)) {
                addAttractor(node);
            } else if (collisionMode != 0
                    && node.type().matches("GPUParticlesCollision.*|LightOccluder2D")
                    && reaches(node)) {
                addCollider(node, collisionMode);
            }
        }
        process.ignore("collision_(friction|bounce|use_scale)");
    }

    private void setStartVelocity(boolean isReplaced) {
        Range speed =
                particles.range("initial_velocity").times(isReplaced ? 0 : particles.nodeUnit() * particles.speed());
        Vector3d direction =
                particles.vector("direction", 1, 0, 0).mul(particles.transform().scale());
        double spread = Math.clamp(process.number("spread", 45), 0, 180);
        double flatness = process.number("flatness", 0);
        emitter.inheritVelocity(process.number("inherit_velocity_ratio", 0));
        if (particles.isFlat()) {
            emitter.fan(Range.around(Math.toDegrees(Math.atan2(direction.y, direction.x)), spread), speed);
        } else if (!speed.isZero()) {
            Vec3 middle = direction.length() > 0 ? vec(direction.normalize()) : EmitterBuilder.Z;
            emitter.start("linearVelocity", new InDirection(middle, speed.generator(), tidy(spread), false, 0));
            if (flatness > 0 && spread > 0) {
                losses.dropped(Impact.MINOR, "flatness", "particles spread in a round cone");
            }
        }
    }

    private void addAccelerations() {
        double fall = particles.isCpu() && particles.is2D() ? particles.isGodot3() ? 98 : 980 : -9.8;
        Vector3d gravity = particles.vector("gravity", 0, fall, 0);
        emitter.push(
                "Gravity", gravity, CurveRange.of(accelerationUnit), Force.Mode.ACCELERATION, Force.Space.AUTOMATIC);
        accelerate("Linear acceleration", acceleration("linear_accel"), Thrust::new);
        emitter.pushFrom(
                "Radial acceleration", particles.origin(), acceleration("radial_accel"), Force.Mode.ACCELERATION);
        Vec3 axis = particles.is2D()
                ? new Vec3(0, 0, -1)
                : particles.isFlat() ? EmitterBuilder.Z : tidy(gravity.length()) > 0 ? vec(gravity.normalize(-1)) : UP;
        emitter.pushAround(particles.origin(), axis, acceleration("tangential_accel"));
        CurveRange damping = particles.overLife("damping");
        if (particles.flag("damping_as_friction") && !damping.isZero()) {
            accelerate(
                    "Damping",
                    damping.times(particles.speed() / 20),
                    strength -> new Drag(Math.abs(strength), Vec3.ZERO));
            losses.approximated(Impact.MINOR, "damping as friction", "it is a Drag, whose strength may need tuning");
        } else {
            accelerate("Damping", damping.times(-accelerationUnit), Thrust::new);
        }
        particles.resources().curve(process, "velocity_limit_curve").ifPresent(limit -> {
            accelerate(
                    "Velocity limit",
                    CurveRange.of(1),
                    _ -> new SpeedLimit(0, tidy(Math.abs(limit.mean().mean()) * speedUnit)));
            if (limit.changes()) {
                losses.approximated(Impact.MINOR, "velocity_limit_curve", "the limit is its mean");
            }
        });
    }

    private CurveRange acceleration(String parameter) {
        return particles.overLife(parameter).times(accelerationUnit);
    }

    private void accelerate(String name, CurveRange strength, Function<Float, ForceField> field) {
        emitter.force(name, strength, Force.Mode.ACCELERATION, Force.Space.AUTOMATIC, field);
    }

    /** These move particles without adding to their momentum. */
    private void addVelocities() {
        Vec3 pivot = particles
                .origin()
                .plus(vec(toForceSpace(particles.vector("velocity_pivot", 0, 0, 0))
                        .mul(particles.nodeUnit())));
        CurveRange orbit = particles.overLife("orbit_velocity").times(2 * Math.PI * particles.speed());
        if (particles.isFlat()) {
            emitter.orbit(pivot, new Vec3(0, 0, particles.is2D() ? 1 : -1), orbit);
        } else if (!particles.isGodot3() && !particles.isCpu()) {
            emitter.orbit(pivot, vec(toForceSpace(new Vector3d(0, 1, 0))), orbit);
        }
        emitter.pushFrom(
                "Radial velocity", pivot, particles.overLife("radial_velocity").times(speedUnit), Force.Mode.VELOCITY);
        Range directional = particles.range("directional_velocity").times(speedUnit);
        particles.resources().curves(process, "directional_velocity_curve", 0).ifPresent(curves -> {
            for (int axis = 0; axis < 3; axis++) {
                Vector3d direction = toForceSpace(
                        particles.toMote(new double[] {axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0}));
                emitter.push(
                        "Velocity " + "XYZ".charAt(axis),
                        direction,
                        curves.get(axis).times(directional),
                        Force.Mode.VELOCITY,
                        Force.Space.EFFECT);
            }
        });
    }

    private Vector3d toForceSpace(Vector3d inNode) {
        return particles.isLocal() ? inNode : particles.transform().rotation().transform(inNode);
    }

    /** Godot steers particles towards the noise's direction, so its effect grows with their speed and its influence. */
    private void addTurbulence() {
        if (process.flag("turbulence_enabled", false)) {
            double influence =
                    (process.number("turbulence_influence_min", 0.1) + process.number("turbulence_influence_max", 0.1))
                            / 2;
            double speed = Math.max(Math.abs(particles.range("initial_velocity").mean()), particles.is2D() ? 20 : 1)
                    * speedUnit;
            double strength = Math.min(influence * process.number("turbulence_noise_strength", 1) * 10, 3) * speed;
            double frequency =
                    0.1 * Math.max(process.number("turbulence_noise_scale", 9), 0) * (particles.is2D() ? 2 : 1);
            CurveRange overLife = particles
                    .resources()
                    .curve(process, "turbulence_influence_over_life")
                    .orElse(CurveRange.of(1));
            emitter.force(
                    "Turbulence",
                    overLife.times(strength),
                    Force.Mode.VELOCITY,
                    Force.Space.AUTOMATIC,
                    peak -> new CurlNoise(peak, tidy(frequency), 1, vec(0, 0, 0.2), 0));
            losses.approximated(
                    Impact.MINOR, "turbulence", "it is curl noise, whose strength and frequency may need tuning");
        }
        process.ignore("turbulence_.*");
    }

    /** An attractor or a collider acts only on nodes whose visibility box it touches, and whose layers it is set to. */
    private boolean reaches(GodotNode other) {
        if (particles.is2D()) {
            return GodotParticles.is2D(other);
        }
        double[] box = GodotFile.numbers(particles.node(), "visibility_aabb", -4, -4, -4, 8, 8, 8);
        Vector3d half = new Vector3d(box[3], box[4], box[5]).div(2);
        Vector3d place = particles
                .source()
                .transform(false)
                .invertAffine()
                .transformPosition(other.transform(false).getTranslation(new Vector3d()));
        Vector3d gap = place.sub(box[0], box[1], box[2])
                .sub(half)
                .absolute()
                .sub(half)
                .sub(sizeOf(other).div(2));
        long layers = (long) particles.node().number("layers", 1)
                & (long) other.fields().number("cull_mask", -1);
        return layers != 0 && other.isVisible() && gap.x <= 0 && gap.y <= 0 && gap.z <= 0;
    }

    private static Vector3d sizeOf(GodotNode node) {
        double diameter = 2 * node.fields().number("radius", 1);
        double[] size = GodotFile.numbers(node.fields(), "size", diameter, diameter, diameter);
        return new Vector3d(size[0], size[1], size[2])
                .mul(node.transform(false).getScale(new Vector3d()))
                .absolute();
    }

    private NodeTransform inForceSpace(GodotNode node) {
        Matrix4d space = particles.isLocal()
                ? new Matrix4d()
                        .translationRotateScaleInvert(
                                particles.transform().position(),
                                particles.transform().rotation(),
                                1)
                : new Matrix4d();
        return NodeTransform.of(space.mul(node.transform(false)));
    }

    private void addAttractor(GodotNode node) {
        String feature = "the attractor " + JsonWriter.quote(node.name());
        if (node.type().contains("VectorField")) {
            losses.dropped(Impact.MAJOR, feature, "Mote has no vector fields");
            return;
        }
        Vector3d size = sizeOf(node);
        FieldFalloff falloff = new FieldFalloff(
                vec(inForceSpace(node).position()),
                tidy(size.get(size.maxComponent()) / 2),
                node.fields().number("attenuation", 1) > 0.2
                        ? FieldFalloff.Falloff.QUADRATIC
                        : FieldFalloff.Falloff.CONSTANT);
        accelerate(
                node.name(),
                CurveRange.of(node.fields().number("strength", 1) * accelerationUnit),
                strength -> new Attraction(falloff, strength));
        losses.approximated(Impact.MINOR, feature, "it pulls towards its centre, within a sphere, with Mote's falloff");
    }

    private void addCollider(GodotNode node, int mode) {
        if (!node.type().matches(".*(Box|Sphere)3D")) {
            losses.dropped(
                    Impact.MAJOR,
                    "the collider " + JsonWriter.quote(node.name()),
                    "add a Scenery collider, which the game supplies");
            return;
        }
        NodeTransform place = inForceSpace(node);
        ColliderShape shape = node.type().contains("Box")
                ? new SolidBox(vec(place.position()), vec(sizeOf(node)), NodeTransform.angles(place.rotation()))
                : new SolidSphere(vec(place.position()), tidy(sizeOf(node).x / 2));
        emitter.collider(
                node.name(),
                ProjectBuilder.create(
                        Collider.class,
                        Map.of(
                                "solid",
                                shape,
                                "response",
                                mode == 1 ? Collider.Response.BOUNCE : Collider.Response.KILL,
                                "restitution",
                                tidy(Math.clamp(process.number("collision_bounce", 0), 0, 1)),
                                "friction",
                                tidy(Math.max(process.number("collision_friction", 0), 0)))));
        losses.approximated(
                Impact.SLIGHT, "collision", "particles collide as points, and slide by Mote's law of friction");
    }
}
