package mote.render.material;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mote.base.math.Vec2;
import mote.model.material.CheckedGraph;
import mote.model.material.MaterialGraph;
import mote.model.material.MaterialNode;
import mote.model.material.MaterialOutput;
import mote.module.material.TextureNodes;
import org.jspecify.annotations.Nullable;

/** The GLSL and the data of a material graph. Two graphs that differ only in their numbers have the same code. */
public final class MaterialShader {
    private final MaterialGraph graph;
    private final MaterialValues values = new MaterialValues();
    private final String surfaceCode;
    private final String vertexCode;
    private final boolean distorts;
    private final List<MaterialNode> usedNodes = new ArrayList<>();

    /** A graph with errors, which only the editor tries to draw, shows plain white. */
    public MaterialShader(MaterialGraph graph) {
        this.graph = graph;
        CheckedGraph own = new CheckedGraph(graph);
        CheckedGraph checked = own.errors().isEmpty()
                ? own
                : new CheckedGraph(new MaterialGraph(
                        List.of(new MaterialGraph.Entry(0, new Vec2(0, 0), MaterialOutput.WHITE)), List.of()));
        int output = checked.graph().output().orElseThrow().id();
        surfaceCode = new FunctionWriter(checked, values, usedNodes).returningNode(output);
        vertexCode = checked.wireInto(output, MaterialOutput.VERTEX_OFFSET)
                .map(wire -> new FunctionWriter(checked, values, usedNodes).returningVector(wire))
                .orElse("");
        distorts = checked.wireInto(output, MaterialOutput.DISTORTION).isPresent();
    }

    /** Returns the body of a function that returns a pixel's {@code Surface}. */
    public String surfaceCode() {
        return surfaceCode;
    }

    /** Returns the body of a function that returns a vertex's offset, or nothing if it moves no vertex. */
    public String vertexCode() {
        return vertexCode;
    }

    public MaterialValues values() {
        return values;
    }

    public boolean distorts() {
        return distorts;
    }

    public boolean readsSceneDepth() {
        return usedNodes.stream().anyMatch(node -> node.shader().readsSceneDepth());
    }

    public boolean readsTime() {
        return usedNodes.stream().anyMatch(node -> node.shader().readsTime());
    }

    public boolean repeatsMainTexture() {
        return usedNodes.stream()
                .anyMatch(
                        node -> node instanceof TextureNodes.MainTexture main && (main.repeatsU() || main.repeatsV()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MaterialShader shader && graph.equals(shader.graph);
    }

    @Override
    public int hashCode() {
        return surfaceCode.hashCode() ^ Arrays.hashCode(values.array());
    }
}
