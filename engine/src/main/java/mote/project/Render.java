package mote.project;

import mote.schema.ModuleFamily;
import mote.schema.RefersTo;
import mote.spi.ModuleType;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** What a particle is drawn as. */
@ModuleFamily(tag = "renderType")
public sealed interface Render {
    /** A flat picture. */
    @ModuleType(help = "A flat picture, or a plain rectangle without one.")
    record Billboard(
            @Property(label = "Sprite", help = "The picture.")
            Sprite configurationData) implements Render {}

    /** A model. */
    @ModuleType(help = "A model, scaled and turned with the particle.")
    record Mesh(
            @Property(label = "Model", help = "The model.") Model configurationData) implements Render {}

    /** What a billboard shows. */
    record Sprite(
            @RefersTo(Library.SPRITE_SHEETS)
            @Property(label = "Sprite sheet", help = "The picture and its frames.")
            @Nullable
            Integer spriteSheetId) {}

    /** What a mesh shows. */
    record Model(
            @RefersTo(Library.MODELS) @Property(label = "Model", help = "The shape.")
            int modelId,

            @RefersTo(Library.IMAGES) @Property(label = "Image", help = "Its texture.") @Nullable
            Integer imageId) {}
}
