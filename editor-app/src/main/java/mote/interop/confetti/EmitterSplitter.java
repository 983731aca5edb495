package mote.interop.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.ConfettiForces;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.fit.AppearanceFit;
import mote.interop.confetti.fit.CohortDrawSettings;
import mote.interop.confetti.fit.CohortFeatures;
import mote.interop.confetti.fit.EmissionFit;
import mote.interop.confetti.fit.HeadingFit;
import mote.interop.confetti.fit.LifeSegment;
import mote.interop.confetti.fit.PathFit;
import mote.interop.confetti.fit.RadialVelocityFit;
import mote.interop.confetti.fit.SpawnerFit;
import mote.interop.confetti.order.DrawLayer;
import mote.interop.confetti.render.RenderWriter;
import mote.interop.confetti.render.RenderWriterContext;
import mote.interop.confetti.report.ExportReport;
import mote.interop.confetti.report.FeatureSupport;
import mote.interop.confetti.report.LossCategory;
import mote.kernel.schema.RecordCopies;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.RenderMode;
import mote.model.project.Spawner;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Divides one launch's particles among Confetti emitters, and writes those. */
final class EmitterSplitter {
    /** The most particles that one linker may join. Confetti reserves memory for every pair of them: 54 MB. */
    private static final int MAX_LINKED = 400;
    /**
     * The most live particles of one launch. More would reveal the points that they are baked to, and Confetti
     * simulates them on the CPU.
     */
    private static final int MAX_PARTICLES = 20_000;
    /**
     * The number of emitters that an effect's launch may always be split into. One with more particles is allowed more.
     */
    private static final int MIN_EMITTER_BUDGET = 8;

    /** The mean angle, in radians, by which meshes may be off their heading before they visibly fly sideways. */
    private static final double MAX_HEADING_ERROR = 0.35;

    private final LoweringContext context;
    private final EmitterAnalysis analysis;
    private final AuthoredEmitter sourceEmitter;
    private final ParentCohortState parent;
    private final boolean isPrewarm;
    private final ExportReport.EmitterReport report;
    private final RenderWriterContext source;
    private final RenderWriter renderWriter;
    private final TriggerWriter triggerWriter;
    private final @Nullable RadialVelocityFit radialFit;
    private final int segments;

    /** The particles that each get an emitter of their own. Empty if they are written in cohorts. */
    private final List<ParticleRecording> singles;

    /** A cohort, or the fraction of it that fires a given subset of its triggers. */
    private record CohortEmitter(Cohort cohort, double fraction, double chanceThreshold) {}

    private EmitterSplitter(
            LoweringContext context, EmitterAnalysis analysis, ParentCohortState parent, boolean isPrewarm) {
        this.context = context;
        this.analysis = analysis;
        this.parent = parent;
        this.isPrewarm = isPrewarm;
        sourceEmitter = analysis.source();
        report = context.report.of(sourceEmitter.asset());
        source = new RenderWriterContext(analysis, context.generatedAssets, report, context.outputAssets::add);
        renderWriter = RenderWriter.of(
                analysis,
                source,
                context.drawOrder().needsQuads(sourceEmitter.asset().id()));
        triggerWriter = new TriggerWriter(context, analysis, parent.depth());
        singles = parent.depth() > 0
                        || isPrewarm
                        || isLinked()
                        || triggerWriter.chances().size() > 1
                ? List.of()
                : SingleParticleEmitters.of(analysis, renderWriter.isAligned());
        radialFit = !singles.isEmpty()
                        || analysis.forces().swirls()
                        || analysis.floorNormal().isPresent()
                ? null
                : RadialVelocityFit.of(analysis.all()).orElse(null);
        // A trail or a sub-emitter would reveal that the particles of successive life segments are not the same.
        boolean isAlone = sourceEmitter.emitter().subEmitters().isEmpty()
                && sourceEmitter.emitter().trailConfiguration() == null
                && !isLinked();
        segments = isAlone && !isPrewarm ? Math.min(renderWriter.segmentCount(), parent.maxCohorts()) : 1;
    }

