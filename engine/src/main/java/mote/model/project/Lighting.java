package mote.model.project;

import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** How light falls on an emitter's particles, trails and ribbons. */
public record Lighting(
        @Property(
                help =
                        "How far light wraps round it and shines through from behind: 0 for a solid, and up to 1 for thin smoke.",
                min = 0,
                max = 1,
                initial = "0.5")
        float translucency,

        @Property(
                help = "How far a sprite is shaded as a ball, and a trail as a tube, instead of flat.",
                min = 0,
                max = 1,
                initial = "1")
        float roundness,

        @RefersTo(AssetLibrary.IMAGES)
        @Property(
                label = "Normal map",
                help = "Normals with green up, laid out like the texture. They replace the roundness.")
        @Nullable
        Integer normalMapId) {}
