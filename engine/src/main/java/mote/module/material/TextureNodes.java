package mote.module.material;

import mote.base.math.Vec2;
import mote.kernel.schema.RefersTo;
import mote.model.material.ImageNode;
import mote.model.material.MaterialNode;
import mote.model.material.NodeShader;
import mote.model.material.PortType;
import mote.model.project.AssetLibrary;
import mote.spi.ModuleType;
import mote.spi.Property;

/** The nodes that read images, and those that move the UV first. */
public final class TextureNodes {
    private TextureNodes() {}

    @ModuleType(
            help =
                    "The emitter's own texture, or its flipbook's frame. Its grey is its brightness, as stored, times its opacity.")
    public record MainTexture(
            @Property(help = "Repeat it beyond its left and right edges.", label = "Repeat U")
            boolean repeatsU,

            @Property(help = "Repeat it beyond its top and bottom.", label = "Repeat V")
            boolean repeatsV)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.color("mainTextureAt({uv}, vec2({repeatsU}, {repeatsV}))")
                    .takingUv()
                    .components("Red", "Green", "Blue")
                    .output("Grey", PortType.NUMBER, "greyOf($, true)");
        }
    }

    @ModuleType(help = "Another image, which repeats. Each channel can be a mask of its own.")
    public record Texture(
            @RefersTo(AssetLibrary.IMAGES) @Property(help = "The image.", label = "Image")
            int imageId,

            @Property(
                    help = "Whether it holds sRGB colours. Masks, noise and normal maps do not.",
                    label = "Is a colour")
            boolean isColor)
            implements ImageNode {

        @Override
        public NodeShader shader() {
            return NodeShader.color("textureAt({imageId}, {uv}, " + isColor + ")")
                    .takingUv()
                    .components("Red", "Green", "Blue")
                    .output("Grey", PortType.NUMBER, "greyOf($, " + isColor + ")");
        }
    }

    @ModuleType(
            help = "Repeats, shifts and scrolls the UV.",
            formula = "`uv · tiling + offset − speed · time`, where the time is the particle's age unless it is wired.")
    public record TileAndPan(
            @Property(help = "How many times it repeats.", initial = "[1, 1]")
            Vec2 tiling,

            @Property(help = "What is added after that.") Vec2 offset,

            @Property(help = "How fast it scrolls.", unit = "1/s")
            Vec2 speed)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.uv("{uv} * {tiling} + {offset} - {speed} * {time}")
                    .input("time", "Time", PortType.NUMBER, "particle.x");
        }
    }

    @ModuleType(help = "Turns the picture counter-clockwise about a point.")
    public record Rotate(
            @Property(help = "How far.", unit = "°", initial = "45")
            float angle,

            @Property(help = "The point that stays.", label = "Centre", initial = "[0.5, 0.5]")
            Vec2 center)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.uv("rotatedUv({uv}, {center}, radians({angle}))");
        }
    }

    @ModuleType(
            help =
                    "Polar coordinates: U runs counter-clockwise round a point from its left, and V from 0 there to 1 at the edge.")
    public record Polar(
            @Property(help = "The point.", label = "Centre", initial = "[0.5, 0.5]")
            Vec2 center) implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.uv("polarUv({uv}, {center})").components("Angle", "Radius");
        }
    }

    @ModuleType(help = "Turns the picture into a spiral about a point.")
    public record Twirl(
            @Property(help = "How far it has turned at the edge.", unit = "°", initial = "180")
            float angle,

            @Property(help = "The point.", label = "Centre", initial = "[0.5, 0.5]")
            Vec2 center)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.uv("rotatedUv({uv}, {center}, radians({angle}) * 2.0 * distance({uv}, {center}))");
        }
    }

    @ModuleType(help = "Pushes the UV about by two greys, such as noises. A grey of 0.5 leaves it.")
    public record Warp(
            @Property(help = "The grey for U.", initial = "0.5")
            float across,

            @Property(help = "The grey for V.", initial = "0.5")
            float along,

            @Property(help = "How far black and white push.", initial = "0.1")
            float strength)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.uv("{uv} + {strength} * (2.0 * vec2({across}, {along}) - 1.0)");
        }
    }
}
