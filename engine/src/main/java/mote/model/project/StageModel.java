package mote.model.project;

import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** A character or a prop on the stage. */
public record StageModel(
        @RefersTo(AssetLibrary.MODELS) @Property(label = "Model", help = "The model.")
        int modelId,

        @Property(help = "Where it stands.", unit = "m") Vec3 position,

        @Property(help = "How it is turned.", unit = "°") Rotation rotation,

        @Property(
                help = "What its size is multiplied by: 0.01 for a model in centimetres.",
                min = MIN_SCALE,
                initial = "1")
        float scale,

        @Property(help = "The animation that it plays from time 0. Without one it is at rest.")
        String animation,

        @Property(help = "Multiplies the animation's speed.", min = 0, initial = "1")
        float animationSpeed,

        @Property(help = "Repeat the animation, instead of holding its last pose.", initial = "true")
        boolean loop,

        @Property(
                help = "How fast it travels on a circle round its position, facing along its Z axis.",
                unit = "m/s",
                min = 0)
        float travelSpeed,

        @Property(help = "The radius of that circle.", unit = "m", min = MIN_RADIUS, initial = "2")
        float travelRadius) {
    public static final float MIN_SCALE = 1e-4f;
    public static final float MIN_RADIUS = 0.1f;
}
