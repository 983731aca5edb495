package mote.render.pass;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import mote.base.math.Vec2;
import mote.kernel.curve.Gradient;
import mote.model.project.BlendMode;
import mote.model.project.Material;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import mote.render.element.ResolvedMaterial;
import mote.render.element.SpriteStyle;
import mote.render.element.TextureBinding;
import org.jspecify.annotations.Nullable;

/** A primitive as the particle shaders take it: its features, its settings and its textures. */
final class PrimitiveShading {
    /** The vectors that {@code particle.glsl} names. */
    static final int SETTINGS = 12;

    final Primitive primitive;
    final RenderState state;
    final float[] settings;

    /** Its image and its second texture, of which either may be missing. */
    final @Nullable ResourceKey[] textures = new ResourceKey[ShaderLibrary.OWN_SLOTS];

    final @Nullable MeshBuffer mesh;

    /** Empty without one. */
    final float[] ramp;

    private final int features;

    /** Its programs for CPU particles, without and with the scene's depth, once they have been chosen. */
    final ShaderLibrary.@Nullable ProgramKey[] programs = new ShaderLibrary.ProgramKey[2];

    /** The last mixed draw call that it was in, and the texel of the table at which that has its settings. */
    long mixedDraw = -1;

    int firstSetting;

    PrimitiveShading(Primitive primitive, UnaryOperator<ResourceKey> interner) {
        this.primitive = primitive;
        state = primitive.renderState();
        mesh = primitive instanceof Primitive.Meshes meshes ? new MeshBuffer(meshes.model()) : null;
        ResolvedMaterial material = primitive.material();
        Vec2 wraps = material == null ? new Vec2(0, 0) : wrapsOf(material);
        ImageTexture image =
                state.texture() == null ? null : ImageTexture.of(state.texture(), state, wraps.x() + wraps.y() > 0);
        textures[0] = image == null ? null : interner.apply(image);
        if (material != null && material.layer() != null) {
            textures[1] = interner.apply(ImageTexture.of(material.layer(), state, true));
        }
        Gradient gradient = material == null ? null : material.material().ramp();
        ramp = gradient == null ? new float[0] : ColorRamp.of(gradient);
        features = geometryFeatures()
                | blendFeatures()
                | (image == null ? 0 : imageFeatures(image))
                | (material == null ? 0 : materialFeatures(material.material()));
        settings = writeSettings(material == null ? ResolvedMaterial.NEUTRAL : material.material(), wraps);
    }

    boolean distorts() {
        return state.distortion() > 0;
    }

    boolean isOpaque() {
        return state.blend() == BlendMode.OPAQUE && !distorts();
    }

    boolean multiplies() {
        return state.blend() == BlendMode.MULTIPLY && !distorts();
    }

    /** Whether it can share a draw call with other primitives: quads, blended as premultiplied colour. */
    boolean canMix() {
        return mesh == null && !distorts() && !isOpaque() && !multiplies();
    }

    /** Heat haze is drawn without a depth buffer, so it tests depth in its shader. */
    boolean readsDepth() {
        return !isOpaque() && (state.softness() > 0 || (distorts() && state.depthTested()));
    }

    int features(boolean hasSceneDepth) {
        return features | ShaderFeature.SOFT.bitIf(hasSceneDepth && readsDepth());
    }

    private SpriteStyle.Grid grid() {
        return primitive instanceof Primitive.Sprites sprites ? sprites.style().grid() : SpriteStyle.Grid.WHOLE;
    }

    private int geometryFeatures() {
        return switch (primitive) {
            case Primitive.Strips strips ->
                ShaderFeature.STRIP.bit() | ShaderFeature.STRAIGHTENS.bitIf(strips.straightensTexture());
            case Primitive.Meshes meshes ->
                ShaderFeature.MIRRORS.bitIf(meshes.mirrors()) | ShaderFeature.LIT.bitIf(meshes.lit());
            case Primitive.Sprites sprites ->
                ShaderFeature.ONE_SIDED.bitIf(!sprites.style().twoSided())
                        | switch (sprites.style().facing()) {
                            case CAMERA -> 0;
                            case VELOCITY -> ShaderFeature.FACES_VELOCITY.bit();
                            case AXIS -> ShaderFeature.FACES_AXIS.bit();
                            case FLAT -> ShaderFeature.LIES_FLAT.bit();
                        };
        };
    }

