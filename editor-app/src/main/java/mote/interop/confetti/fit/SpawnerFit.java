package mote.interop.confetti.fit;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.report.ExportReport;
import mote.interop.confetti.report.LossCategory;
import mote.interop.confetti.report.ModuleSupport;
import mote.kernel.curve.Curve;
import mote.kernel.schema.ConfettiOnly;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.Force;
import mote.model.project.RenderMode;
import mote.model.project.Spawner;
import mote.module.generator.Constant;
import mote.module.generator.InterpolatedRandomSet;
import mote.module.generator.RandomRange;
import mote.module.shape.random.BoxShape;
import mote.module.shape.random.FillMode;
import mote.module.shape.random.PointShape;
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
public final class SpawnerFit {
    /** Degrees. Confetti halves them, and picks uniformly between neighbours. */
    private static final List<Rotation> EVERY_ROLL = Stream.of(-360, -180, 0, 180, 360)
            .map(roll -> new Rotation(0, 0, roll))
            .toList();

    /** The smallest real part of a quaternion that is written, which is a quarter of a degree short of 180°. */
    private static final float MIN_W = 0.002f;

    private final EmitterAnalysis analysis;
    private final Spawner authored;
    private final Cohort cohort;
    private final ExportReport.EmitterReport report;
    private final @Nullable RadialVelocityFit radialFit;
    /** Whether the cohort is all of an emitter's particles, spawned just as their generators make them. */
    private final boolean isUnmodified;

    /** With a radial fit, positions are relative to its apex. */
    public SpawnerFit(
            EmitterAnalysis analysis,
            Cohort cohort,
            @Nullable RadialVelocityFit radialFit,
            boolean isWhole,
            ExportReport.EmitterReport report) {
        this.analysis = analysis;
        this.cohort = cohort;
        this.radialFit = radialFit;
        this.report = report;
        AuthoredEmitter source = analysis.source();
        authored = source.spawner();
        isUnmodified = isWhole
                && radialFit == null
                && !analysis.hasDetours()
                && source.project().plane() == null
                && source.placementAt(0).isTranslation()
                && !source.hasKeyframes()
                && source.launch()
                                .source()
                                .initialMotionState()
                                .angularVelocity()
                                .length()
                        == 0
                && source.forces(source.emitter().forceFieldIds()).stream()
                        .allMatch(force -> force.value().applyMode() == Force.Mode.ACCELERATION);
    }

    public Spawner spawner(LifeSegment segment, CohortDrawSettings rendering, AppearanceFit appearanceFit) {
        SpawnShape layout = isUnmodified
                        && isLayout(authored.spawnShape())
                        && !analysis.emission().isStream()
                ? authored.spawnShape()
                : null;
        Generator<Rgba> color = appearanceFit.color();
        reportBaked("colorAttributeGenerator", authored.colorAttributeGenerator());
        return new Spawner(
                color,
                layout,
                layout == null ? position() : new Constant<>(Vec3.ZERO),
                rotation(rendering),
                scale(rendering, appearanceFit),
                velocity(),
                SpinCompensation.of(spin(rendering)),
                appearanceFit.phase(),
                lifetime(segment, appearanceFit),
                // Confetti reserves memory by this maximum lifetime and never frees it. Only ribbons need any.
                rendering.ribbon() == null && analysis.source().emitter().ribbonConfiguration() == null
                        ? 0
                        : JomlConversions.rounded(cohort.recordings().stream()
                                        .mapToDouble(recording ->
                                                recording.spawnState().lifetime())
                                        .max()
                                        .orElseThrow()
                                + AuthoredEmitter.STEP));
    }

    private Generator<Vec3> position() {
        SpawnShape shape = authored.spawnShape();
        Generator<Vec3> baked = SampledGenerators.vectors(
                cohort,
                recording -> radialFit == null ? recording.spawnState().position() : radialFit.fromApex(recording),
                Integer.MAX_VALUE);
        if (shape == null) {
            return authoredOrBaked(
                    "positionAttributeGenerator", authored.positionAttributeGenerator(), isUnmodified, baked);
        } else if (!(shape instanceof PointShape)) {
            note("spawnShape", "it is baked into a set of points");
        }
        if (shape instanceof BoxShape box
                && box.fill() == FillMode.VOLUME
                && radialFit == null
                && analysis.source().placementAt(0).isTranslation()
                && !analysis.source().hasKeyframes()) {
            note("spawnShape", "it becomes a random range of positions");
            return SampledGenerators.box(
                    cohort, recording -> recording.spawnState().position());
        }
        return baked;
    }

    private Generator<Vec3> velocity() {
        Generator<Vec3> baked = analysis.forces().swirls()
                ? new Constant<>(Vec3.ZERO)
                : radialFit == null
                        ? SampledGenerators.vectors(
                                cohort, recording -> recording.spawnState().velocity(), Integer.MAX_VALUE)
                        : radialFit.velocity(cohort);
        return authoredOrBaked(
                "linearVelocityAttributeGenerator", authored.linearVelocityAttributeGenerator(), isUnmodified, baked);
    }

