package mote.gl.scene;

import java.util.ArrayList;
import java.util.List;
import mote.draw.Computed;
import mote.draw.DrawList;
import mote.draw.Material;
import mote.draw.Primitive;
import mote.draw.Primitive.Meshes;
import mote.draw.Primitive.Sprites;
import mote.draw.Primitive.Strips;
import mote.draw.SpriteStyle;
import mote.draw.SpriteStyle.Grid;
import mote.draw.Treatment;
import mote.gl.device.Program;
import mote.gl.device.Shaders;
import mote.gl.device.Surface;
import mote.gl.device.Uploads;
import mote.gl.scene.Texels.Encoding;
import mote.gl.swarm.Swarms;
import mote.project.Blend;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL41C;

/** Picks the shader variant for a primitive, and gives it its uniforms and textures. */
final class Materials implements AutoCloseable {
    /** Metres. It turns the soft fade into a depth test, for a target that has no depth buffer. */
    private static final float HARD_EDGE = 1e-4f;

    private final Shaders shaders;
    private final Uploads<Texels, Integer> textures = new Uploads<>(Texels::upload, GL41C::glDeleteTextures);

    Materials(Shaders shaders) {
        this.shaders = shaders;
    }

    /** With a scene depth, the run fades out as it nears that depth. */
    Program use(DrawList.Run run, Lens lens, @Nullable Surface sceneDepth) {
        Primitive primitive = run.primitive();
        Computed computed = run.computed();
        Material material = primitive.material();
        Texels texels = material.texture() == null ? null : Texels.of(material.texture(), material);
        // Uploading binds a texture, so it must come before any is bound for the shader.
        int image = texels == null ? 0 : textures.get(texels);
        Treatment treatment = treatmentOf(primitive);
        int layer = treatment == null || treatment.layer() == null
                ? 0
                : textures.get(Texels.of(treatment.layer(), material));
        List<String> defines = defines(primitive, texels, sceneDepth != null);
        if (computed != null) {
            defines.addAll(Swarms.defines(computed));
        }
        Program program = shaders.use(
                        vertexShader(primitive),
                        "particle",
                        defines,
                        computed == null ? "" : computed.recipe().source())
                .set("view", lens.view())
                .set("projection", lens.projection())
                .set("exposure", lens.exposure())
                .set("distortion", material.distortion())
                .read("image", 0, image);
        if (sceneDepth != null) {
            program.read("sceneDepth", 1, sceneDepth.texture())
                    .set("softness", Math.max(material.softness(), HARD_EDGE));
        }
        if (treatment != null) {
            Treatments.giveTo(
                    program.read("layer", 2, layer),
                    treatment,
                    primitive instanceof Primitive.TreatedMeshes && treatment.repeatsAlong());
        }
        if (primitive instanceof Primitive.TreatedMeshes meshes) {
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

    void endFrame() {
        textures.endFrame();
    }

    @Override
    public void close() {
        textures.close();
    }

    private static String vertexShader(Primitive primitive) {
        return switch (primitive) {
            case Sprites _, Primitive.TreatedSprites _ -> "sprite";
            case Meshes _, Primitive.TreatedMeshes _ -> "mesh";
            case Primitive.Faces _ -> "face";
            case Strips _ -> "strip";
        };
    }

    private static List<String> defines(Primitive primitive, @Nullable Texels texels, boolean soft) {
        Material material = primitive.material();
        List<String> defines = new ArrayList<>();
        defines.add(material.distortion() > 0 ? "DISTORTION" : "BLEND_" + material.blend());
        if (soft) {
            defines.add("SOFT");
        }
        if (texels != null) {
            defines.add("TEXTURED");
            if (texels.encoding() == Encoding.PLAIN
                    && (material.blend() != Blend.PREMULTIPLIED || material.distortion() > 0)) {
                defines.add("STRAIGHT_ALPHA");
            }
        }
        SpriteStyle style = styleOf(primitive);
        if (style != null) {
            defines.add("FACING_" + style.facing());
            if (primitive instanceof Sprites && texels != null && !style.grid().equals(Grid.WHOLE)) {
                defines.add("SHEET");
                if (texels.smooth()) {
                    defines.add("FILTERED");
                }
            }
        }
        Treatment treatment = treatmentOf(primitive);
        if (treatment != null) {
            defines.addAll(Treatments.defines(treatment));
        }
        if (primitive instanceof Primitive.TreatedMeshes) {
            defines.add("SOLID");
        }
        if ((primitive instanceof Meshes plain && plain.lit())
                || (primitive instanceof Primitive.TreatedMeshes treated && treated.lit())) {
            defines.add("LIT");
        }
        return defines;
    }

    private static @Nullable SpriteStyle styleOf(Primitive primitive) {
        return switch (primitive) {
            case Sprites sprites -> sprites.style();
            case Primitive.TreatedSprites sprites -> sprites.style();
            default -> null;
        };
    }

    private static @Nullable Treatment treatmentOf(Primitive primitive) {
        return switch (primitive) {
            case Primitive.TreatedSprites sprites -> sprites.treatment();
            case Primitive.Faces faces -> faces.treatment();
            case Primitive.TreatedMeshes meshes -> meshes.treatment();
            case Sprites _, Meshes _, Strips _ -> null;
        };
    }
}
