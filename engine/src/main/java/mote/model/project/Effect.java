package mote.model.project;

import java.util.List;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import mote.spi.Vec3;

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
        List<Marker> markers) {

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
            List<TransformKeyframe> keys) {}

    /** A named event at a time in the effect. */
    public record Marker(
            @Property(help = "The name that is reported to the game.", initial = "'sound'")
            String name,

            @Property(help = "The time from the effect's start.", unit = "s", min = 0)
            float time,

            @Property(help = "Where in the effect it happens.", unit = "m")
            Vec3 position) {}
}
