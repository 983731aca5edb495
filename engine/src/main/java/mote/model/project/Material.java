package mote.model.project;

import java.util.List;
import mote.base.math.Vec2;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.RefersTo;
import mote.model.material.MaterialGraph;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** Operations on a texture, for sprites, meshes and paths alike. */
public record Material(
        @Property(help = "How many times the texture repeats, across and along.", initial = "[1, 1]")
        Vec2 tiling,

        @Property(help = "How fast the texture scrolls, in its own widths and heights.", unit = "1/s")
        Vec2 scroll,

        @Property(label = "Second texture", help = "A greyscale texture that masks, warps or dissolves the first.")
        @Nullable
        Layer layer,

        @Property(help = "Erodes it where the second texture is darkest or, without one, where it is most transparent.")
        @Nullable
        Dissolve dissolve,

        @Property(
                label = "Colour ramp",
                help = "Colours a grey texture: faint and dark on the left, solid and bright on the right.",
                initial = "{colors: [{time: 0, color: [1, 0.05, 0]}, {time: 0.6, color: [3, 1, 0.1]}, {time: 1, color:"
                        + " [4, 4, 3]}], alphas: [{time: 0}]}")
        @Nullable
        Gradient ramp,

        @Property(
                help =
                        "Lights the edges that face away from the camera. A sprite is treated as a sphere and a path as a tube.")
        @Nullable
        Fresnel fresnel,

        @Property(label = "Random U flip", help = "Mirror about half of the particles from left to right.")
        boolean flipAcross,

        @Property(label = "Random V flip", help = "Mirror about half of them from top to bottom.")
        boolean flipAlong,

        @Property(
                help = "It starts to fade this near the camera, and is gone at half the distance.",
                unit = "m",
                min = 0)
        float cameraFade,

        @Property(help = "However far away it is, it is drawn at least this wide.", unit = "px", min = 0)
        float minimumWidth,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(
                help =
                        "Nodes that take the place of the tiling, the scroll, the second texture, the dissolve, the ramp and the Fresnel.")
        @Nullable
        MaterialGraph graph) {

    /** The keys that a graph takes the place of. */
    public static final List<String> ROWS = List.of("tiling", "scroll", "layer", "dissolve", "ramp", "fresnel");

    /** Leaves a texture as it is. */
    public static final Material NEUTRAL =
            new Material(new Vec2(1, 1), new Vec2(0, 0), null, null, null, null, false, false, 0, 0, null);

    /** A second texture. Its value is its brightness times its opacity. */
    public record Layer(
            @RefersTo(AssetLibrary.IMAGES) @Property(label = "Image", help = "The texture, which should tile.")
            int imageId,

            @Property(help = "How many times it repeats, across and along.", initial = "[1, 1]")
            Vec2 tiling,

            @Property(help = "How fast it scrolls.", unit = "1/s")
            Vec2 scroll,

            @Property(help = "Give each particle a random offset into it.", initial = "true")
            boolean randomOffset,

            @Property(help = "How much its dark parts hide the first texture.", min = 0, max = 1)
            float mask,

            @Property(help = "How far it displaces the first texture, in that texture's widths.")
            float warp) {}

    /** A dissolve effect. */
    public record Dissolve(
            @Property(
                    help =
                            "From intact at 0 to gone at 1: over a particle's lifetime, or along a path from head to tail.",
                    initial = "{keys: [{time: 0, value: 0, interpolation: 'Linear'}, {time: 1, value: 1}]}")
            Curve amount,

            @Property(
                    help = "The width of the glowing edge, as a fraction of the range of greys.",
                    min = 0,
                    max = 1,
                    initial = "0.1")
            float edgeWidth,

            @Property(label = "Edge colour", help = "The light that the edge gives off.", initial = "[6, 1.5, 0.2]")
            Gradient.Rgb edgeColor) {}

    /** A glow at grazing angles. */
    public record Fresnel(
            @Property(help = "Higher keeps it nearer the edge.", min = 0, initial = "2")
            float power,

            @Property(help = "The light that the edge gives off.", initial = "[0.5, 1, 2]")
            Gradient.Rgb color,

            @Property(
                    label = "Centre opacity",
                    help = "The opacity where it faces the camera: 0 makes a bubble.",
                    min = 0,
                    max = 1,
                    initial = "1")
            float centerOpacity) {}
}