    private Generator<Vec3> scale(CohortDrawSettings rendering, AppearanceFit appearanceFit) {
        boolean isSame = analysis.source().placementAt(0).size() == 1
                && cohort.recordings().stream()
                        .limit(SampledGenerators.FEW)
                        .allMatch(recording -> appearanceFit
                                .scale(recording)
                                .equals(recording.spawnState().scale(), 1e-5f));
        return authoredOrBaked(
                "scaleAttributeGenerator",
                authored.scaleAttributeGenerator(),
                isSame && rendering.trail() == null,
                SampledGenerators.vectors(cohort, appearanceFit::scale, SampledGenerators.FEW));
    }

    private Generator<Vec3> spin(CohortDrawSettings rendering) {
        RotationFit orientation = rendering.orientation();
        if (orientation != null) {
            return SampledGenerators.vectors(cohort, orientation.spin(), SampledGenerators.FEW);
        }
        AuthoredEmitter source = analysis.source();
        float factor = spinFactor(source.emitter());
        // In local space a mesh spins about its emitter's axes, and also rotates with the emitter's own spin.
        boolean isCarried =
                source.isLocal() && source.emitter().renderConfiguration().rotatesWithEmitter();
        Quaternionfc axes = isCarried ? source.placementAt(0).turn() : new Quaternionf();
        Vector3f carried = JomlConversions.of(
                isCarried ? source.launch().source().initialMotionState().angularVelocity() : Vec3.ZERO);
        return authoredOrBaked(
                "angularVelocityAttributeGenerator",
                authored.angularVelocityAttributeGenerator(),
                factor == 1
                        && axes.w() == 1
                        && carried.length() == 0
                        && source.emitter().motionStateInheritance().angularVelocityFactor() == 0,
                SampledGenerators.vectors(
                        cohort,
                        recording -> recording
                                .spawnState()
                                .spin()
                                .mul(factor, new Vector3f())
                                .rotate(axes)
                                .add(carried),
                        SampledGenerators.FEW));
    }

    /** The average of an emitter's spin over life. */
    public static float spinFactor(Emitter emitter) {
        Curve curve = emitter.spinOverLife();
        return curve == null
                ? 1
                : (float) FadeFit.sampleTimes()
                        .map(moment -> Curve.valueAt(Curve.sorted(curve.keys()), (float) moment))
                        .average()
                        .orElseThrow();
    }

    private Generator<Rotation> rotation(CohortDrawSettings rendering) {
        Generator<Rotation> generator = authored.rotationAttributeGenerator();
        RotationFit orientation = rendering.orientation();
        if (orientation == null
                && rendering.render() instanceof RenderMode.Billboard
                && generator instanceof RandomRange<Rotation>(Rotation from, Rotation to, long seed)
                && from.x() == 0
                && from.y() == 0
                && to.x() == 0
                && to.y() == 0
                && Math.abs(to.z() - from.z()) == 360) {
            return new InterpolatedRandomSet<>(EVERY_ROLL, seed);
        }
        if (orientation == null) {
            reportBaked("rotationAttributeGenerator", generator);
        }
        return SampledGenerators.of(
                cohort.recordings().stream()
                        .map(recording -> doubled(
                                orientation == null
                                        ? recording.spawnState().rotation()
                                        : orientation.rotation().apply(recording)))
                        .toList(),
                2 * SampledGenerators.FEW);
    }

    /**
     * A Confetti particle's age is a step behind. Its death is put between two steps so that rounding cannot move it.
     */
    private Generator<Float> lifetime(LifeSegment segment, AppearanceFit appearanceFit) {
        reportBaked("lifetimeAttributeGenerator", authored.lifetimeAttributeGenerator());
        DoubleStream lifetimes = appearanceFit.needsOneLifetime()
                ? DoubleStream.of(cohort.lifetime())
                : cohort.recordings().stream()
                        .mapToDouble(recording -> recording.spawnState().lifetime());
        return SampledGenerators.numbers(lifetimes.map(seconds ->
                Math.max(Math.ceil(seconds * segment.end() / AuthoredEmitter.STEP - 1e-3) - 1.5, 0)
                        * AuthoredEmitter.STEP));
    }

    /**
     * Confetti adds the emitter's quaternion to the particle's, which halves the rotation. At 180° that sum would be
     * zero, so the angle is kept just short of it.
     */
    private static Rotation doubled(Quaternionfc turn) {
        Quaternionf safe = Math.abs(turn.w()) < MIN_W
                ? new Quaternionf(turn.x(), turn.y(), turn.z(), MIN_W).normalize()
                : new Quaternionf(turn);
        return JomlConversions.toEuler(safe.mul(safe, new Quaternionf()));
    }

    private Generator<Vec3> authoredOrBaked(
            String key, Generator<Vec3> generator, boolean isValid, Generator<Vec3> baked) {
        return SampledGenerators.asWritten(generator).filter(_ -> isValid).orElseGet(() -> {
            reportBaked(key, generator);
            return baked;
        });
    }

    private void reportBaked(String key, Generator<?> generator) {
        if (!(generator instanceof Constant)) {
            note(key, ModuleSupport.SAMPLED);
        }
    }

    private void note(String key, String note) {
        report.approximate(
                AssetLibrary.SPAWNERS,
                analysis.source().emitter().particleSpawnerId(),
                key,
                LossCategory.RANDOMNESS,
                note);
    }

    /** Confetti's own shapes lay particles out by their index, and are written as they are. */
    private static boolean isLayout(@Nullable SpawnShape shape) {
        return shape != null && shape.getClass().isAnnotationPresent(ConfettiOnly.class);
    }
}
