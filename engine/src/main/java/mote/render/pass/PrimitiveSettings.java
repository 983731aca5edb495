package mote.render.pass;

import java.util.Arrays;
import java.util.List;
import mote.base.math.FloatMath;
import mote.base.math.Srgb;
import mote.base.math.Vec2;
import mote.kernel.curve.Gradient;
import mote.model.project.Material;
import mote.model.project.PixelArt;
import mote.render.element.InstanceStyle;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import mote.render.element.ResolvedMaterial;
import mote.render.element.SpriteStyle;
import mote.render.element.TextureBinding;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that shaders read of a primitive: the vectors that {@code particle.glsl} names, a texel for each of its
 * material's images, the material's values, and any palette.
 */
final class PrimitiveSettings {
    private static final int TIME = 4 * PrimitiveShading.SETTINGS - 1;

    private final Primitive primitive;
    private final float[] floats;
    private final int firstValue;
    private final List<ResolvedMaterial.LiveValue> liveValues;

    /** Whether each instance needs a copy of its own. */
    final boolean readsInstance;

    /** Whether shaders read more than the named vectors, which a draw call of one primitive has among its uniforms. */
    final boolean needsTable;

    PrimitiveSettings(Primitive primitive) {
        this.primitive = primitive;
        ResolvedMaterial material = primitive.material();
        liveValues = material == null ? List.of() : material.liveValues();
        readsInstance = material != null && material.readsInstance();
        needsTable = material != null || !palette().isEmpty();
        List<TextureBinding> images = material == null ? List.of() : material.images();
        float[] values =
                material == null ? new float[0] : material.shader().values().array();
        firstValue = 4 * (PrimitiveShading.SETTINGS + images.size());

        FloatWriter out = new FloatWriter();
        out.put(0, 0, 0, firstValue / 4f);
        writeGeometry(material == null ? Material.NEUTRAL : material.material(), out);
        boolean repeatsAlong = material != null && material.repeatsAlong();
        out.put(repeatsAlong && primitive instanceof Primitive.Meshes).put(repeatsAlong);
        putSize(primitive.renderState().texture(), out);
        writeLightAndPixels((firstValue + values.length) / 4, out);
        for (int i = 0; i < images.size(); i++) {
            putSize(images.get(i), out).put(PrimitiveShading.FIRST_MATERIAL_SLOT + i, 0);
        }
        out.put(values);
        for (Gradient.Rgb color : palette()) {
            out.put(
                    (float) Srgb.encode(FloatMath.saturate(color.r())),
                    (float) Srgb.encode(FloatMath.saturate(color.g())),
                    (float) Srgb.encode(FloatMath.saturate(color.b())),
                    0);
        }
        floats = Arrays.copyOf(out.array(), out.length());
    }

    SpriteStyle.Grid grid() {
        return primitive instanceof Primitive.Sprites sprites ? sprites.style().grid() : SpriteStyle.Grid.WHOLE;
    }

    void writeUniforms(FloatWriter out) {
        int at = out.alignTo(4).skip(4 * PrimitiveShading.SETTINGS);
        System.arraycopy(floats, 0, out.array(), at, 4 * PrimitiveShading.SETTINGS);
    }

    /** Writes it all, with an instance's values, and returns the index of its first float. */
    int write(InstanceStyle style, FloatWriter table) {
        int at = table.put(floats).length() - floats.length;
        float[] out = table.array();
        out[at + TIME] = style.time;
        for (int i = 0; style.parameters != null && i < liveValues.size(); i++) {
            ResolvedMaterial.LiveValue live = liveValues.get(i);
            for (int component = 0; component < live.range().length(); component++) {
                out[at + firstValue + live.range().start() + component] =
                        style.parameters.parameter(live.handle(), component);
            }
        }
        return at;
    }

    /** Changes what has been written at an index, for the mixed shader. */
    static void setForMixing(PrimitiveShading shading, int features, List<ResourceKey> slots, float[] table, int at) {
        table[at] = features;
        table[at + 1] = slots.indexOf(shading.textures[0]);
        table[at + 2] = shading.mixedMaterial;
        for (int slot = PrimitiveShading.FIRST_MATERIAL_SLOT; slot < shading.textures.length; slot++) {
            table[at + 4 * (PrimitiveShading.SETTINGS + slot - PrimitiveShading.FIRST_MATERIAL_SLOT) + 2] =
                    slots.indexOf(shading.textures[slot]);
        }
    }

    private void writeGeometry(Material material, FloatWriter out) {
        RenderState state = primitive.renderState();
        out.put(state.softness(), state.distortion(), material.cameraFade(), material.minimumWidth());
        out.put(grid().cellWidth(), grid().cellHeight(), grid().top(), Math.max(grid().columns(), 1));
        if (primitive instanceof Primitive.Sprites sprites) {
            SpriteStyle style = sprites.style();
            out.put(style.axis()).put(style.stretch());
            out.put(
                    style.pivot().x(),
                    style.pivot().y(),
                    style.decalDepth(),
                    style.motion() == null ? 0 : style.motion().strength());
        } else {
            Vec2 edgeFade = primitive instanceof Primitive.Meshes meshes ? meshes.edgeFade() : new Vec2(0, 0);
            out.put(edgeFade.x(), edgeFade.y(), 0, 0).put(0, 0, 0, 0);
        }
    }

    private void writeLightAndPixels(int firstColor, FloatWriter out) {
        RenderState.Lit lit = primitive.renderState().lit();
        out.put(
                lit == null ? 0 : lit.translucency(),
                lit == null ? 1 : lit.roundness(),
                firstColor,
                palette().size());
        RenderState.PixelGrid pixels = primitive.renderState().pixels();
        if (pixels == null) {
            out.put(1, 0, 0, 0);
        } else {
            int alpha = switch (pixels.art().alpha()) {
                case SMOOTH -> 0;
                case HARD -> 1;
                case DITHERED -> 2;
            };
            out.put(pixels.metres(), (float) Integer.toUnsignedLong(pixels.art().rotationSteps()), alpha, 0);
        }
    }

    private List<Gradient.Rgb> palette() {
        RenderState.PixelGrid pixels = primitive.renderState().pixels();
        List<Gradient.Rgb> colors = pixels == null ? List.of() : pixels.art().palette();
        return colors.subList(0, Math.min(colors.size(), PixelArt.MAX_COLORS));
    }

    private static FloatWriter putSize(@Nullable TextureBinding texture, FloatWriter out) {
        return texture == null
                ? out.put(1, 1)
                : out.put(texture.pixels().width(), texture.pixels().height());
    }
}
