package mote.model.project;

import java.util.List;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import mote.spi.Vec3;

/** What a game starts: emitters, each at its own time and place. */
public record Effect(
        @Property(label = "Emitters", help = "The emitters that it starts.")
        List<EmitterLaunch> emitterSpawnContexts,

        @MoteOnly @Property(help = "Sets of its mote emitters that move, turn and grow together.")
        List<Group> groups,

        @MoteOnly
        @Property(label = "Inner effects", help = "Other effects, whose mote emitters play as part of this one.")
        List<Nested> innerEffects,

        @MoteOnly @Property(help = "Moments that the game is told of, such as a sound or a camera shake.")
        List<Marker> markers) {

    /** A launch joins a group by naming it. */
    public record Group(
            @Property(help = "What launches call it.", initial = "'Group'")
            String name,

            @Property(help = "Its journey, from the effect's start.", initial = "[{}]")
            List<TransformKeyframe> keys,

            @Property(help = "Go back to the start after the last key.")
            boolean loop) {}

    /** One effect placed inside another. */
    public record Nested(
            @RefersTo(AssetLibrary.EFFECTS) @Property(label = "Effect", help = "Which effect.")
            int effectId,

            @Property(help = "How long after the outer effect it starts.", unit = "s", min = 0)
            float delay,

            @Property(help = "Its place, or its journey from its own start.", initial = "[{}]")
            List<TransformKeyframe> keys) {}

    /** A named moment. */
    public record Marker(
            @Property(help = "What the game hears.", initial = "'sound'")
            String name,

            @Property(help = "From the effect's start.", unit = "s", min = 0)
            float time,

            @Property(help = "Where in the effect it happens.", unit = "m")
            Vec3 position) {}
}
