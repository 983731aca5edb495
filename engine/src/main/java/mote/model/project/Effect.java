package mote.model.project;

import java.util.Comparator;
import java.util.List;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** What a game plays: a set of emitters, each with its own timing and transform. */
public record Effect(
        @Property(label = "Emitters", help = "The emitters that it starts.")
        List<EmitterLaunch> emitterSpawnContexts,

        @MoteOnly @Property(help = "Sets of its mote emitters that move, rotate and scale together.")
        List<Group> groups,

        @MoteOnly
        @Property(label = "Nested effects", help = "Other effects, whose mote emitters play as part of this one.")
        List<Nested> innerEffects,

        @MoteOnly @Property(help = "Timed events that are reported to the game, such as a sound or a camera shake.")
        List<Marker> markers,

        @MoteOnly
        @Property(
                help =
                        "Turns the hue of all its colours, textures included. Bind it to a parameter to recolour the effect in a game.",
                unit = "°",
                min = -360,
                max = 360)
        float hueShift,

        @MoteOnly
        @Property(help = "Cheaper ways to play it, each from a distance to the game's viewer on. The first is level 1.")
        List<DetailLevel> detailLevels,

        @MoteOnly
        @Property(
                label = "Sleep when hidden",
                help = "Stop simulating its loops while it is hidden or culled. It catches up when it is shown again.")
        boolean sleepWhenHidden,

        @MoteOnly
        @Property(help = "When a game's particle budget is spent, effects of a lower priority are removed first.")
        float priority,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_EMPTY)
        @Property(help = "The bone that it follows. The game places the socket of this name.")
        String socket) {

    /** Returns an effect that has nothing but launches. */
    public static Effect of(List<EmitterLaunch> launches) {
        return new Effect(launches, List.of(), List.of(), List.of(), 0, List.of(), false, 0, "");
    }

    /** Returns its detail level, from 0, at a distance in metres from the viewer and an effect size of 1. */
    public int detailLevelAt(float distance) {
        int level = 0;
        for (int i = 0; i < detailLevels.size(); i++) {
            level += distance >= detailLevels.get(i).distance() ? 1 : 0;
        }
        return level;
    }

    /** Returns its detail levels from level 1 on, which is by distance. */
    public List<DetailLevel> sortedDetailLevels() {
        return detailLevels.stream()
                .sorted(Comparator.comparingDouble(DetailLevel::distance))
                .toList();
    }

    /** How an effect plays from a distance on. */
    public record DetailLevel(
            @Property(
                    help = "The distance from which it applies, at an effect size of 1.",
                    unit = "m",
                    min = 0,
                    initial = "30")
            float distance,

            @Property(help = "The fraction of the particles that are spawned.", min = 0, max = 1, initial = "0.5")
            float quality,

            @Property(
                    help =
                            "Takes one long step in place of this many. Effects with GPU, stateless or confetti emitters ignore it.",
                    min = 1,
                    max = MAX_STEP_INTERVAL,
                    initial = "1")
            int stepInterval) {
        public static final int MAX_STEP_INTERVAL = 8;
    }

    /** A transform shared by several launches. A launch joins a group by naming it. */
    public record Group(
            @Property(help = "The name by which launches refer to it.", initial = "'Group'")
            String name,

            @Property(label = "Keyframes", help = "Its transform over time, from the effect's start.", initial = "[{}]")
            List<TransformKeyframe> keys,

            @Property(help = "Go back to the start after the last keyframe.")
            boolean loop) {}

    /** An effect nested inside another. */
    public record Nested(
            @RefersTo(AssetLibrary.EFFECTS) @Property(label = "Effect", help = "The effect to play.")
            int effectId,

            @Property(help = "How long after the outer effect it starts.", unit = "s", min = 0)
            float delay,

            @Property(label = "Keyframes", help = "Its transform over time, from its own start.", initial = "[{}]")
            List<TransformKeyframe> keys,

            @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
            @Property(
                    label = "Stop after",
                    help =
                            "Stops it this long after its start, as a game would. Without it, it stops with the outer effect.",
                    unit = "s",
                    min = 0,
                    initial = "1")
            @Nullable
            Float duration) {}

    /** A named event at a time in the effect. */
    public record Marker(
            @Property(help = "The name that is reported to the game.", initial = "'sound'")
            String name,

            @Property(help = "The time from the effect's start.", unit = "s", min = 0)
            float time,

            @Property(help = "Where in the effect it happens.", unit = "m")
            Vec3 position,

            @RefersTo(AssetLibrary.SOUNDS)
            @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
            @Property(label = "Sound", help = "A WAV file, which the editor plays here. The game is told its path.")
            @Nullable
            Integer soundId) {}
}