    static List<PendingLaunch> of(LoweringContext context, EmitterAnalysis recorded, ParentCohortState parent) {
        EmitterAnalysis analysis = parent.tint().equals(ParentCohortState.UNCHANGED)
                        && parent.scale().equals(ParentCohortState.UNCHANGED)
                ? recorded
                : recorded.with(recording -> recording.times(parent.tint(), parent.scale()));
        ExportReport.EmitterReport report = context.report.of(analysis.source().asset());
        FeatureCombinationCheck.report(analysis, report);
        if (analysis.liveCount() > MAX_PARTICLES) {
            report.approximate(
                    AssetLibrary.EMITTERS,
                    analysis.source().asset().id(),
                    "emissionPatternId",
                    LossCategory.TIMING,
                    "about " + MAX_PARTICLES + " particles, larger and brighter, stand in for the crowd");
            analysis = analysis.thinnedTo(MAX_PARTICLES);
        }
        List<PendingLaunch> launches =
                new ArrayList<>(create(context, analysis.reaimed(), parent).write());
        if (parent.depth() == 0) {
            analysis.prewarmBurst()
                    .ifPresent(prewarmed ->
                            launches.addAll(new EmitterSplitter(context, prewarmed.reaimed(), parent, true).write()));
        }
        return launches;
    }

    private static EmitterSplitter create(LoweringContext context, EmitterAnalysis analysis, ParentCohortState parent) {
        EmitterSplitter splitter = new EmitterSplitter(context, analysis, parent, false);
        if (splitter.renderWriter.replacesStreaks()
                && splitter.cohortEmitters().stream()
                                .mapToDouble(cohortEmitter -> headingError(cohortEmitter, List.of()))
                                .average()
                                .orElse(0)
                        > MAX_HEADING_ERROR) {
            context.drawOrder().withdrawQuads(analysis.source().asset().id());
            return new EmitterSplitter(context, analysis, parent, false);
        }
        return splitter;
    }

    private List<PendingLaunch> write() {
        List<CohortEmitter> cohortEmitters = cohortEmitters();
        List<Double> fractions =
                cohortEmitters.stream().map(CohortEmitter::fraction).toList();
        List<PendingLaunch> launches = new ArrayList<>();
        double meanHeadingError = 0;
        // The last life segment is written first, so that it is drawn underneath.
        for (LifeSegment segment : LifeSegment.all(segments).reversed()) {
            for (int i = 0; i < cohortEmitters.size(); i++) {
                CohortEmitter cohortEmitter = cohortEmitters.get(i);
                List<SingleParticleEmitters.Leg> legs = singles.isEmpty() || !renderWriter.isAligned() || segments > 1
                        ? List.of()
                        : SingleParticleEmitters.legs(
                                analysis, cohortEmitter.cohort().typical());
                for (EmissionFit emissionFit : singles.isEmpty()
                        ? EmissionFit.of(analysis, fractions, i, loops())
                        : EmissionFit.ofSingle(analysis, singles.size(), i, loops())) {
                    if (stepsToStop(emissionFit) <= 0) {
                        continue;
                    }
                    launches.addAll(
                            legs.isEmpty()
                                    ? List.of(whole(cohortEmitter, segment, emissionFit, cohortEmitters.size() == 1))
                                    : piecewise(cohortEmitter, legs, emissionFit));
                }
                meanHeadingError += renderWriter.isAligned()
                        ? headingError(cohortEmitter, legs) / (segments * cohortEmitters.size())
                        : 0;
            }
        }
        if (meanHeadingError > MAX_HEADING_ERROR) {
            report.add(
                    AssetLibrary.EMITTERS,
                    sourceEmitter.asset().id(),
                    "renderConfiguration/configurationData/alignToVelocity",
                    FeatureSupport.visiblyWrong(
                            LossCategory.FACING,
                            "Confetti only spins meshes steadily, and these rotate in too many ways to follow, so many fly sideways"));
        }
        return launches;
    }

    private PendingLaunch whole(
            CohortEmitter cohortEmitter, LifeSegment segment, EmissionFit emissionFit, boolean isOnly) {
        Cohort cohort = cohortEmitter.cohort();
        DrawLayer layer = layer(cohort);
        CohortDrawSettings rendering = renderWriter.fit(cohort, segment, layer);
        Emitter emitter = withPathsAndTriggers(
                emitter(cohort, segment, rendering, emissionFit, isOnly), cohortEmitter, rendering);
        return pendingLaunch(context.outputAssets.add(sourceEmitter.asset().name(), emitter, layer), emissionFit);
    }

