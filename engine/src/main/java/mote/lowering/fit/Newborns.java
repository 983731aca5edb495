package mote.lowering.fit;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mote.curve.Curve;
import mote.generator.Constant;
import mote.generator.InterpolatedRandomSet;
import mote.generator.RandomRange;
import mote.lowering.study.Cohort;
import mote.lowering.study.Study;
import mote.lowering.study.Subject;
import mote.lowering.study.Vectors;
import mote.lowering.verdict.Aspect;
import mote.lowering.verdict.Ledger;
import mote.lowering.verdict.TypeRulings;
import mote.project.Emitter;
import mote.project.Force;
import mote.project.Library;
import mote.project.Render;
import mote.project.Spawner;
import mote.shape.layout.GalaxyDisk;
import mote.shape.random.BoxShape;
import mote.shape.random.Fill;
import mote.shape.random.PointShape;
import mote.spi.Generator;
import mote.spi.Rgba;
import mote.spi.Rotation;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Writes a cohort's spawner. An authored generator is kept where it still holds, and otherwise its values are baked.
 */
public final class Newborns {
    /** Degrees. Confetti halves them, and between neighbours takes every angle alike. */
    private static final List<Rotation> EVERY_ROLL = Stream.of(-360, -180, 0, 180, 360)
            .map(roll -> new Rotation(0, 0, roll))
            .toList();

    /** The least real part of a quaternion that is written, which is a quarter of a degree from a half turn. */
    private static final float NEAR_HALF_TURN = 0.002f;

    private final Study study;
    private final Spawner authored;
    private final Cohort cohort;
    private final Ledger.Page page;
    private final @Nullable Fan fan;
    /** Whether it is all of an emitter's particles, born as their generators have them. */
    private final boolean isUntouched;

    /** With a fan, places count from its apex. */
    public Newborns(Study study, Cohort cohort, @Nullable Fan fan, boolean isWhole, Ledger.Page page) {
        this.study = study;
        this.cohort = cohort;
        this.fan = fan;
        this.page = page;
        Subject subject = study.subject();
        authored = subject.spawner();
        isUntouched = isWhole
                && fan == null
                && !study.hasDetours()
                && subject.project().plane() == null
                && subject.standAt(0).isPlain()
                && !subject.isKeyed()
                && subject.launch()
                                .source()
                                .initialMotionState()
                                .angularVelocity()
                                .length()
                        == 0
                && subject.forces(subject.emitter().forceFieldIds()).stream()
                        .allMatch(force -> force.value().applyMode() == Force.Mode.ACCELERATION);
    }

    public Spawner spawner(Act act, Outfit outfit, Looks looks) {
        SpawnShape layout = isUntouched
                        && isLayout(authored.spawnShape())
                        && !study.output().isStream()
                ? authored.spawnShape()
                : null;
        Generator<Rgba> color = looks.color();
        noteBaked("colorAttributeGenerator", authored.colorAttributeGenerator());
        return new Spawner(
                color,
                layout,
                layout == null ? position() : new Constant<>(Vec3.ZERO),
                rotation(outfit),
                scale(outfit, looks),
                velocity(),
                spin(outfit),
                looks.phase(),
                lifetime(act, looks),
                // Confetti reserves memory by this and never returns it. Only ribbons need any.
                outfit.ribbon() == null && study.subject().emitter().ribbonConfiguration() == null
                        ? 0
                        : Vectors.rounded(cohort.lives().stream()
                                        .mapToDouble(life -> life.birth().lifetime())
                                        .max()
                                        .orElseThrow()
                                + Subject.STEP));
    }

    private Generator<Vec3> position() {
        SpawnShape shape = authored.spawnShape();
        Generator<Vec3> baked =
                Picks.vectors(cohort, life -> fan == null ? life.birth().position() : fan.arm(life), Integer.MAX_VALUE);
        if (shape == null) {
            return keptOr("positionAttributeGenerator", authored.positionAttributeGenerator(), isUntouched, baked);
        } else if (!(shape instanceof PointShape)) {
            note("spawnShape", "it is baked into a set of points");
        }
        if (shape instanceof BoxShape box
                && box.fill() == Fill.VOLUME
                && fan == null
                && study.subject().standAt(0).isPlain()
                && !study.subject().isKeyed()) {
            note("spawnShape", "it becomes a random range of places");
            return Picks.box(cohort, life -> life.birth().position());
        }
        return baked;
    }

    private Generator<Vec3> velocity() {
        Generator<Vec3> baked = study.course().swirls()
                ? new Constant<>(Vec3.ZERO)
                : fan == null
                        ? Picks.vectors(cohort, life -> life.birth().velocity(), Integer.MAX_VALUE)
                        : fan.velocity(cohort);
        return keptOr(
                "linearVelocityAttributeGenerator", authored.linearVelocityAttributeGenerator(), isUntouched, baked);
    }

