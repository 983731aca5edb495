package mote.draw;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One instanced draw, with all the state that it needs. Builders reuse these objects, so do not keep or change one. */
public final class DrawCall implements Command {
    /**
     * The number of floats of {@link DrawList#uniforms} that it reads. Its bytes are a multiple of any driver's
     * alignment.
     */
    public static final int UNIFORM_FLOATS = 128;

    /** Null for the host's framebuffer. The host's scissor and stencil tests apply only there. */
    public Resource.@Nullable Target target;

    public Viewport viewport = new Viewport(0, 0, 0, 0);
    public Resource.Program program;

    /** By texture unit. */
    public final List<Resource.Sampled> textures = new ArrayList<>();

    /** The index in {@link DrawList#uniforms} at which its uniform block starts. */
    public int firstUniform;

    /** All other vertex attributes must be disabled. */
    public List<VertexAttribute> attributes = List.of();

    /** The index in {@link DrawList#vertices} from which the offsets of its per-instance attributes count. */
    public int firstInstanceFloat;

    /** What its per-vertex attributes read; null if it has none. */
    public Resource.@Nullable Mesh mesh;

    /** The arguments of {@code glDrawArraysInstanced}. It starts at vertex 0. */
    public int mode;

    public int vertexCount;
    public int instanceCount;

    /** Null for no blending. */
    public @Nullable Blend blend;

    /** The comparison; 0 for no depth test. */
    public int depthFunction;

    public boolean writesDepth;
    public boolean cullsBackFaces;

    /** The argument of {@code glFrontFace}. */
    public int frontFace;

    /** If it draws no pixel, a renderer may skip this many of the commands after it. That changes nothing but speed. */
    public int dependents;

    /** −1, except for emitters that are simulated on the GPU, which only {@code gl-bridge} is given. */
    public int gpuEmitter;

    public DrawCall(Resource.Program program) {
        this.program = program;
    }
}
