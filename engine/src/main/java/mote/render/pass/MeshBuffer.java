package mote.render.pass;

import java.util.List;
import java.util.stream.Stream;
import mote.draw.Resource;
import mote.draw.VertexAttribute;
import mote.model.asset.TriangleMesh;

/** A model's vertices, each followed by the one that takes its place when its triangle is wound the other way. */
record MeshBuffer(TriangleMesh model) implements ResourceKey {
    private static final int STRIDE = TriangleMesh.STRIDE;

    /** The inputs of {@code mesh.vert} that read it. */
    static final List<VertexAttribute> ATTRIBUTES = Stream.of(0, 1)
            .flatMap(copy -> Stream.of(
                    new VertexAttribute(5 + 4 * copy, 3, 2 * STRIDE, copy * STRIDE, false),
                    new VertexAttribute(6 + 4 * copy, 3, 2 * STRIDE, copy * STRIDE + TriangleMesh.NORMAL, false),
                    new VertexAttribute(7 + 4 * copy, 2, 2 * STRIDE, copy * STRIDE + TriangleMesh.UV, false),
                    new VertexAttribute(8 + 4 * copy, 3, 2 * STRIDE, copy * STRIDE + TriangleMesh.COLOR, false)))
            .toList();

    @Override
    public Resource describe() {
        return new Resource.Mesh(this::vertices);
    }

    private float[] vertices() {
        float[] own = model.array();
        float[] both = new float[2 * own.length];
        for (int vertex = 0; vertex < model.vertexCount(); vertex++) {
            int opposite = vertex + 2 - 2 * (vertex % 3);
            System.arraycopy(own, vertex * STRIDE, both, 2 * vertex * STRIDE, STRIDE);
            System.arraycopy(own, opposite * STRIDE, both, (2 * vertex + 1) * STRIDE, STRIDE);
        }
        return both;
    }
}