    private Generator<Vec3> scale(Outfit outfit, Looks looks) {
        boolean isSame = study.subject().standAt(0).size() == 1
                && cohort.lives().stream()
                        .limit(Picks.FEW)
                        .allMatch(life -> looks.scale(life).equals(life.birth().scale(), 1e-5f));
        return keptOr(
                "scaleAttributeGenerator",
                authored.scaleAttributeGenerator(),
                isSame && outfit.trail() == null,
                Picks.vectors(cohort, looks::scale, Picks.FEW));
    }

    private Generator<Vec3> spin(Outfit outfit) {
        Orientation orientation = outfit.orientation();
        if (orientation != null) {
            return Picks.vectors(cohort, orientation.spin(), Picks.FEW);
        }
        Subject subject = study.subject();
        float factor = spinFactor(subject.emitter());
        // In local space a mesh spins about its emitter's axes, and is carried round by that emitter's own spin.
        boolean isCarried =
                subject.isLocal() && subject.emitter().renderConfiguration().turnsWithEmitter();
        Quaternionfc axes = isCarried ? subject.standAt(0).turn() : new Quaternionf();
        Vector3f carried = Vectors.of(
                isCarried ? subject.launch().source().initialMotionState().angularVelocity() : Vec3.ZERO);
        return keptOr(
                "angularVelocityAttributeGenerator",
                authored.angularVelocityAttributeGenerator(),
                factor == 1
                        && axes.w() == 1
                        && carried.length() == 0
                        && subject.emitter().motionStateInheritance().angularVelocityFactor() == 0,
                Picks.vectors(
                        cohort,
                        life -> life.birth()
                                .spin()
                                .mul(factor, new Vector3f())
                                .rotate(axes)
                                .add(carried),
                        Picks.FEW));
    }

    /** The average of an emitter's spin over life. */
    public static float spinFactor(Emitter emitter) {
        Curve curve = emitter.spinOverLife();
        return curve == null
                ? 1
                : (float) Ramps.moments()
                        .map(moment -> Curve.valueAt(Curve.inOrder(curve.keys()), (float) moment))
                        .average()
                        .orElseThrow();
    }

    private Generator<Rotation> rotation(Outfit outfit) {
        Generator<Rotation> generator = authored.rotationAttributeGenerator();
        Orientation orientation = outfit.orientation();
        if (orientation == null
                && outfit.render() instanceof Render.Billboard
                && generator instanceof RandomRange<Rotation>(Rotation from, Rotation to, long seed)
                && from.x() == 0
                && from.y() == 0
                && to.x() == 0
                && to.y() == 0
                && Math.abs(to.z() - from.z()) == 360) {
            return new InterpolatedRandomSet<>(EVERY_ROLL, seed);
        }
        if (orientation == null) {
            noteBaked("rotationAttributeGenerator", generator);
        }
        return Picks.of(
                cohort.lives().stream()
                        .map(life -> doubled(
                                orientation == null
                                        ? life.birth().rotation()
                                        : orientation.rotation().apply(life)))
                        .toList(),
                2 * Picks.FEW);
    }

    /**
     * A Confetti particle's age is a step behind, and its end is put between two steps so that rounding cannot move it.
     */
    private Generator<Float> lifetime(Act act, Looks looks) {
        noteBaked("lifetimeAttributeGenerator", authored.lifetimeAttributeGenerator());
        DoubleStream lifetimes = looks.needsOneLifetime()
                ? DoubleStream.of(cohort.lifetime())
                : cohort.lives().stream().mapToDouble(life -> life.birth().lifetime());
        return Picks.numbers(lifetimes.map(seconds ->
                Math.max(Math.ceil(seconds * act.end() / Subject.STEP - 1e-3) - 1.5, 0) * Subject.STEP));
    }

    /**
     * Confetti adds the emitter's quaternion to the particle's, which halves the turn. At a half turn that sum would
     * vanish, so it is missed by a hair.
     */
    private static Rotation doubled(Quaternionfc turn) {
        Quaternionf safe = Math.abs(turn.w()) < NEAR_HALF_TURN
                ? new Quaternionf(turn.x(), turn.y(), turn.z(), NEAR_HALF_TURN).normalize()
                : new Quaternionf(turn);
        return Vectors.angles(safe.mul(safe, new Quaternionf()));
    }

    private Generator<Vec3> keptOr(String key, Generator<Vec3> generator, boolean holds, Generator<Vec3> baked) {
        return Picks.asWritten(generator).filter(_ -> holds).orElseGet(() -> {
            noteBaked(key, generator);
            return baked;
        });
    }

    private void noteBaked(String key, Generator<?> generator) {
        if (!(generator instanceof Constant)) {
            note(key, TypeRulings.SAMPLED);
        }
    }

    private void note(String key, String note) {
        page.approximate(Library.SPAWNERS, study.subject().emitter().particleSpawnerId(), key, Aspect.RANDOMNESS, note);
    }

    private static boolean isLayout(@Nullable SpawnShape shape) {
        return shape != null && shape.getClass().getPackageName().equals(GalaxyDisk.class.getPackageName());
    }
}
