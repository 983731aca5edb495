package mote.module.material;

import mote.base.math.Vec2;
import mote.model.material.MaterialNode;
import mote.model.material.NodeShader;
import mote.spi.ModuleType;
import mote.spi.Property;

/** The nodes that draw without an image. */
public final class PatternNodes {
    private PatternNodes() {}

    @ModuleType(help = "Clouds from 0 to 1.")
    public record Noise(
            @Property(help = "How many cells fit across and along. With whole numbers it tiles.", initial = "[4, 4]")
            Vec2 cells,

            @Property(help = "How many layers of finer detail it has.", min = 1, max = 6, initial = "3")
            float octaves)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.number("cloudNoise({uv}, {cells}, {octaves})").takingUv();
        }
    }

    @ModuleType(
            help =
                    "Cells round random points: the distance to the nearest point, the distance from the cell's edge, and a random grey for each cell.")
    public record Voronoi(
            @Property(help = "How many cells fit across and along. With whole numbers it tiles.", initial = "[4, 4]")
            Vec2 cells)
            implements MaterialNode {

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec3", "cellNoise({uv}, {cells})").takingUv().components("Distance", "Edge", "Cell");
        }
    }

    @ModuleType(
            help =
                    "A circle, box, polygon or star: its mask, and the distance from its outline, which is negative inside.")
    public record Shape(
            @Property(help = "The shape.") Kind kind,

            @Property(help = "Its radius, where 1 reaches the edge.", min = 0, initial = "0.8")
            float size,

            @Property(help = "Above 0 only a line of this width is drawn.", min = 0)
            float outline,

            @Property(help = "The width over which its edge fades.", min = 0)
            float softness,

            @Property(help = "For a polygon or a star: how many.", min = 3, max = 64, initial = "5")
            float points,

            @Property(
                    help = "For a star: the radius between its points, as a fraction of its size.",
                    min = 0,
                    max = 1,
                    initial = "0.4")
            float innerRadius)
            implements MaterialNode {
        /** A polygon and a star point up. */
        public enum Kind {
            CIRCLE,
            BOX,
            POLYGON,
            STAR
        }

        private String distance() {
            return switch (kind) {
                case CIRCLE -> "length(2.0 * {uv} - 1.0) - {size}";
                case BOX -> "boxDistance(2.0 * {uv} - 1.0, {size})";
                case POLYGON -> "starDistance(2.0 * {uv} - 1.0, {size}, {points}, cos(radians(180.0) / {points}))";
                case STAR -> "starDistance(2.0 * {uv} - 1.0, {size}, {points}, {innerRadius})";
            };
        }

        @Override
        public NodeShader shader() {
            return NodeShader.of("vec2", "shapeMask(" + distance() + ", {outline}, {softness})")
                    .takingUv()
                    .components("Mask", "Distance");
        }
    }
}
