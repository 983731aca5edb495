package mote.editor.panel.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import mote.bake.MaterialRenderer;
import mote.editor.context.BackgroundTasks;
import mote.gl.context.NoContextException;
import mote.kernel.schema.RecordCopies;
import mote.model.asset.RgbaImage;
import mote.model.material.CheckedGraph;
import mote.model.material.MaterialGraph;
import mote.model.material.MaterialGraph.Entry;
import mote.model.material.MaterialOutput;
import mote.model.material.NodeShader;
import mote.model.material.PortType;
import mote.model.project.Material;
import mote.module.material.MathNodes;
import mote.render.build.MaterialPreview;
import org.jspecify.annotations.Nullable;

/** Renders what each node of a graph gives, on a thread and in a context of its own. */
final class NodeThumbnails {
    /** Pixels, for a dense screen. */
    private static final int SIZE = 128;

    private final BackgroundTasks.LatestOnly worker;
    private final Runnable changed;
    private Map<Integer, Image> images = Map.of();

    /** Only the worker's thread uses it. */
    private @Nullable MaterialRenderer renderer;

    NodeThumbnails(BackgroundTasks tasks, Runnable changed) {
        this.changed = changed;
        worker = tasks.latestOnly("mote-node-thumbnails", this::closeRenderer);
    }

    /** By node id. They may be of an earlier version of the graph. */
    Map<Integer, Image> images() {
        return images;
    }

    /** Without OpenGL the nodes have no thumbnails, and the viewport says why. */
    void request(CheckedGraph graph, Function<Material, MaterialPreview> previews, float life) {
        worker.submit(
                () -> render(graph, previews, life),
                rendered -> {
                    images = rendered;
                    changed.run();
                },
                _ -> {});
    }

    private Map<Integer, Image> render(CheckedGraph graph, Function<Material, MaterialPreview> previews, float life)
            throws NoContextException {
        if (renderer == null) {
            renderer = new MaterialRenderer();
        }
        Map<Integer, Image> rendered = new HashMap<>();
        for (Entry entry : graph.errors().isEmpty() ? graph.graph().nodes() : List.<Entry>of()) {
            Material shown = RecordCopies.with(Material.NEUTRAL, "graph", showing(graph, entry));
            rendered.put(entry.id(), imageOf(renderer.thumbnail(previews.apply(shown), life, SIZE)));
        }
        return rendered;
    }

    private void closeRenderer() {
        if (renderer != null) {
            renderer.close();
        }
    }

    /** Returns a graph whose colour is a node's first output. A pair shows as red and green. */
    private static MaterialGraph showing(CheckedGraph checked, Entry shown) {
        MaterialGraph graph = checked.graph();
        int output = graph.output().orElseThrow().id();
        if (shown.id() == output) {
            return new MaterialGraph(
                    graph.nodes(),
                    graph.wires().stream()
                            .filter(wire -> !wire.input().equals(MaterialOutput.VERTEX_OFFSET))
                            .toList());
        }
        NodeShader shader = shown.node().shader();
        NodeShader.Output first = shader.outputs().getFirst();
        List<Entry> nodes = new ArrayList<>(graph.nodes());
        nodes.replaceAll(
                entry -> entry.id() == output ? new Entry(output, entry.position(), MaterialOutput.WHITE) : entry);
        List<MaterialGraph.Wire> wires = new ArrayList<>(graph.wires());
        wires.removeIf(wire -> wire.to() == output);
        if (checked.resolve(shown.id(), first.type()) == PortType.VECTOR2) {
            int[] free = IntStream.iterate(0, id -> id + 1)
                    .filter(id -> graph.entry(id).isEmpty())
                    .limit(2)
                    .toArray();
            nodes.add(new Entry(free[0], shown.position(), new MathNodes.Split()));
            nodes.add(new Entry(free[1], shown.position(), new MathNodes.Combine(0, 0, 0)));
            wires.add(new MaterialGraph.Wire(shown.id(), first.name(), free[0], "value"));
            wires.add(new MaterialGraph.Wire(free[0], "X", free[1], "first"));
            wires.add(new MaterialGraph.Wire(free[0], "Y", free[1], "second"));
            wires.add(new MaterialGraph.Wire(free[1], "XYZ", output, "color"));
        } else {
            wires.add(new MaterialGraph.Wire(shown.id(), first.name(), output, "color"));
            shader.output("Alpha")
                    .ifPresent(alpha -> wires.add(new MaterialGraph.Wire(shown.id(), alpha.name(), output, "opacity")));
        }
        return new MaterialGraph(nodes, wires);
    }

    private static Image imageOf(RgbaImage pixels) {
        int[] argb = new int[SIZE * SIZE];
        Arrays.setAll(argb, i -> Integer.rotateRight(pixels.bytes().getInt(4 * i), 8));
        WritableImage image = new WritableImage(SIZE, SIZE);
        image.getPixelWriter().setPixels(0, 0, SIZE, SIZE, PixelFormat.getIntArgbInstance(), argb, 0, SIZE);
        return image;
    }
}
