package mote.render.pass;

import java.util.List;
import mote.draw.DrawCall;
import mote.draw.Resource;
import mote.draw.VertexAttribute;
import mote.model.asset.ModelMaterial;
import mote.model.asset.ModelRig;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.project.PostProcessing;
import mote.render.element.LightList;
import mote.render.element.StageFrame;
import mote.render.element.TextureBinding;
import mote.spi.Vec3;
import org.joml.Matrix4f;

/** Draws the tools' stage into a scene that has depth, before the particles. */
public final class StagePass {
    /** In metres. The floor lies just below 0, so that it does not cut sprites that are flat on the ground. */
    private static final float FLOOR_HEIGHT = -0.005f;

    private static final float FLOOR_REACH = 100;
    private static final StageFrame.Model FLOOR = floor();

    private final DrawListWriter writer;
    private final StageFrame stage;
    private final SceneCamera camera;
    private final SceneTarget scene;
    private final int firstLight;

    /** A model's vertices as {@code stage.vert} reads them: those of its skin, then their coordinates and colours. */
    private record Buffer(TriangleMesh model) implements ResourceKey {
        private static final int SKIN = ModelRig.SKIN_STRIDE;
        private static final int STRIDE = SKIN + TriangleMesh.STRIDE - TriangleMesh.UV;

        static final List<VertexAttribute> ATTRIBUTES = List.of(
                new VertexAttribute(0, 3, STRIDE, 0, false),
                new VertexAttribute(1, 3, STRIDE, 3, false),
                new VertexAttribute(2, 4, STRIDE, 6, false),
                new VertexAttribute(3, 4, STRIDE, 10, false),
                new VertexAttribute(4, 2, STRIDE, SKIN, false),
                new VertexAttribute(5, 3, STRIDE, SKIN + 2, false));

        @Override
        public Resource describe() {
            return new Resource.Mesh(this::vertices);
        }

        private float[] vertices() {
            float[] skin = model.rig() == null ? null : model.rig().skin();
            float[] own = (model.material() == null ? model : model.material().mesh()).array();
            float[] all = new float[STRIDE * model.vertexCount()];
            for (int vertex = 0; vertex < model.vertexCount(); vertex++) {
                if (skin == null) {
                    System.arraycopy(own, vertex * TriangleMesh.STRIDE, all, vertex * STRIDE, TriangleMesh.UV);
                    all[vertex * STRIDE + 10] = 1;
                } else {
                    System.arraycopy(skin, vertex * SKIN, all, vertex * STRIDE, SKIN);
                }
                System.arraycopy(
                        own,
                        vertex * TriangleMesh.STRIDE + TriangleMesh.UV,
                        all,
                        vertex * STRIDE + SKIN,
                        STRIDE - SKIN);
            }
            return all;
        }
    }

    public StagePass(DrawListWriter writer, StageFrame stage, LightList lights, SceneCamera camera, SceneTarget scene) {
        this.writer = writer;
        this.stage = stage;
        this.camera = camera;
        this.scene = scene;
        firstLight = LightTable.write(stage.light(), lights, writer.table);
    }

    /**
     * Draws it lit, and returns the picture so far as the particles' background.
     *
     * @param sky the colour that the floor fades into
     */
    public SceneBackground drawLit(PostProcessing.ToneMapper mapper, Vec3 sky) {
        String tone = "TONE_" + mapper;
        if (stage.floor()) {
            draw(FLOOR, sky, tone, "FLOOR").cullsBackFaces = true;
        }
        boolean seesFloor =
                stage.floor() && camera.view().invertAffine(new Matrix4f()).m31() > 0;
        for (StageFrame.Model model : seesFloor ? stage.models() : List.<StageFrame.Model>of()) {
            DrawCall shadow = draw(model, sky, tone, "FLOOR", "SHADOW");
            shadow.depthFunction = 0;
            shadow.writesDepth = false;
        }
        stage.models().forEach(model -> draw(model, sky, tone));
        return new SceneBackground(Vec3.ZERO, scene.copyColor("stage"));
    }

    /** Makes it hide particles and soften them, while it shows only the plain light that the scene was cleared to. */
    public void drawHoldout(Vec3 light) {
        if (stage.floor()) {
            draw(FLOOR, light, "HOLDOUT").cullsBackFaces = true;
        }
        stage.models().forEach(model -> draw(model, light, "HOLDOUT"));
    }

    private DrawCall draw(StageFrame.Model model, Vec3 background, String... defines) {
        DrawCall call = writer.draw(
                writer.program(new ShaderLibrary.ProgramKey("stage", "stage", List.of(defines))),
                scene.target,
                scene.viewport());
        call.attributes = Buffer.ATTRIBUTES;
        call.mesh = (Resource.Mesh) writer.resource(new Buffer(model.mesh()));
        call.vertexCount = model.mesh().vertexCount();
        call.depthFunction = camera.depthFunction();
        call.writesDepth = true;
        ModelMaterial material = model.mesh().material();
        RgbaImage image = material == null || material.texture() == null ? RgbaImage.WHITE : material.texture();
        writer.bind("image", (Resource.Sampled) writer.resource(new ImageTexture(
                new TextureBinding(image, TextureBinding.Sampling.SRGB_REPEATED, false),
                ImageTexture.Encoding.SRGB_CUTOUT,
                true,
                true)));
        writer.uniforms()
                .put(camera.projection().mul(camera.view(), new Matrix4f()))
                .put(background)
                .put(writer.table.length() / 4f)
                .put(firstLight);
        model.joints().forEach(writer.table::put);
        scene.onDepthWritten();
        return call;
    }

    private static StageFrame.Model floor() {
        float[] vertices = new float[6 * TriangleMesh.STRIDE];
        int[] corners = {0, 2, 3, 0, 3, 1};
        for (int i = 0; i < corners.length; i++) {
            int at = i * TriangleMesh.STRIDE;
            vertices[at] = corners[i] % 2 == 0 ? -FLOOR_REACH : FLOOR_REACH;
            vertices[at + 1] = FLOOR_HEIGHT;
            vertices[at + 2] = corners[i] < 2 ? -FLOOR_REACH : FLOOR_REACH;
        }
        return new StageFrame.Model(new TriangleMesh(vertices), List.of(new Matrix4f()));
    }
}
