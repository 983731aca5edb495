package mote.interop.confetti;

import java.util.ArrayList;
import java.util.List;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.ConfettiForces;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.fit.EmissionFit;
import mote.interop.confetti.report.ExportReport;
import mote.interop.confetti.report.FeatureSupport;
import mote.interop.confetti.report.LossCategory;
import mote.interop.confetti.report.ModuleSupport;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Force;
import mote.model.project.RenderMode;
import mote.module.emission.ConstantRate;
import mote.module.emission.SingleBurst;
import mote.module.force.Drag;
import mote.module.force.SpringToTarget;
import mote.module.force.Turbulence;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;

/** Reports losses that come from how an emitter combines features, each of which Confetti has on its own. */
final class FeatureCombinationCheck {
    /**
     * How far the mean spawn time may lie from the middle of a loop cycle, as a fraction of it, before an even rate
     * looks wrong.
     */
    private static final double MAX_IMBALANCE = 0.2;

    private FeatureCombinationCheck() {}

    static void report(EmitterAnalysis analysis, ExportReport.EmitterReport report) {
        AuthoredEmitter source = analysis.source();
        Emitter emitter = source.emitter();
        int id = source.asset().id();
        if (!isFullyDeterministic(analysis)) {
            report.approximate(
                    AssetLibrary.EMITTERS,
                    id,
                    "dialect",
                    LossCategory.RANDOMNESS,
                    "Confetti uses other random numbers, spawns particles on whole steps, counts their age from a step"
                            + " later and sorts them in its own order");
        }
        if (emitter.spawnTriggerDescriptor() != null) {
            report.approximate(
                    AssetLibrary.EMITTERS,
                    id,
                    "spawnTriggerDescriptor",
                    LossCategory.TIMING,
                    "they may start a few steps late and a little out of place, and periodic ones may fire for a group"
                            + " of particles at once");
        }
        if (emitter.renderConfiguration() instanceof RenderMode.Billboard(RenderMode.Sprite sprite)
                && sprite.spriteSheetId() != null) {
            report.approximate(
                    AssetLibrary.EMITTERS,
                    id,
                    "renderConfiguration/configurationData/spriteSheetId",
                    LossCategory.TEXTURES,
                    "it is copied into Confetti's one sheet, which is drawn without filtering");
        }
        if (analysis.emission().isStream() && !(source.pattern() instanceof ConstantRate)) {
            report.approximate(
                    AssetLibrary.PATTERNS,
                    emitter.emissionPatternId(),
                    "",
                    LossCategory.TIMING,
                    "its output is measured, and written as even bursts or as a straight ramp");
        }
        if (analysis.emission().isStream()
                && source.timing().loop()
                && Math.abs(analysis.emission().centre() - 0.5) > MAX_IMBALANCE) {
            report.add(
                    AssetLibrary.PATTERNS,
                    emitter.emissionPatternId(),
                    "",
                    FeatureSupport.visiblyWrong(
                            LossCategory.TIMING,
                            "a looping stream flows evenly in Confetti, and this one comes in gusts; use bursts"));
        }
        reportForces(source, report);
        reportLaunch(source, report);
    }

    private static void reportForces(AuthoredEmitter source, ExportReport.EmitterReport report) {
        for (Asset<Force> force : source.forces(source.emitter().forceFieldIds())) {
            ForceField field = force.value().field();
            if ((field instanceof Drag || field instanceof SpringToTarget)
                    && ConfettiForces.translate(source, field).isEmpty()) {
                report.approximate(AssetLibrary.FORCES, force.id(), "", LossCategory.MOVEMENT, ModuleSupport.DETOUR);
            }
        }
        for (Asset<MotionBehavior> motion : source.motions(source.emitter().motionBehaviorIds())) {
            if (!source.confettiHas(motion.value())) {
                report.approximate(AssetLibrary.MOTIONS, motion.id(), "", LossCategory.MOVEMENT, ModuleSupport.DETOUR);
            } else if (!source.effectPlacement().isTranslation()) {
                report.approximate(
                        AssetLibrary.MOTIONS,
                        motion.id(),
                        "",
                        LossCategory.MOVEMENT,
                        "it does not rotate or scale with its nested effect");
            }
        }
    }

    private static void reportLaunch(AuthoredEmitter source, ExportReport.EmitterReport report) {
        EmitterLaunch launch = source.launch().source();
        String reason = "Confetti cannot move an emitter in this way";
        if (launch.initialMotionState().angularVelocity().length() > 0) {
            report.approximate(
                    launch,
                    "initialMotionState/angularVelocity",
                    LossCategory.MOVEMENT,
                    "Confetti's emitters do not rotate, so the directions of the whole run are mixed");
        }
        if (launch.initialMotionState().linearVelocity().length() > 0
                || !launch.forceFieldIds().isEmpty()
                || !launch.motionBehaviorIds().isEmpty()) {
            report.approximate(
                    launch,
                    "initialMotionState",
                    LossCategory.MOVEMENT,
                    "particles spawn where the emitter is at the end of a step");
        }
        source.forces(launch.forceFieldIds()).stream()
                .filter(force ->
                        ConfettiForces.translate(source, force.value().field()).isEmpty())
                .forEach(force -> report.drop(AssetLibrary.FORCES, force.id(), "", LossCategory.MOVEMENT, reason));
        source.motions(launch.motionBehaviorIds()).stream()
                .filter(motion -> !source.confettiHas(motion.value()))
                .forEach(motion -> report.drop(AssetLibrary.MOTIONS, motion.id(), "", LossCategory.MOVEMENT, reason));
    }

    /** Whether nothing about the emitter depends on randomness, a particle's age, or a time between two steps. */
    private static boolean isFullyDeterministic(EmitterAnalysis analysis) {
        AuthoredEmitter source = analysis.source();

        List<Node> parts = new ArrayList<>();
        source.schema()
                .root(source.project())
                .find(source.project()
                        .assets()
                        .addressOf(AssetLibrary.SPAWNERS, source.emitter().particleSpawnerId()))
                .orElseThrow()
                .walk(parts::add);
        return source.pattern() instanceof SingleBurst
                && !source.timing().loop()
                && Math.abs(source.delay() - EmissionFit.stepsIn(source.delay()) * AuthoredEmitter.STEP) < 1e-5
                && parts.stream().noneMatch(part -> part.address().last().equals("seed"))
                && source.emitter().motionBehaviorIds().isEmpty()
                && analysis.forces().forces().stream().noneMatch(Turbulence.class::isInstance);
    }
}
