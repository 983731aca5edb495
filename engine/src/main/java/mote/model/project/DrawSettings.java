package mote.model.project;

import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.RefersTo;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** How a {@code mote} emitter's particles, trails and ribbons are blended, sorted and shaded. */
public record DrawSettings(
        @Property(help = "How its colour combines with what is behind it.")
        BlendMode blend,

        @RefersTo(AssetLibrary.MATERIALS)
        @Property(label = "Material", help = "Scrolls, masks, dissolves or recolours its texture.")
        @Nullable
        Integer materialId,

        @Property(label = "Sorting", help = "Which of its own particles are drawn on top.")
        Sort sort,

        @Property(help = "Emitters with a higher number are drawn later. Opaque ones always come first.")
        float drawOrder,

        @Property(help = "Whether opaque things in front hide it.", initial = "true")
        boolean depthTest,

        @Property(
                help = "It fades out over this distance as it nears something opaque, instead of cutting into it.",
                unit = "m",
                min = 0)
        float softness,

        @Property(
                label = "Heat distortion",
                help = "Above 0 it shows no colour, and ripples what is behind it by its texture's red and green.",
                min = 0,
                max = 0.5)
        float distortion,

        @Property(help = "Ignore the effect's hue shift, as a prop or debris should.")
        boolean keepHue,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(
                label = "Lit",
                help = "Shade it by the game's sun and ambient light, and by particles that are lights.")
        @Nullable
        Lighting lighting) {

    /** Additive, multiplied and depth-tested opaque particles look the same in any order. */
    public boolean orderMatters() {
        return blend == BlendMode.ALPHA
                || blend == BlendMode.PREMULTIPLIED
                || (blend == BlendMode.OPAQUE && !depthTest);
    }

    /** Returns the sort order that has to be applied. */
    public Sort effectiveSort() {
        return orderMatters() ? sort : Sort.YOUNGEST_ON_TOP;
    }

    /** The order in which one emitter's particles are drawn. */
    public enum Sort {
        YOUNGEST_ON_TOP,
        OLDEST_ON_TOP,
        NEAREST_ON_TOP
    }
}