    /**
     * Writes one mesh emitter for each leg of the flight, and an invisible particle that carries the trail and
     * triggers.
     */
    private List<PendingLaunch> piecewise(
            CohortEmitter cohortEmitter, List<SingleParticleEmitters.Leg> legs, EmissionFit emissionFit) {
        DrawLayer layer = layer(cohortEmitter.cohort());
        List<PendingLaunch> launches = new ArrayList<>();
        for (SingleParticleEmitters.Leg leg : legs) {
            Emitter emitter = emitter(
                    leg.cohort(),
                    LifeSegment.WHOLE,
                    renderWriter.fit(leg.cohort(), LifeSegment.WHOLE, layer),
                    emissionFit,
                    false);
            launches.add(
                    pendingLaunch(context.outputAssets.add(sourceEmitter.asset().name(), emitter, layer), emissionFit)
                            .later(leg.delay()));
        }
        CohortDrawSettings invisible = source.invisible();
        Emitter carrier = emitter(cohortEmitter.cohort(), LifeSegment.WHOLE, invisible, emissionFit, false);
        Emitter withExtras = withPathsAndTriggers(carrier, cohortEmitter, invisible);
        if (!withExtras.equals(carrier)) {
            launches.add(pendingLaunch(
                    context.outputAssets.add(sourceEmitter.asset().name(), withExtras, layer), emissionFit));
        }
        return launches;
    }

    private static double headingError(CohortEmitter cohortEmitter, List<SingleParticleEmitters.Leg> legs) {
        return (legs.isEmpty()
                        ? Stream.of(cohortEmitter.cohort())
                        : legs.stream().map(SingleParticleEmitters.Leg::cohort))
                .mapToDouble(cohort -> HeadingFit.of(cohort).error(cohort))
                .average()
                .orElseThrow();
    }

    private List<CohortEmitter> cohortEmitters() {
        if (!singles.isEmpty()) {
            return singles.stream()
                    .map(recording -> new CohortEmitter(Cohort.of(List.of(recording)), 1.0 / singles.size(), 0))
                    .toList();
        }
        CohortFeatures features = new CohortFeatures(analysis, radialFit != null, segments > 1);
        int wanted = isLinked()
                ? 1
                : Math.min(
                                renderWriter.isAligned() || renderWriter.replacesStreaks()
                                        ? Integer.MAX_VALUE
                                        : isPrewarm
                                                ? MIN_EMITTER_BUDGET / 2 + (int) Math.sqrt(analysis.liveCount()) / 4
                                                : MIN_EMITTER_BUDGET + (int) Math.sqrt(analysis.liveCount()) / 2,
                                parent.maxCohorts())
                        / segments;
        int max = (int)
                Math.max(loops() ? wanted : Math.min(wanted, analysis.emission().total()), 1);
        Integer capacity = sourceEmitter.emitter().capacity();
        double capacityLimit = Math.min(
                isLinked() ? MAX_LINKED : Double.MAX_VALUE,
                capacity == null ? Double.MAX_VALUE : Integer.toUnsignedLong(capacity));
        List<CohortEmitter> cohortEmitters = new ArrayList<>();
        for (Cohort cohort : Cohort.divide(
                analysis.all().recordings(),
                recording -> DoubleStream.concat(features.of(recording), renderWriter.features(recording))
                        .toArray(),
                max)) {
            double fraction = Math.min(capacityLimit / analysis.liveCount(), 1)
                    * cohort.recordings().size()
                    / analysis.all().recordings().size();
            Cohort landing = analysis.floorNormal()
                    .filter(_ -> analysis.hasDetours())
                    .map(up -> cohort.withCommonLanding(up, 2 * analysis.positionTolerance()))
                    .orElse(cohort);
            double chanceThreshold = 0;
            for (double chance : isLinked() ? List.of(1.0) : triggerWriter.chances()) {
                cohortEmitters.add(new CohortEmitter(landing, fraction * (chance - chanceThreshold), chanceThreshold));
                chanceThreshold = chance;
            }
        }
        return cohortEmitters;
    }

    private Emitter emitter(
            Cohort cohort, LifeSegment segment, CohortDrawSettings rendering, EmissionFit emissionFit, boolean isOnly) {
        Emitter authored = sourceEmitter.emitter();
        AppearanceFit appearanceFit = new AppearanceFit(analysis, cohort, segment, rendering);
        Spawner spawner = new SpawnerFit(analysis, cohort, radialFit, isOnly && !isPrewarm && singles.isEmpty(), report)
                .spawner(segment, rendering, appearanceFit);

        float inherited = parent.depth() > 0 && source().handover().velocity() != 0
                ? source().handover().velocity()
                : inheritsOwnVelocity() ? authored.motionStateInheritance().linearVelocityFactor() : 0;
        return RecordCopies.with(
                context.outputAssets.emitter(spawner, emissionFit.pattern(), rendering.render(), inherited),
                Map.of(
                        "forceFieldIds",
                        context.outputAssets.addForces(analysis.forces().forces()),
                        "motionBehaviorIds",
                        context.outputAssets.addAll(AssetLibrary.MOTIONS, PathFit.of(analysis, cohort)),
                        "visualBehaviorIds",
                        context.outputAssets.addAll(AssetLibrary.VISUALS, appearanceFit.behaviors())));
    }

