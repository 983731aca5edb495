package mote.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import mote.emission.ConstantRate;
import mote.emission.SingleBurst;
import mote.force.Drag;
import mote.force.FollowTarget;
import mote.force.Turbulence;
import mote.lowering.fit.Dose;
import mote.lowering.study.Course;
import mote.lowering.study.Study;
import mote.lowering.study.Subject;
import mote.lowering.verdict.Aspect;
import mote.lowering.verdict.Ledger;
import mote.lowering.verdict.Ruling;
import mote.lowering.verdict.TypeRulings;
import mote.project.Asset;
import mote.project.Emitter;
import mote.project.Force;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Render;
import mote.schema.Node;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;

/** The losses that come of how an emitter uses features which, taken alone, Confetti has. */
final class Caveats {
    /** The share of a round by which the average birth may be off its middle, before an even flow looks wrong. */
    private static final double LOPSIDED = 0.2;

    private Caveats() {}

    static void note(Study study, Ledger.Page page) {
        Subject subject = study.subject();
        Emitter emitter = subject.emitter();
        int id = subject.asset().id();
        if (!isClockwork(study)) {
            page.approximate(
                    Library.EMITTERS,
                    id,
                    "dialect",
                    Aspect.RANDOMNESS,
                    "Confetti rolls other random numbers, bears particles on whole steps, counts their age from a step"
                            + " later and stacks them in its own order");
        }
        if (emitter.spawnTriggerDescriptor() != null) {
            page.approximate(
                    Library.EMITTERS,
                    id,
                    "spawnTriggerDescriptor",
                    Aspect.TIMING,
                    "they may start a few steps late and a little out of place, and periodic ones may fire for a group"
                            + " of particles at once");
        }
        if (emitter.renderConfiguration() instanceof Render.Billboard(Render.Sprite sprite)
                && sprite.spriteSheetId() != null) {
            page.approximate(
                    Library.EMITTERS,
                    id,
                    "renderConfiguration/configurationData/spriteSheetId",
                    Aspect.TEXTURES,
                    "it is repainted into Confetti's one sheet, which is drawn without filtering");
        }
        if (study.output().isStream() && !(subject.pattern() instanceof ConstantRate)) {
            page.approximate(
                    Library.PATTERNS,
                    emitter.emissionPatternId(),
                    "",
                    Aspect.TIMING,
                    "its output is measured, and written as even bursts or as a straight ramp");
        }
        if (study.output().isStream()
                && subject.timing().loop()
                && Math.abs(study.output().centre() - 0.5) > LOPSIDED) {
            page.rule(
                    Library.PATTERNS,
                    emitter.emissionPatternId(),
                    "",
                    Ruling.visiblyWrong(
                            Aspect.TIMING,
                            "a looping stream flows evenly in Confetti, and this one comes in gusts; use bursts"));
        }
        noteForces(subject, page);
        noteLaunch(subject, page);
    }

    private static void noteForces(Subject subject, Ledger.Page page) {
        for (Asset<Force> force : subject.forces(subject.emitter().forceFieldIds())) {
            ForceField field = force.value().field();
            if ((field instanceof Drag || field instanceof FollowTarget)
                    && Course.translate(subject, field).isEmpty()) {
                page.approximate(Library.FORCES, force.id(), "", Aspect.MOVEMENT, TypeRulings.DETOUR);
            }
        }
        for (Asset<MotionBehavior> motion : subject.motions(subject.emitter().motionBehaviorIds())) {
            if (!subject.confettiHas(motion.value())) {
                page.approximate(Library.MOTIONS, motion.id(), "", Aspect.MOVEMENT, TypeRulings.DETOUR);
            }
        }
    }

    private static void noteLaunch(Subject subject, Ledger.Page page) {
        Launch launch = subject.launch().source();
        String unmoved = "Confetti cannot move an emitter in this way";
        if (launch.initialMotionState().angularVelocity().length() > 0) {
            page.approximate(
                    launch,
                    "initialMotionState/angularVelocity",
                    Aspect.MOVEMENT,
                    "Confetti's emitters turn nothing, so the directions of the whole run are mixed");
        }
        if (launch.initialMotionState().linearVelocity().length() > 0
                || !launch.forceFieldIds().isEmpty()
                || !launch.motionBehaviorIds().isEmpty()) {
            page.approximate(
                    launch,
                    "initialMotionState",
                    Aspect.MOVEMENT,
                    "particles are born where the emitter is at the end of a step");
        }
        subject.forces(launch.forceFieldIds()).stream()
                .filter(force ->
                        Course.translate(subject, force.value().field()).isEmpty())
                .forEach(force -> page.drop(Library.FORCES, force.id(), "", Aspect.MOVEMENT, unmoved));
        subject.motions(launch.motionBehaviorIds()).stream()
                .filter(motion -> !subject.confettiHas(motion.value()))
                .forEach(motion -> page.drop(Library.MOTIONS, motion.id(), "", Aspect.MOVEMENT, unmoved));
    }

    /** Whether nothing about it is left to chance, to a particle's age, or to a moment between two steps. */
    private static boolean isClockwork(Study study) {
        Subject subject = study.subject();

        List<Node> parts = new ArrayList<>();
        subject.schema()
                .root(subject.project())
                .find(subject.project()
                        .assets()
                        .addressOf(Library.SPAWNERS, subject.emitter().particleSpawnerId()))
                .orElseThrow()
                .walk(parts::add);
        return subject.pattern() instanceof SingleBurst
                && !subject.timing().loop()
                && DoubleStream.of(
                                subject.timing().spawnTime(),
                                subject.launch().placing().delay())
                        .allMatch(time -> Math.abs(time - Dose.stepsIn(time) * Subject.STEP) < 1e-5)
                && parts.stream().noneMatch(part -> part.address().last().equals("seed"))
                && subject.emitter().motionBehaviorIds().isEmpty()
                && study.course().forces().stream().noneMatch(Turbulence.class::isInstance);
    }
}
