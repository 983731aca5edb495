package mote.model.project;

import java.util.List;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** What a game will do with a project's effects: play them one after another, move them and stop them. */
public record Scenario(
        @Property(help = "The point that effects fly to, or circle round.", unit = "m", initial = "[0, 1, 6]")
        Vec3 target,

        @Property(help = "How many times it plays at once, side by side.", min = 1, max = MAX_COPIES, initial = "1")
        int copies,

        @Property(help = "The distance between copies.", unit = "m", min = 0, initial = "2")
        float spacing,

        @Property(help = "Each starts when the one before has stopped or, if that is never stopped, with it.")
        List<Step> steps)
        implements SelfValidating {
    public static final int MAX_COPIES = 100;
    public static final int MAX_STEPS = 64;

    @Override
    public void check(ProblemReporter reporter) {
        if (steps.size() > MAX_STEPS) {
            reporter.warn("steps", "has more than " + MAX_STEPS + " entries, and only those are played");
        }
    }

    /** One playing of an effect. It starts at its socket or, without one, where the step before it is then. */
    public record Step(
            @RefersTo(AssetLibrary.EFFECTS) @Property(label = "Effect", help = "The effect to play.")
            int effectId,

            @Property(help = "How long it waits.", unit = "s", min = 0, max = MAX_SECONDS)
            float delay,

            @Property(help = "The bone that it follows, or flies from, instead of the effect's own.")
            String socket,

            @Property(
                    help =
                            "How it moves. On a line or an arc it flies to the target, with its Z axis ahead, and is stopped there.")
            Motion motion,

            @Property(help = "How fast it moves.", unit = "m/s", min = MIN_SPEED, initial = "20")
            float speed,

            @Property(help = "How far the arc rises above the straight line.", unit = "m", initial = "2")
            float height,

            @Property(help = "The radius of the circle.", unit = "m", min = StageModel.MIN_RADIUS, initial = "2")
            float radius,

            @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
            @Property(
                    help = "Stops it this long after its start.",
                    unit = "s",
                    min = 0,
                    max = MAX_SECONDS,
                    initial = "0.5")
            @Nullable
            Float stopAfter,

            @Property(help = "The triggers that it is given.")
            List<Trigger> triggers) {
        public static final float MIN_SPEED = 0.01f;
        public static final float MAX_SECONDS = 600;
    }

    /** How a step's effect moves. */
    public enum Motion {
        NONE,
        LINE,
        ARC,
        CIRCLE,
        AT_TARGET,
        FOLLOW_POINTER;

        public boolean fliesToTarget() {
            return this == LINE || this == ARC;
        }
    }

    /** A trigger that a step's effect is given. */
    public record Trigger(
            @Property(help = "The name that the game fires.")
            String name,

            @Property(help = "The time from the step's start.", unit = "s", min = 0)
            float time) {}
}