    private Emitter withPathsAndTriggers(Emitter bare, CohortEmitter cohortEmitter, CohortDrawSettings rendering) {
        Cohort cohort = cohortEmitter.cohort();
        Emitter emitter = RecordCopies.with(
                bare,
                "trailConfiguration",
                rendering.trail() == null ? source.paths().trail(cohort) : rendering.trail());
        emitter = RecordCopies.with(
                emitter,
                "ribbonConfiguration",
                rendering.ribbon() == null ? source.paths().ribbon(cohort) : rendering.ribbon());
        return RecordCopies.with(
                emitter,
                "spawnTriggerDescriptor",
                triggerWriter.triggers(
                        cohort, cohortEmitter.chanceThreshold(), context.outputAssets.hasRotation(bare)));
    }

    private PendingLaunch pendingLaunch(int emitterId, EmissionFit emissionFit) {
        EmitterLaunch.MotionState state = source().initialMotionState();
        Vector3f place = JomlConversions.of(parent.detour()).sub(JomlConversions.of(parent.anchor()));
        place.add(sourceEmitter.spawnsAtEmitter() ? sourceEmitter.placementAt(0).place() : new Vector3f())
                .add(radialFit == null ? new Vector3f() : radialFit.apex());
        boolean moves = sourceEmitter.spawnsAtEmitter() && !isPrewarm;
        List<ForceField> forces = new ArrayList<>(parent.forces());
        List<MotionBehavior> motions = new ArrayList<>(parent.motions());
        if (moves) {
            sourceEmitter
                    .forces(source().forceFieldIds())
                    .forEach(force -> forces.addAll(ConfettiForces.translate(
                            sourceEmitter, force.value().field())));
            motions.addAll(sourceEmitter.motionsInConfetti(source().motionBehaviorIds()));
            PathFit.ofKeyframes(sourceEmitter, emissionFit.delay() * AuthoredEmitter.STEP)
                    .ifPresent(motions::add);
            place.add(JomlConversions.of(state.linearVelocity())
                    .mul((float) (sourceEmitter.span().offset() + emissionFit.delay() * AuthoredEmitter.STEP)));
        }
        EmitterLaunch launch = RecordCopies.with(
                context.timingWriter.launch(emitterId),
                Map.of(
                        "initialMotionState",
                                new EmitterLaunch.MotionState(
                                        JomlConversions.rounded(place),
                                        moves ? state.linearVelocity() : Vec3.ZERO,
                                        new Rotation(0, 0, 0),
                                        Vec3.ZERO),
                        "forceFieldIds", context.outputAssets.addForces(forces),
                        "motionBehaviorIds", context.outputAssets.addAll(AssetLibrary.MOTIONS, motions)));
        long parentSteps =
                parent.stepsLeft() - EmissionFit.stepsIn(sourceEmitter.span().offset());
        return new PendingLaunch(
                launch,
                EmissionFit.stepsIn(sourceEmitter.delay()) + emissionFit.delay(),
                emissionFit.isBurst()
                        ? emissionFit.steps()
                        : Math.min(emissionFit.steps(), Math.min(parentSteps, stepsToStop(emissionFit))),
                emissionFit.isBurst());
    }

    /** Returns for how many steps it may emit before its nested effect stops. */
    private long stepsToStop(EmissionFit emissionFit) {
        return (long) Math.ceil(sourceEmitter.secondsToStop() / AuthoredEmitter.STEP - 1e-3) - emissionFit.delay();
    }

    private DrawLayer layer(Cohort cohort) {
        Vector3fc centre = renderWriter.centre();
        Vector3f place = cohort.centre(recording -> recording
                .scale(0.5)
                .mul(centre)
                .rotate(recording.spawnState().rotation())
                .add(recording.place(0.5)));
        return context.drawOrder()
                .layerOf(
                        sourceEmitter.asset(),
                        place.add(sourceEmitter.placementAt(0).place()));
    }

    /** In Confetti a sub-emitter also has its parent particle's velocity, which is not the emitter's own. */
    private boolean inheritsOwnVelocity() {
        return parent.depth() == 0 || source().handover().follow();
    }

    /** A linker sees one pool, so linked particles must be one emitter. */
    private boolean isLinked() {
        return sourceEmitter.emitter().ribbonConfiguration() != null
                || sourceEmitter.emitter().renderConfiguration() instanceof RenderMode.Strip;
    }

    private boolean loops() {
        return sourceEmitter.timing().loop() && !isPrewarm;
    }

    private EmitterLaunch source() {
        return sourceEmitter.launch().source();
    }
}
