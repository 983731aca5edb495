package mote.gl.scene;

import static org.lwjgl.opengl.GL41C.GL_ALWAYS;
import static org.lwjgl.opengl.GL41C.GL_BLEND;
import static org.lwjgl.opengl.GL41C.GL_CCW;
import static org.lwjgl.opengl.GL41C.GL_CW;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL41C.GL_LEQUAL;
import static org.lwjgl.opengl.GL41C.GL_ONE;
import static org.lwjgl.opengl.GL41C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL41C.GL_RG16F;
import static org.lwjgl.opengl.GL41C.GL_SRC_COLOR;
import static org.lwjgl.opengl.GL41C.GL_ZERO;
import static org.lwjgl.opengl.GL41C.glBlendFunc;
import static org.lwjgl.opengl.GL41C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL41C.glDepthFunc;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glFrontFace;

import java.util.List;
import mote.gl.device.RenderTexture;
import mote.gl.device.RenderTexture.Wrap;
import mote.gl.device.ShaderCache;
import mote.gl.device.ShaderProgram;
import mote.gl.simulation.GpuSimulator;
import mote.model.project.BlendMode;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.DrawList.Run;
import mote.render.drawlist.GpuDrawItem;
import mote.render.drawlist.RenderState;
import org.joml.Matrix4f;

/** Draws the runs of a list in order. It expects blending, depth testing and culling off, and leaves them off. */
public final class DrawListRenderer implements AutoCloseable {
    private final ShaderCache shaders;
    private final ShaderBinder binder;
    private final GeometryBuffers geometry = new GeometryBuffers();
    private final RenderTexture distortionOffsets = new RenderTexture(GL_RG16F, Wrap.EDGE);

    private final GpuSimulator gpuSimulator;

    public DrawListRenderer(ShaderCache shaders, GpuSimulator gpuSimulator) {
        this.gpuSimulator = gpuSimulator;
        this.shaders = shaders;
        binder = new ShaderBinder(shaders);
    }

    /**
     * Compiles the shaders and uploads the textures that such a run needs, whether or not its target has depth. The
     * textures stay for as long as the owner is reachable.
     */
    public void prepare(Run run, Object owner) {
        binder.pinTextures(run.primitive(), owner);
        RenderState renderState = run.primitive().renderState();
        CameraMatrices anyCamera = new CameraMatrices(new Matrix4f(), new Matrix4f(), 1);
        binder.use(run, anyCamera, null);
        if (renderState.softness() > 0 || renderState.distortion() > 0) {
            binder.use(run, anyCamera, distortionOffsets);
            shaders.usePass("distort");
        }
        if (run.gpuItem() != null) {
            gpuSimulator.compile(run.gpuItem());
        }
    }

    public void render(DrawList list, CameraMatrices camera, RenderTarget scene) {
        geometry.beginFrame(list);
        List<Run> runs = list.runs();
        try {
            for (int i = 0; i < runs.size(); i++) {
                GpuDrawItem gpuItem = runs.get(i).gpuItem();
                if (gpuItem != null) {
                    gpuSimulator.prepare(
                            gpuItem,
                            camera.viewFor(runs.get(i).style()),
                            GeometryBuffers.verticesOf(runs.get(i).primitive()));
                }
                glFrontFace(camera.mirrors(runs.get(i).style()) ? GL_CW : GL_CCW);
                if (distorts(runs, i)) {
                    addDistortion(runs.get(i), camera, scene, !distorts(runs, i - 1));
                    if (!distorts(runs, i + 1)) {
                        applyDistortion(scene);
                    }
                } else {
                    addColor(runs.get(i), camera, scene);
                }
            }
        } finally {
            glFrontFace(GL_CCW);
            glDisable(GL_BLEND);
            glDisable(GL_DEPTH_TEST);
        }
    }

    /** Frees what has not been drawn for a long time. Call it once a frame, however many lists that has. */
    public void endFrame() {
        geometry.endFrame();
        binder.endFrame();
        gpuSimulator.endFrame();
    }

    @Override
    public void close() {
        binder.close();
        geometry.close();
        distortionOffsets.close();
    }

    private static boolean distorts(List<Run> runs, int index) {
        return index >= 0
                && index < runs.size()
                && runs.get(index).primitive().renderState().distortion() > 0;
    }

    private void addColor(Run run, CameraMatrices camera, RenderTarget scene) {
        RenderState renderState = run.primitive().renderState();
        boolean opaque = renderState.blend() == BlendMode.OPAQUE;
        boolean soft = renderState.softness() > 0 && !opaque && scene.hasDepth();
        ShaderProgram program = binder.use(run, camera, soft ? scene.resolveDepth() : null)
                .set("corner", scene.left(), scene.bottom())
                .set("opaqueAlpha", scene.alphaIsTransmittance() ? 0f : 1f);
        scene.bind();
        if (opaque) {
            scene.beginWritingDepth();
        } else {
            glDepthMask(false);
        }
        enable(GL_DEPTH_TEST, opaque || (renderState.depthTested() && scene.hasDepth()));
        glDepthFunc(renderState.depthTested() ? GL_LEQUAL : GL_ALWAYS);
        enable(GL_BLEND, !opaque);
        if (renderState.blend() == BlendMode.MULTIPLY) {
            glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE);
        } else {
            glBlendFuncSeparate(
                    GL_ONE,
                    GL_ONE_MINUS_SRC_ALPHA,
                    scene.alphaIsTransmittance() ? GL_ZERO : GL_ONE,
                    GL_ONE_MINUS_SRC_ALPHA);
        }
        draw(run, program);
    }

    /** Offsets are summed before they are applied, so that overlapping particles do not cut into each other. */
    private void addDistortion(Run run, CameraMatrices camera, RenderTarget scene, boolean first) {
        RenderState renderState = run.primitive().renderState();
        boolean hidden = scene.hasDepth() && (renderState.depthTested() || renderState.softness() > 0);
        RenderTexture depth = hidden ? scene.resolveDepth() : null;
        distortionOffsets.bind(scene.width(), scene.height());
        if (first) {
            RenderTexture.clearTarget();
        }
        ShaderProgram program = binder.use(run, camera, depth).set("corner", 0, 0);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        draw(run, program);
    }

    private void draw(Run run, ShaderProgram program) {
        if (run.gpuItem() == null) {
            geometry.draw(run);
        } else {
            geometry.draw(run.primitive(), run.gpuItem(), gpuSimulator, program);
        }
    }

    private void applyDistortion(RenderTarget scene) {
        glDisable(GL_BLEND);
        RenderTexture behind = scene.resolve();
        scene.bind();
        shaders.usePass("distort")
                .bindTexture("behind", 0, behind.texture())
                .bindTexture("offsets", 1, distortionOffsets.texture());
        shaders.drawFullScreen();
    }

    private static void enable(int capability, boolean enabled) {
        if (enabled) {
            glEnable(capability);
        } else {
            glDisable(capability);
        }
    }
}
