package mote.lowering;

import java.util.List;
import java.util.Map;
import mote.emission.ConstantRate;
import mote.format.Defaults;
import mote.generator.Constant;
import mote.lowering.fit.Dose;
import mote.lowering.fit.Outfit;
import mote.lowering.study.Subject;
import mote.lowering.study.Vectors;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Render;
import mote.project.Spawner;
import mote.project.Triggers;
import mote.schema.Records;
import mote.spi.ForceField;
import mote.spi.Generator;
import mote.spi.MotionBehavior;
import mote.spi.Rgba;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Times launches. Confetti counts an effect's delay twice, ignores a trigger's, and starts one emitter for each
 * trigger. A carrier, which is an unseen particle that lives only to fire triggers of its own, makes up for the last
 * two.
 */
final class Relays {
    /** Emitters are written out for each depth, so none needs a limit. */
    static final int ANY_DEPTH = 1000;

    private final Stock stock;
    private final Launch blank;

    Relays(Stock stock, Defaults defaults) {
        this.stock = stock;
        blank = defaults.of(Launch.class);
    }

    Launch launch(int emitterId) {
        return Records.with(blank, "emitterDescriptorId", emitterId);
    }

    /** Times are put between steps, where a drifting clock cannot move them. */
    Launch inEffect(Start start) {
        if (start.delay() > 0 && !start.launch().motionBehaviorIds().isEmpty()) {
            // A delay would also start the emitter's motions at a negative age.
            return inEffect(carrier(start.delay(), 0, null, triggered(start)));
        }
        double delay = start.delay() == 0 ? 0 : start.delay() + 0.5;
        return timed(start.launch(), delay, (double) start.steps() - 0.5 - delay);
    }

    /**
     * One launch that brings about all of them. Null if there are none.
     *
     * @param fliesOn whether they are to keep the triggering particle's velocity, as in Confetti they always do
     * @param atBirth whether it is for a spawn trigger, which crashes Confetti if it starts ribbons
     */
    @Nullable
    Launch onTrigger(List<Start> starts, boolean fliesOn, boolean atBirth) {
        if (starts.isEmpty()) {
            return null;
        }
        Start root = merged(starts, fliesOn ? 1 : 0);
        return triggered(
                (!root.isBurst() && !fliesOn) || (atBirth && hasRibbons(root))
                        ? carrier(0, fliesOn ? 1 : 0, null, triggered(root))
                        : root);
    }

    /**
     * Confetti mixes a particle's rotation into what it triggers, which would tip meshes out of their planes. Each
     * carrier between them leaves a quarter of it.
     */
    Start upright(Start start, boolean fliesOn) {
        if (!stock.isMesh(start.launch().emitterDescriptorId())) {
            return start;
        }
        float velocity = fliesOn ? 1 : 0;
        return carrier(0, velocity, null, triggered(carrier(start.delay() - 1, velocity, null, triggered(start))));
    }

    /** An emitter that flies as a particle does, motions and all, and fires a trigger again and again on its way. */
    Start escort(Triggers.Periodic periodic, List<ForceField> forces, List<MotionBehavior> motions, long steps) {
        Emitter emitter = Records.with(
                unseen(1, 0, Outfit.PLAIN, 1),
                Map.of(
                        "emissionPatternId",
                        stock.add(Library.PATTERNS, new ConstantRate((float)
                                (1 / Math.max(periodic.interval(), Subject.STEP)))),
                        "spawnTriggerDescriptor",
                        new Triggers(ANY_DEPTH, null, periodic.emitterSpawnContext(), null, null, null)));
        Launch launch = Records.with(
                launch(stock.add("Escort", emitter, Stock.BACKSTAGE)),
                Map.of(
                        "forceFieldIds",
                        stock.addForces(forces),
                        "motionBehaviorIds",
                        stock.addAll(Library.MOTIONS, motions)));
        return new Start(launch, 0, steps, false);
    }

    /** One particle that nobody sees, or as many as are asked for. */
    Emitter unseen(int count, double seconds, Render render, float inheritedVelocity) {
        return unseen(count, new Constant<>(Vectors.rounded(seconds)), render, inheritedVelocity);
    }

    Emitter unseen(int count, Generator<Float> lifetime, Render render, float inheritedVelocity) {
        Generator<Vec3> none = new Constant<>(Vec3.ZERO);
        Spawner spawner = new Spawner(
                new Constant<>(new Rgba(0, 0, 0, 0)),
                null,
                none,
                new Constant<>(new Rotation(0, 0, 0)),
                none,
                none,
                none,
                new Constant<>(0f),
                lifetime,
                0);
        return stock.emitter(spawner, Dose.burst(count, 0).pattern(), render, inheritedVelocity);
    }

    Start burst(int emitterId) {
        return new Start(launch(emitterId), 0, Dose.burst(1, 0).steps(), true);
    }

    /** A carrier fires two triggers, and costs a step. */
    private Start merged(List<Start> starts, float velocity) {
        if (starts.size() == 1) {
            Start only = starts.getFirst();
            return only.delay() == 0 ? only : carrier(only.delay(), velocity, null, triggered(only));
        }
        Start first = merged(starts.subList(0, starts.size() / 2), velocity);
        Start second = merged(starts.subList(starts.size() / 2, starts.size()), velocity);
        return carrier(
                0,
                velocity,
                triggered(hasRibbons(first) ? carrier(0, velocity, null, triggered(first)) : first),
                triggered(second));
    }

    /** What its death starts emits so many steps after it, and at least one. */
    private Start carrier(int steps, float velocity, @Nullable Launch onBirth, Launch onDeath) {
        Emitter emitter = unseen(1, Math.max(steps - 1.5, 0) * Subject.STEP, Outfit.PLAIN, velocity);
        return burst(stock.add(
                "Carrier",
                Records.with(
                        emitter, "spawnTriggerDescriptor", new Triggers(ANY_DEPTH, onBirth, onDeath, null, null, null)),
                Stock.BACKSTAGE));
    }

    private boolean hasRibbons(Start start) {
        return stock.leadsTo(start.launch().emitterDescriptorId(), emitter -> emitter.ribbonConfiguration() != null);
    }

    /** A triggered emitter first emits in the step after it is made. */
    private static Launch triggered(Start start) {
        return timed(start.launch(), 0, (double) start.steps() + 0.5);
    }

    private static Launch timed(Launch launch, double delaySteps, double steps) {
        return Records.with(
                launch,
                "timeRange",
                new Launch.TimeRange((float) (delaySteps * Subject.STEP), (float) (steps * Subject.STEP), false, 0));
    }
}
