package mote.interop.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.ConfettiForces;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.analysis.SourceEmitter;
import mote.interop.confetti.fit.AppearanceFit;
import mote.interop.confetti.fit.CohortFeatures;
import mote.interop.confetti.fit.CohortRendering;
import mote.interop.confetti.fit.EmissionFit;
import mote.interop.confetti.fit.HeadingFit;
import mote.interop.confetti.fit.LifeSegment;
import mote.interop.confetti.fit.PathFit;
import mote.interop.confetti.fit.RadialVelocityFit;
import mote.interop.confetti.fit.SpawnerFit;
import mote.interop.confetti.order.DrawLayer;
import mote.interop.confetti.render.RenderSource;
import mote.interop.confetti.render.RenderWriter;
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
    private static final int FEWEST_EMITTERS = 8;

    /** The mean angle, in radians, by which meshes may be off their heading before they visibly fly sideways. */
    private static final double SIDEWAYS = 0.35;

    private final LoweringContext bench;
    private final EmitterAnalysis analysis;
    private final SourceEmitter sourceEmitter;
    private final ParentCohort parent;
    private final boolean isHeadStart;
    private final ExportReport.Page page;
    private final RenderSource source;
    private final RenderWriter renderWriter;
    private final TriggerWriter triggerWriter;
    private final @Nullable RadialVelocityFit fan;
    private final int acts;

    /** The particles that each get an emitter of their own. Empty if they are written in cohorts. */
    private final List<ParticleRecording> singles;

    /** A cohort, or the fraction of it that fires a given subset of its triggers. */
    private record CohortEmitter(Cohort cohort, double share, double luck) {}

    private EmitterSplitter(LoweringContext bench, EmitterAnalysis analysis, ParentCohort parent, boolean isHeadStart) {
        this.bench = bench;
        this.analysis = analysis;
        this.parent = parent;
        this.isHeadStart = isHeadStart;
        sourceEmitter = analysis.source();
        page = bench.report.of(sourceEmitter.asset());
        source = new RenderSource(analysis, bench.generatedAssets, page, bench.outputAssets::add);
        renderWriter = RenderWriter.of(
                analysis,
                source,
                bench.drawOrder().needsCards(sourceEmitter.asset().id()));
        triggerWriter = new TriggerWriter(bench, analysis, parent.depth());
        singles = parent.depth() > 0
                        || isHeadStart
                        || isLinked()
                        || triggerWriter.chances().size() > 1
                ? List.of()
                : SingleParticleEmitters.of(analysis, renderWriter.isAligned());
        fan = !singles.isEmpty()
                        || analysis.forces().swirls()
                        || analysis.floor().isPresent()
                ? null
                : RadialVelocityFit.of(analysis.all()).orElse(null);
        // A trail or a sub-emitter would reveal that the particles of successive life segments are not the same.
        boolean isAlone = sourceEmitter.emitter().children().isEmpty()
                && sourceEmitter.emitter().trailConfiguration() == null
                && !isLinked();
        acts = isAlone && !isHeadStart ? Math.min(renderWriter.acts(), parent.mostCohorts()) : 1;
    }

    static List<PendingLaunch> of(LoweringContext bench, EmitterAnalysis seen, ParentCohort parent) {
        EmitterAnalysis analysis =
                parent.tint().equals(ParentCohort.UNCHANGED) && parent.growth().equals(ParentCohort.UNCHANGED)
                        ? seen
                        : seen.with(recording -> recording.times(parent.tint(), parent.growth()));
        ExportReport.Page page = bench.report.of(analysis.source().asset());
        CombinationLosses.note(analysis, page);
        if (analysis.crowd() > MAX_PARTICLES) {
            page.approximate(
                    AssetLibrary.EMITTERS,
                    analysis.source().asset().id(),
                    "emissionPatternId",
                    LossCategory.TIMING,
                    "about " + MAX_PARTICLES + " particles, larger and brighter, stand in for the crowd");
            analysis = analysis.thinnedTo(MAX_PARTICLES);
        }
        List<PendingLaunch> starts =
                new ArrayList<>(cast(bench, analysis.reaimed(), parent).write());
        if (parent.depth() == 0) {
            analysis.headStart()
                    .ifPresent(
                            ahead -> starts.addAll(new EmitterSplitter(bench, ahead.reaimed(), parent, true).write()));
        }
        return starts;
    }

    private static EmitterSplitter cast(LoweringContext bench, EmitterAnalysis analysis, ParentCohort parent) {
        EmitterSplitter splitter = new EmitterSplitter(bench, analysis, parent, false);
        if (splitter.renderWriter.replacesStreaks()
                && splitter.roles().stream()
                                .mapToDouble(role -> headingError(role, List.of()))
                                .average()
                                .orElse(0)
                        > SIDEWAYS) {
            bench.drawOrder().withdrawCards(analysis.source().asset().id());
            return new EmitterSplitter(bench, analysis, parent, false);
        }
        return splitter;
    }

    private List<PendingLaunch> write() {
        List<CohortEmitter> roles = roles();
        List<Double> shares = roles.stream().map(CohortEmitter::share).toList();
        List<PendingLaunch> starts = new ArrayList<>();
        double askew = 0;
        // The last life segment is written first, so that it is drawn underneath.
        for (LifeSegment segment : LifeSegment.all(acts).reversed()) {
            for (int i = 0; i < roles.size(); i++) {
                CohortEmitter role = roles.get(i);
                List<SingleParticleEmitters.Leg> legs = singles.isEmpty() || !renderWriter.isAligned() || acts > 1
                        ? List.of()
                        : SingleParticleEmitters.legs(analysis, role.cohort().typical());
                for (EmissionFit emissionFit : singles.isEmpty()
                        ? EmissionFit.of(analysis, shares, i, loops())
                        : EmissionFit.ofSingle(analysis, singles.size(), i, loops())) {
                    starts.addAll(
                            legs.isEmpty()
                                    ? List.of(whole(role, segment, emissionFit, roles.size() == 1))
                                    : inLegs(role, legs, emissionFit));
                }
                askew += renderWriter.isAligned() ? headingError(role, legs) / (acts * roles.size()) : 0;
            }
        }
        if (askew > SIDEWAYS) {
            page.rule(
                    AssetLibrary.EMITTERS,
                    sourceEmitter.asset().id(),
                    "renderConfiguration/configurationData/alignToVelocity",
                    FeatureSupport.visiblyWrong(
                            LossCategory.FACING,
                            "Confetti only spins meshes steadily, and these rotate in too many ways to follow, so many fly sideways"));
        }
        return starts;
    }

    private PendingLaunch whole(CohortEmitter role, LifeSegment segment, EmissionFit emissionFit, boolean isOnly) {
        Cohort cohort = role.cohort();
        DrawLayer layer = layer(cohort);
        CohortRendering rendering = renderWriter.fit(cohort, segment, layer);
        Emitter emitter =
                withPathsAndTriggers(emitter(cohort, segment, rendering, emissionFit, isOnly), role, rendering);
        return start(bench.outputAssets.add(sourceEmitter.asset().name(), emitter, layer), emissionFit);
    }

    /**
     * Writes one mesh emitter for each leg of the flight, and an invisible particle that carries the trail and
     * triggers.
     */
    private List<PendingLaunch> inLegs(
            CohortEmitter role, List<SingleParticleEmitters.Leg> legs, EmissionFit emissionFit) {
        DrawLayer layer = layer(role.cohort());
        List<PendingLaunch> starts = new ArrayList<>();
        for (SingleParticleEmitters.Leg leg : legs) {
            Emitter emitter = emitter(
                    leg.cohort(),
                    LifeSegment.WHOLE,
                    renderWriter.fit(leg.cohort(), LifeSegment.WHOLE, layer),
                    emissionFit,
                    false);
            starts.add(start(bench.outputAssets.add(sourceEmitter.asset().name(), emitter, layer), emissionFit)
                    .later(leg.delay()));
        }
        CohortRendering unseen = source.unseen();
        Emitter flier = emitter(role.cohort(), LifeSegment.WHOLE, unseen, emissionFit, false);
        Emitter laden = withPathsAndTriggers(flier, role, unseen);
        if (!laden.equals(flier)) {
            starts.add(start(bench.outputAssets.add(sourceEmitter.asset().name(), laden, layer), emissionFit));
        }
        return starts;
    }

    private static double headingError(CohortEmitter role, List<SingleParticleEmitters.Leg> legs) {
        return (legs.isEmpty() ? Stream.of(role.cohort()) : legs.stream().map(SingleParticleEmitters.Leg::cohort))
                .mapToDouble(cohort -> HeadingFit.of(cohort).error(cohort))
                .average()
                .orElseThrow();
    }

    private List<CohortEmitter> roles() {
        if (!singles.isEmpty()) {
            return singles.stream()
                    .map(recording -> new CohortEmitter(Cohort.of(List.of(recording)), 1.0 / singles.size(), 0))
                    .toList();
        }
        CohortFeatures features = new CohortFeatures(analysis, fan != null, acts > 1);
        int wanted = isLinked()
                ? 1
                : Math.min(
                                renderWriter.isAligned() || renderWriter.replacesStreaks()
                                        ? Integer.MAX_VALUE
                                        : isHeadStart
                                                ? FEWEST_EMITTERS / 2 + (int) Math.sqrt(analysis.crowd()) / 4
                                                : FEWEST_EMITTERS + (int) Math.sqrt(analysis.crowd()) / 2,
                                parent.mostCohorts())
                        / acts;
        int most = (int)
                Math.max(loops() ? wanted : Math.min(wanted, analysis.emission().total()), 1);
        Integer capacity = sourceEmitter.emitter().capacity();
        double room = Math.min(
                isLinked() ? MAX_LINKED : Double.MAX_VALUE,
                capacity == null ? Double.MAX_VALUE : Integer.toUnsignedLong(capacity));
        List<CohortEmitter> roles = new ArrayList<>();
        for (Cohort cohort : Cohort.divide(
                analysis.all().lives(),
                particleRecording -> DoubleStream.concat(
                                features.of(particleRecording), renderWriter.traits(particleRecording))
                        .toArray(),
                most)) {
            double share = Math.min(room / analysis.crowd(), 1)
                    * cohort.lives().size()
                    / analysis.all().lives().size();
            Cohort landing = analysis.floor()
                    .filter(_ -> analysis.hasDetours())
                    .map(up -> cohort.levelled(up, 2 * analysis.leeway()))
                    .orElse(cohort);
            double luck = 0;
            for (double chance : isLinked() ? List.of(1.0) : triggerWriter.chances()) {
                roles.add(new CohortEmitter(landing, share * (chance - luck), luck));
                luck = chance;
            }
        }
        return roles;
    }

    private Emitter emitter(
            Cohort cohort, LifeSegment segment, CohortRendering rendering, EmissionFit emissionFit, boolean isOnly) {
        Emitter authored = sourceEmitter.emitter();
        AppearanceFit appearanceFit = new AppearanceFit(analysis, cohort, segment, rendering);
        Spawner spawner = new SpawnerFit(analysis, cohort, fan, isOnly && !isHeadStart && singles.isEmpty(), page)
                .spawner(segment, rendering, appearanceFit);

        float inherited = parent.depth() > 0 && source().handover().velocity() != 0
                ? source().handover().velocity()
                : inheritsOwnVelocity() ? authored.motionStateInheritance().linearVelocityFactor() : 0;
        return RecordCopies.with(
                bench.outputAssets.emitter(spawner, emissionFit.pattern(), rendering.render(), inherited),
                Map.of(
                        "forceFieldIds",
                        bench.outputAssets.addForces(analysis.forces().forces()),
                        "motionBehaviorIds",
                        bench.outputAssets.addAll(AssetLibrary.MOTIONS, PathFit.of(analysis, cohort)),
                        "visualBehaviorIds",
                        bench.outputAssets.addAll(AssetLibrary.VISUALS, appearanceFit.behaviors())));
    }

    private Emitter withPathsAndTriggers(Emitter bare, CohortEmitter role, CohortRendering rendering) {
        Cohort cohort = role.cohort();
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
                triggerWriter.triggers(cohort, role.luck(), bench.outputAssets.isTurned(bare)));
    }

    private PendingLaunch start(int emitterId, EmissionFit emissionFit) {
        EmitterLaunch.MotionState state = source().initialMotionState();
        Vector3f place = JomlConversions.of(parent.detour()).sub(JomlConversions.of(parent.anchor()));
        place.add(sourceEmitter.isPlaced() ? sourceEmitter.standAt(0).place() : new Vector3f())
                .add(fan == null ? new Vector3f() : fan.apex());
        boolean moves = sourceEmitter.isPlaced() && !isHeadStart;
        List<ForceField> forces = new ArrayList<>(parent.forces());
        List<MotionBehavior> motions = new ArrayList<>(parent.motions());
        if (moves) {
            sourceEmitter
                    .forces(source().forceFieldIds())
                    .forEach(force -> forces.addAll(ConfettiForces.translate(
                            sourceEmitter, force.value().field())));
            motions.addAll(sourceEmitter.motionsInConfetti(source().motionBehaviorIds()));
            PathFit.journey(sourceEmitter, emissionFit.delay() * SourceEmitter.STEP)
                    .ifPresent(motions::add);
            place.add(
                    JomlConversions.of(state.linearVelocity()).mul((float) (emissionFit.delay() * SourceEmitter.STEP)));
        }
        EmitterLaunch launch = RecordCopies.with(
                bench.timingWriter.launch(emitterId),
                Map.of(
                        "initialMotionState",
                                new EmitterLaunch.MotionState(
                                        JomlConversions.rounded(place),
                                        moves ? state.linearVelocity() : Vec3.ZERO,
                                        new Rotation(0, 0, 0),
                                        Vec3.ZERO),
                        "forceFieldIds", bench.outputAssets.addForces(forces),
                        "motionBehaviorIds", bench.outputAssets.addAll(AssetLibrary.MOTIONS, motions)));
        int delay = EmissionFit.stepsIn(sourceEmitter.launch().parents().delay()
                + Math.max(sourceEmitter.timing().spawnTime(), 0));
        return new PendingLaunch(
                launch,
                delay + emissionFit.delay(),
                emissionFit.isBurst() ? emissionFit.steps() : Math.min(emissionFit.steps(), parent.stepsLeft()),
                emissionFit.isBurst());
    }

    private DrawLayer layer(Cohort cohort) {
        Vector3fc centre = renderWriter.centre();
        Vector3f place = cohort.centre(recording -> recording
                .scale(0.5)
                .mul(centre)
                .rotate(recording.birth().rotation())
                .add(recording.place(0.5)));
        return bench.drawOrder()
                .layerOf(
                        sourceEmitter.asset(),
                        place.add(sourceEmitter.standAt(0).place()));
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
        return sourceEmitter.timing().loop() && !isHeadStart;
    }

    private EmitterLaunch source() {
        return sourceEmitter.launch().source();
    }
}
