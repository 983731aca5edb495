package mote.gl.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mote.gl.device.RenderTexture;
import mote.gl.device.ShaderCache;
import mote.gl.device.ShaderProgram;
import mote.gl.device.UploadCache;
import mote.gl.scene.TextureKey.Encoding;
import mote.gl.simulation.GpuSimulator;
import mote.model.project.BlendMode;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.GpuDrawItem;
import mote.render.drawlist.Primitive;
import mote.render.drawlist.Primitive.Meshes;
import mote.render.drawlist.Primitive.Sprites;
import mote.render.drawlist.Primitive.Strips;
import mote.render.drawlist.RenderState;
import mote.render.drawlist.ResolvedMaterial;
import mote.render.drawlist.SpriteStyle;
import mote.render.drawlist.SpriteStyle.Grid;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL41C;

/** Chooses the shader variant for a primitive, and sets its uniforms and textures. */
final class ShaderBinder implements AutoCloseable {
    /** Metres. It turns the soft fade into a depth test, for a target that has no depth buffer. */
    private static final float HARD_EDGE = 1e-4f;

    private final ShaderCache shaders;
    private final UploadCache<TextureKey, Integer> textures =
            new UploadCache<>(TextureKey::upload, GL41C::glDeleteTextures);

    ShaderBinder(ShaderCache shaders) {
        this.shaders = shaders;
    }

    /** Binds the run's program. Given a scene depth, the run fades out as it nears that depth. */
    ShaderProgram use(DrawList.Run run, CameraMatrices camera, @Nullable RenderTexture sceneDepth) {
        Primitive primitive = run.primitive();
        GpuDrawItem gpuItem = run.gpuItem();
        RenderState renderState = primitive.renderState();
        TextureKey textureKey =
                renderState.texture() == null ? null : TextureKey.of(renderState.texture(), renderState);
        // Uploading binds a texture, so it must come before any is bound for the shader.
        int image = textureKey == null ? 0 : textures.get(textureKey);
        ResolvedMaterial material = primitive.material();
        int layer = material == null || material.layer() == null
                ? 0
                : textures.get(TextureKey.of(material.layer(), renderState));
        List<String> defines = defines(primitive, textureKey, sceneDepth != null);
        if (gpuItem != null) {
            defines.addAll(GpuSimulator.defines(gpuItem));
        }
        ShaderProgram program = shaders.use(
                        vertexShader(primitive),
                        "particle",
                        defines,
                        gpuItem == null ? "" : gpuItem.emitterShader().source())
                .set("view", camera.viewFor(run.style()))
                .set("deformation", camera.deformationFor(run.style()))
                .set("normalToWorld", camera.normalToWorldFor(run.style()))
                .set("hueShift", run.style().hueShift())
                .set("instanceTint", run.style().tint())
                .set("projection", camera.projection())
                .set("exposure", camera.exposure() * run.style().exposure())
                .set("distortion", renderState.distortion())
                .bindTexture("image", 0, image);
        if (sceneDepth != null) {
            program.bindTexture("sceneDepth", 1, sceneDepth.texture())
                    .set(
                            "softness",
                            Math.max(renderState.softness() * run.style().scale(), HARD_EDGE));
        }
        if (material != null) {
            MaterialUniforms.applyTo(
                    program.bindTexture("layer", 2, layer)
                            .set(
                                    "cameraFade",
                                    material.material().cameraFade()
                                            * run.style().scale()),
                    material,
                    primitive instanceof Primitive.MaterialMeshes && material.repeatsAlong());
        }
        if (primitive instanceof Primitive.MaterialMeshes meshes) {
            program.set("edgeFade", meshes.edgeFade().x(), meshes.edgeFade().y());
        }
        SpriteStyle style = styleOf(primitive);
        if (style != null) {
            program.set("columns", Math.max(style.grid().columns(), 1))
                    .set("cellSize", style.grid().cellWidth(), style.grid().cellHeight())
                    .set("gridTop", style.grid().top())
                    .set("axis", style.axis())
                    .set("stretch", style.stretch())
                    .set("pivot", style.pivot().x(), style.pivot().y())
                    .set("twoSided", style.twoSided() ? 1 : 0);
        }
        return program;
    }

    /** Uploads a primitive's textures, and keeps them for as long as an owner is reachable. */
    void pinTextures(Primitive primitive, Object owner) {
        ResolvedMaterial material = primitive.material();
        Stream.of(primitive.renderState().texture(), material == null ? null : material.layer())
                .filter(Objects::nonNull)
                .forEach(texture -> textures.pin(TextureKey.of(texture, primitive.renderState()), owner));
    }

    void endFrame() {
        textures.endFrame();
    }

    @Override
    public void close() {
        textures.close();
    }

    private static String vertexShader(Primitive primitive) {
        return switch (primitive) {
            case Sprites _, Primitive.MaterialSprites _ -> "sprite";
            case Meshes _, Primitive.MaterialMeshes _ -> "mesh";
            case Primitive.MaterialTriangles _ -> "face";
            case Strips _ -> "strip";
        };
    }

    private static List<String> defines(Primitive primitive, @Nullable TextureKey textureKey, boolean soft) {
        RenderState renderState = primitive.renderState();
        List<String> defines = new ArrayList<>();
        defines.add(renderState.distortion() > 0 ? "DISTORTION" : "BLEND_" + renderState.blend());
        if (soft) {
            defines.add("SOFT");
        }
        if (textureKey != null) {
            defines.add("TEXTURED");
            if (textureKey.encoding() == Encoding.PLAIN
                    && (renderState.blend() != BlendMode.PREMULTIPLIED || renderState.distortion() > 0)) {
                defines.add("STRAIGHT_ALPHA");
            }
        }
        SpriteStyle style = styleOf(primitive);
        if (style != null) {
            defines.add("FACING_" + style.facing());
            if (primitive instanceof Sprites
                    && textureKey != null
                    && !style.grid().equals(Grid.WHOLE)) {
                defines.add("SHEET");
                if (textureKey.smooth()) {
                    defines.add("FILTERED");
                }
            }
        }
        ResolvedMaterial material = primitive.material();
        if (material != null) {
            defines.addAll(MaterialUniforms.defines(material));
        }
        if (primitive instanceof Primitive.MaterialMeshes) {
            defines.add("SOLID");
        }
        if (primitive instanceof Primitive.MaterialMeshes || (primitive instanceof Meshes meshes && meshes.mirrors())) {
            defines.add("MIRRORS");
        }
        if ((primitive instanceof Meshes plain && plain.lit())
                || (primitive instanceof Primitive.MaterialMeshes withMaterial && withMaterial.lit())) {
            defines.add("LIT");
        }
        return defines;
    }

    private static @Nullable SpriteStyle styleOf(Primitive primitive) {
        return switch (primitive) {
            case Sprites sprites -> sprites.style();
            case Primitive.MaterialSprites sprites -> sprites.style();
            default -> null;
        };
    }
}