    private int blendFeatures() {
        return distorts()
                ? ShaderFeature.DISTORTS.bit()
                : switch (state.blend()) {
                    case ALPHA -> ShaderFeature.UNCLAMPED.bit();
                    case ADDITIVE -> ShaderFeature.ADDS.bit();
                    case PREMULTIPLIED -> 0;
                    case MULTIPLY -> ShaderFeature.MULTIPLIES.bit();
                    case OPAQUE -> ShaderFeature.OPAQUE.bit();
                };
    }

    private int imageFeatures(ImageTexture image) {
        boolean isSheet = !grid().equals(SpriteStyle.Grid.WHOLE);
        return ShaderFeature.TEXTURED.bit()
                | ShaderFeature.SHEET.bitIf(isSheet)
                | ShaderFeature.CLAMPS_TO_CELL.bitIf(image.isSmooth() && (isSheet || primitive.material() != null))
                | ShaderFeature.STRAIGHT_ALPHA.bitIf(image.encoding() == ImageTexture.Encoding.PLAIN
                        && (state.blend() != BlendMode.PREMULTIPLIED || distorts()));
    }

    private static int materialFeatures(Material material) {
        return ShaderFeature.MATERIAL.bit()
                | ShaderFeature.LAYER.bitIf(material.layer() != null)
                | ShaderFeature.RAMP.bitIf(material.ramp() != null)
                | ShaderFeature.DISSOLVE.bitIf(material.dissolve() != null)
                | ShaderFeature.FRESNEL.bitIf(material.fresnel() != null);
    }

    /**
     * Returns 1 for each direction in which the image repeats. One that is neither tiled nor scrolled keeps its edge,
     * so that warping it brings nothing in from the far side.
     */
    private Vec2 wrapsOf(ResolvedMaterial resolved) {
        Vec2 tiling = resolved.material().tiling();
        Vec2 scroll = resolved.material().scroll();
        return new Vec2(
                wraps(tiling.x(), scroll.x(), resolved.repeatsAlong() && mesh != null),
                wraps(tiling.y(), scroll.y(), resolved.repeatsAlong()));
    }

    private static float wraps(float tiling, float scroll, boolean repeats) {
        return repeats || scroll != 0 || tiling < 0 || tiling > 1 ? 1 : 0;
    }

    private float[] writeSettings(Material material, Vec2 wraps) {
        FloatWriter out = new FloatWriter();
        out.skip(4);
        out.put(state.softness(), state.distortion(), material.cameraFade(), material.minimumWidth());
        out.put(grid().cellWidth(), grid().cellHeight(), grid().top(), Math.max(grid().columns(), 1));
        if (primitive instanceof Primitive.Sprites sprites) {
            out.put(sprites.style().axis()).put(sprites.style().stretch());
            out.put(sprites.style().pivot().x(), sprites.style().pivot().y(), 0, 0);
        } else {
            Vec2 edgeFade = primitive instanceof Primitive.Meshes meshes ? meshes.edgeFade() : new Vec2(0, 0);
            out.put(edgeFade.x(), edgeFade.y(), 0, 0).skip(4);
        }
        put(out, material.tiling(), material.scroll());
        put(out, wraps, sizeOf(state.texture()));
        writeMaterialParts(material, out);
        return Arrays.copyOf(out.array(), 4 * SETTINGS);
    }

    private void writeMaterialParts(Material material, FloatWriter out) {
        Material.Layer layer = material.layer();
        if (layer == null) {
            out.skip(7);
        } else {
            put(out, layer.tiling(), layer.scroll());
            out.put(layer.randomOffset()).put(layer.mask()).put(layer.warp());
        }
        Material.Fresnel fresnel = material.fresnel();
        out.put(fresnel == null ? 1 : fresnel.centerOpacity());
        Material.Dissolve dissolve = material.dissolve();
        if (dissolve == null) {
            out.skip(4);
        } else {
            put(out, dissolve.edgeColor(), Math.max(dissolve.edgeWidth(), 0));
        }
        if (fresnel == null) {
            out.skip(4);
        } else {
            put(out, fresnel.color(), fresnel.power());
        }
        ResolvedMaterial resolved = primitive.material();
        put(out, sizeOf(resolved == null ? null : resolved.layer()), new Vec2(0, 0));
    }

    private static Vec2 sizeOf(@Nullable TextureBinding texture) {
        return texture == null
                ? new Vec2(1, 1)
                : new Vec2(texture.pixels().width(), texture.pixels().height());
    }

    private static void put(FloatWriter out, Vec2 first, Vec2 second) {
        out.put(first.x(), first.y(), second.x(), second.y());
    }

    private static void put(FloatWriter out, Gradient.Rgb color, float last) {
        out.put(color.r(), color.g(), color.b(), last);
    }
}
