package mote.gl.scene;

import static org.lwjgl.opengl.GL41C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL41C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL41C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glDeleteBuffers;
import static org.lwjgl.opengl.GL41C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glDrawArrays;
import static org.lwjgl.opengl.GL41C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL41C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL41C.glVertexAttribPointer;

import java.nio.FloatBuffer;
import java.util.Arrays;
import mote.gl.device.ShaderProgram;
import mote.gl.device.UploadCache;
import mote.gl.simulation.GpuSimulator;
import mote.model.asset.TriangleMesh;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.DrawList.Run;
import mote.render.drawlist.GpuDrawItem;
import mote.render.drawlist.Primitive;
import mote.render.drawlist.Primitive.Meshes;
import mote.render.drawlist.Primitive.Sprites;
import mote.render.drawlist.Primitive.Strips;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.system.MemoryUtil;

/** The vertex buffers of a frame and of its meshes, and the draw calls that use them. */
final class GeometryBuffers implements AutoCloseable {
    // The floats in each vertex attribute, in the order of the shaders' locations.
    private static final int[] SPRITE = {4, 2, 4, 3, 3};
    private static final int[] MESH = {3, 3, 4, 4};
    private static final int[] MATERIAL_MESH = {3, 3, 4, 4, 4, 2, 4};
    private static final int[] FACE_VERTEX = {3, 2, 4, 3, 4, 4};
    private static final int[] MODEL_VERTEX = {3, 3, 2, 3};
    private static final int[] STRIP_VERTEX = {3, 2, 4};

    /** The location of the first attribute of a model's vertex in reverse winding. */
    private static final int REVERSED_VERTEX = 11;

    private final int sprites = glGenVertexArrays();
    private final int meshes = glGenVertexArrays();
    private final int strips = glGenVertexArrays();
    private final int materialMeshes = glGenVertexArrays();
    private final int faces = glGenVertexArrays();
    private final int gpuMeshes = glGenVertexArrays();
    private final int gpuSprites = glGenVertexArrays();
    private final int elements = glGenBuffers();
    private final UploadCache<TriangleMesh, Integer> models =
            new UploadCache<>(GeometryBuffers::upload, GL41C::glDeleteBuffers);
    private FloatBuffer staging = MemoryUtil.memAllocFloat(1);

    void beginFrame(DrawList list) {
        if (staging.capacity() < list.size()) {
            staging = MemoryUtil.memRealloc(staging, list.floats().length);
        }
        glBindBuffer(GL_ARRAY_BUFFER, elements);
        glBufferData(
                GL_ARRAY_BUFFER,
                staging.clear().put(list.floats(), 0, list.size()).flip(),
                GL_STREAM_DRAW);
    }

    /** Draws with the program in use. */
    void draw(Run run) {
        switch (run.primitive()) {
            case Sprites _, Primitive.MaterialSprites _ -> {
                glBindVertexArray(sprites);
                setAttributes(0, SPRITE, elements, run.first(), 1);
                glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, run.count());
            }
            case Meshes instances -> drawInstances(run, meshes, MESH, instances.model(), false);
            case Primitive.MaterialMeshes copies ->
                drawInstances(run, materialMeshes, MATERIAL_MESH, copies.model(), copies.twoSided());
            case Strips _ -> drawTriangles(run, strips, STRIP_VERTEX);
            case Primitive.MaterialTriangles _ -> drawTriangles(run, faces, FACE_VERTEX);
        }
    }

    /** Draws GPU particles. Only the geometry of one particle is bound; the vertex shader fetches the rest. */
    void draw(Primitive primitive, GpuDrawItem gpuItem, GpuSimulator gpuSimulator, ShaderProgram program) {
        TriangleMesh model = modelOf(primitive);
        glBindVertexArray(model == null ? gpuSprites : gpuMeshes);
        if (model != null) {
            bindModel(model);
            if (!(primitive instanceof Primitive.MaterialMeshes meshes && meshes.twoSided())) {
                glEnable(GL_CULL_FACE);
            }
        }
        gpuSimulator.draw(gpuItem, program, model == null ? GL_TRIANGLE_STRIP : GL_TRIANGLES, verticesOf(primitive));
        glDisable(GL_CULL_FACE);
    }

    /** The number of vertices in one billboard or one mesh. */
    static int verticesOf(Primitive primitive) {
        TriangleMesh model = modelOf(primitive);
        return model == null ? 4 : model.vertexCount();
    }

    private static @Nullable TriangleMesh modelOf(Primitive primitive) {
        return switch (primitive) {
            case Meshes instances -> instances.model();
            case Primitive.MaterialMeshes copies -> copies.model();
            default -> null;
        };
    }

    private void drawInstances(Run run, int array, int[] layout, TriangleMesh model, boolean twoSided) {
        glBindVertexArray(array);
        bindModel(model);
        setAttributes(MODEL_VERTEX.length, layout, elements, run.first(), 1);
        if (!twoSided) {
            glEnable(GL_CULL_FACE);
        }
        glDrawArraysInstanced(GL_TRIANGLES, 0, model.vertexCount(), run.count());
        glDisable(GL_CULL_FACE);
    }

    private void bindModel(TriangleMesh model) {
        int buffer = models.get(model);
        setAttributes(0, MODEL_VERTEX, buffer, 0, 0);
        setAttributes(REVERSED_VERTEX, MODEL_VERTEX, buffer, model.vertexCount() * TriangleMesh.STRIDE, 0);
    }

    private void drawTriangles(Run run, int array, int[] layout) {
        glBindVertexArray(array);
        setAttributes(0, layout, elements, run.first(), 0);
        glDrawArrays(GL_TRIANGLES, 0, run.count());
    }

    void endFrame() {
        models.endFrame();
    }

    @Override
    public void close() {
        glDeleteVertexArrays(new int[] {sprites, meshes, strips, materialMeshes, faces, gpuMeshes, gpuSprites});
        glDeleteBuffers(elements);
        models.close();
        MemoryUtil.memFree(staging);
    }

    /** OpenGL 4.1 has no base instance, so the attributes are pointed at each run in turn. */
    private static void setAttributes(int firstLocation, int[] layout, int buffer, int firstFloat, int divisor) {
        int stride = 0;
        for (int floats : layout) {
            stride += floats * Float.BYTES;
        }
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        long offset = (long) firstFloat * Float.BYTES;
        for (int i = 0; i < layout.length; i++) {
            glEnableVertexAttribArray(firstLocation + i);
            glVertexAttribPointer(firstLocation + i, layout[i], GL_FLOAT, false, stride, offset);
            glVertexAttribDivisor(firstLocation + i, divisor);
            offset += (long) layout[i] * Float.BYTES;
        }
    }

    /** Uploads a model's triangles twice: as they are, and then each with its corners in reverse order. */
    private static int upload(TriangleMesh model) {
        float[] vertices = model.array();
        float[] both = Arrays.copyOf(vertices, 2 * vertices.length);
        for (int vertex = 0; vertex < model.vertexCount(); vertex++) {
            int opposite = vertex + 2 - 2 * (vertex % 3);
            System.arraycopy(
                    vertices,
                    opposite * TriangleMesh.STRIDE,
                    both,
                    vertices.length + vertex * TriangleMesh.STRIDE,
                    TriangleMesh.STRIDE);
        }

        int buffer = glGenBuffers();
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, both, GL_STATIC_DRAW);
        return buffer;
    }
}
