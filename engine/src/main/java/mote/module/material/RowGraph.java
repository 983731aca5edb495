package mote.module.material;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mote.base.math.Vec2;
import mote.model.material.MaterialGraph;
import mote.model.material.MaterialGraph.Entry;
import mote.model.material.MaterialGraph.Wire;
import mote.model.material.MaterialNode;
import mote.model.material.MaterialOutput;
import mote.model.project.Material;

/**
 * The graph that a material's rows stand for. Its shape depends only on which parts are on, and not on their numbers.
 */
public final class RowGraph {
    private static final Vec2 ORIGIN = new Vec2(0, 0);
    private static final Vec2 UNTILED = new Vec2(1, 1);

    /** Far enough for the second texture to give an unrelated grey. */
    private static final Vec2 SECOND_SAMPLE = new Vec2(0.37f, 0.61f);

    private final List<Entry> nodes = new ArrayList<>();
    private final List<Wire> wires = new ArrayList<>();
    private final Map<String, NodeProperty> properties = new LinkedHashMap<>();

    /** Where a row's value has gone. */
    public record NodeProperty(int node, String key) {}

    private record Port(int node, String output) {}

    public RowGraph(Material rows) {
        int output = add(MaterialOutput.WHITE);
        int pan = add(
                new TextureNodes.TileAndPan(rows.tiling(), ORIGIN, rows.scroll()),
                "tiling",
                "tiling",
                "scroll",
                "speed");
        // An axis that is neither tiled nor scrolled keeps its edge, so that warping brings nothing in from the far
        // side.
        int image = add(new TextureNodes.MainTexture(
                repeats(rows.tiling().x(), rows.scroll().x()),
                repeats(rows.tiling().y(), rows.scroll().y())));
        Port uv = new Port(pan, "UV");
        Port color = new Port(image, "RGB");
        Port opacity = new Port(image, "Alpha");
        Port grey = new Port(image, "Grey");
        Port grain = opacity;
        Material.Layer layer = rows.layer();
        if (layer != null) {
            Port layerUv = panned(layer);
            grain = greyOf(layer, layerUv);
            uv = warped(uv, layer, layerUv, grain);
            Port mask = new Port(
                    wire(grain, add(new MathNodes.Mix(1, 1, layer.mask()), "layer/mask", "amount"), "b"), "Value");
            opacity = product(opacity, mask);
            grey = rows.ramp() == null ? grey : product(grey, mask);
        }
        wire(uv, image, "uv");
        if (rows.ramp() != null) {
            int ramp = wire(grey, add(new ShadingNodes.Ramp(0, rows.ramp()), "ramp", "gradient"), "value");
            color = new Port(ramp, "RGB");
            opacity = product(opacity, new Port(ramp, "Alpha"));
        }
        wire(color, output, "color");
        finish(rows, grain, opacity, output);
    }

    /** Returns a material's own graph or, without one, that of its rows. */
    public static MaterialGraph of(Material material) {
        return material.graph() == null ? new RowGraph(material).graph() : material.graph();
    }

    /** Every node is at the origin. */
    public MaterialGraph graph() {
        return new MaterialGraph(List.copyOf(nodes), List.copyOf(wires));
    }

    /** Returns where each row's value is in the graph, by the row's path in the material. */
    public Map<String, NodeProperty> properties() {
        return properties;
    }

    private static boolean repeats(float tiling, float scroll) {
        return scroll != 0 || tiling < 0 || tiling > 1;
    }

    private Port panned(Material.Layer layer) {
        int pan = add(
                new TextureNodes.TileAndPan(layer.tiling(), ORIGIN, layer.scroll()),
                "layer/tiling",
                "tiling",
                "layer/scroll",
                "speed");
        if (layer.randomOffset()) {
            wire(new Port(add(new InputNodes.RandomValue(0, 1)), "Pair"), pan, "offset");
        }
        return new Port(pan, "UV");
    }

    private Port greyOf(Material.Layer layer, Port uv) {
        return new Port(wire(uv, add(new TextureNodes.Texture(layer.imageId(), false)), "uv"), "Grey");
    }

    private Port warped(Port uv, Material.Layer layer, Port layerUv, Port grain) {
        int shifted = wire(layerUv, add(new TextureNodes.TileAndPan(UNTILED, SECOND_SAMPLE, ORIGIN)), "uv");
        int warp = wire(uv, add(new TextureNodes.Warp(0.5f, 0.5f, layer.warp()), "layer/warp", "strength"), "uv");
        wire(grain, warp, "across");
        return new Port(wire(greyOf(layer, new Port(shifted, "UV")), warp, "along"), "UV");
    }

    /** Adds the dissolve and the Fresnel, which both hide and glow. */
    private void finish(Material rows, Port grain, Port textureOpacity, int output) {
        Port opacity = textureOpacity;
        Port glow = null;
        Material.Dissolve dissolve = rows.dissolve();
        if (dissolve != null) {
            int node = add(
                    new ShadingNodes.Dissolve(1, dissolve.edgeWidth(), dissolve.edgeColor()),
                    "dissolve/edgeWidth",
                    "edgeWidth",
                    "dissolve/edgeColor",
                    "edgeColor");
            wire(grain, node, "value");
            wire(
                    new Port(add(new InputNodes.CurveValue(dissolve.amount()), "dissolve/amount", "curve"), "Value"),
                    node,
                    "amount");
            opacity = product(opacity, new Port(node, "Opacity"));
            glow = new Port(node, "Glow");
        }
        Material.Fresnel fresnel = rows.fresnel();
        if (fresnel != null) {
            Port rim = new Port(add(new ShadingNodes.Fresnel(fresnel.power()), "fresnel/power", "power"), "Value");
            int faded = wire(
                    rim, add(new MathNodes.Mix(fresnel.centerOpacity(), 1, 0), "fresnel/centerOpacity", "a"), "amount");
            opacity = product(opacity, new Port(faded, "Value"));
            Port light = product(
                    rim, new Port(add(new InputNodes.ColorValue(fresnel.color()), "fresnel/color", "color"), "RGB"));
            glow = glow == null ? light : combined(MathNodes.Arithmetic.Operation.ADD, glow, light);
        }
        wire(opacity, output, "opacity");
        if (glow != null) {
            wire(glow, output, "emission");
        }
    }

    private Port product(Port a, Port b) {
        return combined(MathNodes.Arithmetic.Operation.MULTIPLY, a, b);
    }

    private Port combined(MathNodes.Arithmetic.Operation operation, Port a, Port b) {
        return new Port(wire(b, wire(a, add(new MathNodes.Arithmetic(operation, 1, 1)), "a"), "b"), "Value");
    }

    /** Returns the new node's id. Each pair of texts is a row's path, and the node's key that holds its value. */
    private int add(MaterialNode node, String... rowsAndKeys) {
        int id = nodes.size() + 1;
        nodes.add(new Entry(id, ORIGIN, node));
        for (int i = 0; i < rowsAndKeys.length; i += 2) {
            properties.put(rowsAndKeys[i], new NodeProperty(id, rowsAndKeys[i + 1]));
        }
        return id;
    }

    /** Returns the node that the wire enters. */
    private int wire(Port from, int to, String input) {
        wires.add(new Wire(from.node(), from.output(), to, input));
        return to;
    }
}
