package mote.gl.scene;

import static org.lwjgl.opengl.GL41C.GL_ALWAYS;
import static org.lwjgl.opengl.GL41C.GL_BLEND;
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

import java.util.List;
import mote.draw.Computed;
import mote.draw.DrawList;
import mote.draw.DrawList.Run;
import mote.draw.Material;
import mote.gl.device.Program;
import mote.gl.device.Shaders;
import mote.gl.device.Surface;
import mote.gl.device.Surface.Outside;
import mote.gl.swarm.Swarms;
import mote.project.Blend;
import org.joml.Matrix4f;

/** Draws the runs of a list in order. It expects blending, depth testing and culling off, and leaves them off. */
public final class ScenePainter implements AutoCloseable {
    private final Shaders shaders;
    private final Materials materials;
    private final Geometry geometry = new Geometry();
    private final Surface shifts = new Surface(GL_RG16F, Outside.EDGE);

    private final Swarms swarms;

    public ScenePainter(Shaders shaders, Swarms swarms) {
        this.swarms = swarms;
        this.shaders = shaders;
        materials = new Materials(shaders);
    }

    /** Compiles the shaders and uploads the textures that such a run needs, whether or not its target has depth. */
    public void prepare(Run run) {
        Material material = run.primitive().material();
        Lens anyLens = new Lens(new Matrix4f(), new Matrix4f(), 1);
        materials.use(run, anyLens, null);
        if (material.softness() > 0 || material.distortion() > 0) {
            materials.use(run, anyLens, shifts);
            shaders.usePass("distort");
        }
        if (run.computed() != null) {
            swarms.compile(run.computed());
        }
    }

    public void paint(DrawList list, Lens lens, Target scene) {
        geometry.beginFrame(list);
        List<Run> runs = list.runs();
        try {
            for (int i = 0; i < runs.size(); i++) {
                Computed computed = runs.get(i).computed();
                if (computed != null) {
                    swarms.prepare(
                            computed,
                            lens.view(),
                            Geometry.verticesOf(runs.get(i).primitive()));
                }
                if (distorts(runs, i)) {
                    addShifts(runs.get(i), lens, scene, !distorts(runs, i - 1));
                    if (!distorts(runs, i + 1)) {
                        applyShifts(scene);
                    }
                } else {
                    addColor(runs.get(i), lens, scene);
                }
            }
        } finally {
            glDisable(GL_BLEND);
            glDisable(GL_DEPTH_TEST);
        }
        geometry.endFrame();
        materials.endFrame();
    }

    @Override
    public void close() {
        materials.close();
        geometry.close();
        shifts.close();
    }

    private static boolean distorts(List<Run> runs, int index) {
        return index >= 0
                && index < runs.size()
                && runs.get(index).primitive().material().distortion() > 0;
    }

    private void addColor(Run run, Lens lens, Target scene) {
        Material material = run.primitive().material();
        boolean opaque = material.blend() == Blend.OPAQUE;
        boolean soft = material.softness() > 0 && !opaque && scene.hasDepth();
        Program program = materials
                .use(run, lens, soft ? scene.resolveDepth() : null)
                .set("corner", scene.left(), scene.bottom())
                .set("opaqueAlpha", scene.alphaIsClarity() ? 0f : 1f);
        scene.target();
        if (opaque) {
            scene.beginWritingDepth();
        } else {
            glDepthMask(false);
        }
        enable(GL_DEPTH_TEST, opaque || (material.depthTested() && scene.hasDepth()));
        glDepthFunc(material.depthTested() ? GL_LEQUAL : GL_ALWAYS);
        enable(GL_BLEND, !opaque);
        if (material.blend() == Blend.MULTIPLY) {
            glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE);
        } else {
            glBlendFuncSeparate(
                    GL_ONE, GL_ONE_MINUS_SRC_ALPHA, scene.alphaIsClarity() ? GL_ZERO : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        }
        draw(run, program);
    }

    /** Shifts are summed before they are applied, so that overlapping particles do not cut into each other. */
    private void addShifts(Run run, Lens lens, Target scene, boolean first) {
        Material material = run.primitive().material();
        boolean hidden = scene.hasDepth() && (material.depthTested() || material.softness() > 0);
        Surface depth = hidden ? scene.resolveDepth() : null;
        shifts.target(scene.width(), scene.height());
        if (first) {
            Surface.clearTarget();
        }
        Program program = materials.use(run, lens, depth).set("corner", 0, 0);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        draw(run, program);
    }

    private void draw(Run run, Program program) {
        if (run.computed() == null) {
            geometry.draw(run);
        } else {
            geometry.draw(run.primitive(), run.computed(), swarms, program);
        }
    }

    private void applyShifts(Target scene) {
        glDisable(GL_BLEND);
        Surface behind = scene.resolve();
        scene.target();
        shaders.usePass("distort").read("behind", 0, behind.texture()).read("shifts", 1, shifts.texture());
        shaders.coverTarget();
    }

    private static void enable(int capability, boolean enabled) {
        if (enabled) {
            glEnable(capability);
        } else {
            glDisable(capability);
        }
    }
}
