package mote.validation;

import java.util.List;
import java.util.Objects;
import mote.base.problem.ProblemReporter;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.module.emission.FiniteEmission;

/** Checks the timing of {@code mote} launches: what starts them, and what ends them. */
final class PhaseChecks {
    private final ValidationContext context;

    PhaseChecks(ValidationContext context) {
        this.context = context;
    }

    void run() {
        context.root.walk(node -> {
            if (node.value() instanceof EmitterLaunch launch && !context.isConfetti(launch)) {
                Node timing = node.child("timeRange").orElseThrow();
                boolean isSubEmitter = !(Objects.requireNonNull(node.parent()).value() instanceof List);
                ProblemReporter reporter = context.reporterAt(timing);
                if (isSubEmitter) {
                    checkSubEmitter(launch.timeRange(), reporter);
                } else {
                    checkStart(launch.timeRange(), reporter);
                }
                checkEnd(launch, !isSubEmitter && launch.timeRange().startOn() == EmitterLaunch.StartOn.STOP, reporter);
            }
        });
    }

    private static void checkSubEmitter(EmitterLaunch.TimeRange timing, ProblemReporter reporter) {
        String advice =
                "has no effect on a sub-emitter, which its particle starts; launch the emitter from an effect instead";
        if (timing.startOn() != EmitterLaunch.StartOn.PLAY) {
            reporter.warn("startOn", advice);
        } else if (!timing.trigger().isEmpty()) {
            reporter.warn("trigger", advice);
        }
    }

    private static void checkStart(EmitterLaunch.TimeRange timing, ProblemReporter reporter) {
        boolean isTriggered = timing.startOn() == EmitterLaunch.StartOn.TRIGGER;
        if (isTriggered && timing.trigger().isBlank()) {
            reporter.warn("trigger", "has no name; give it the one that the game will fire");
        } else if (isTriggered && !timing.trigger().equals(timing.trigger().strip())) {
            reporter.warn("trigger", "begins or ends with a space, which the game would have to match; remove it");
        } else if (!isTriggered && !timing.trigger().isEmpty()) {
            reporter.warn("trigger", "has no effect unless startOn is Trigger");
        }
    }

    private void checkEnd(EmitterLaunch launch, boolean isOutro, ProblemReporter reporter) {
        EmitterLaunch.TimeRange timing = launch.timeRange();
        Emitter emitter = Asset.find(context.library.particleEmitterDescriptors(), launch.emitterDescriptorId())
                .map(Asset::value)
                .orElse(null);
        boolean holds = emitter != null && emitter.holdUntilStopped() != null;
        if (isOutro) {
            String reason = "has no effect on what a stop starts, which runs once";
            if (timing.loop()) {
                reporter.warn("loop", reason);
            }
            if (timing.untilStopped()) {
                reporter.warn("untilStopped", reason);
            }
            if (holds) {
                reporter.warn("startOn", "is Stop, so the emitter's holdUntilStopped has no effect here");
            }
            return;
        }
        if (timing.loop() && timing.untilStopped()) {
            reporter.warn("untilStopped", "has no effect on a loop, which runs until it is stopped anyway");
        }
        if (emitter != null
                && holds
                && emitter.capacity() == null
                && (timing.loop() || (timing.untilStopped() && !runsOut(emitter)))) {
            reporter.warn(
                    timing.loop() ? "loop" : "untilStopped",
                    "keeps adding particles that are held until a stop; spawn them once, or give the emitter a capacity");
        }
    }

    /** Whether it spawns only so many particles, however long it runs. */
    private boolean runsOut(Emitter emitter) {
        return Asset.find(context.library.emissionPatterns(), emitter.emissionPatternId())
                .map(Asset::value)
                .filter(pattern -> Double.isFinite(FiniteEmission.endTimeOf(pattern)))
                .isPresent();
    }
}
