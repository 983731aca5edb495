package mote.render.pass;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mote.model.project.BlendMode;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import mote.render.element.ResolvedMaterial;
import mote.render.element.SpriteStyle;
import mote.render.element.TextureBinding;
import mote.render.material.MaterialShader;
import org.jspecify.annotations.Nullable;

/** A primitive as the particle shaders take it: its features, its textures and its settings. */
final class PrimitiveShading {
    /** The vectors that {@code particle.glsl} names. */
    static final int SETTINGS = 8;

    static final int UNDECIDED = -2;

    /** The slots after its image: the flipbook's motion vectors, the normal map, and the material's images. */
    private static final int MOTION_SLOT = 1;

    private static final int NORMAL_SLOT = 2;
    static final int FIRST_MATERIAL_SLOT = 3;

    final Primitive primitive;
    final RenderState state;
    final PrimitiveSettings settings;

    /** By slot. Any may be missing. */
    final @Nullable ResourceKey[] textures;

    final @Nullable MeshBuffer mesh;

    private final @Nullable MaterialShader shader;
    private final int features;
    private final boolean readsDepth;
    private @Nullable String materialSource;

    /** Its programs for CPU particles, once they have been chosen. */
    final ShaderLibrary.@Nullable ProgramKey[] programs = new ShaderLibrary.ProgramKey[4];

    /** The index of its material in the mixed shader, or −1 if that cannot draw it. */
    int mixedMaterial = UNDECIDED;

    /** The last draw call that it was in, and the texel of the table at which that has its settings. */
    long lastDraw = -1;

    int firstSetting;

    PrimitiveShading(Primitive primitive, UnaryOperator<ResourceKey> interner) {
        this.primitive = primitive;
        state = primitive.renderState();
        mesh = primitive instanceof Primitive.Meshes meshes ? new MeshBuffer(meshes.model()) : null;
        settings = new PrimitiveSettings(primitive);
        ResolvedMaterial material = primitive.material();
        shader = material == null ? null : material.shader();
        ImageTexture image = state.texture() == null
                ? null
                : ImageTexture.of(
                        state.texture(),
                        state,
                        material != null
                                && (material.repeatsAlong() || material.shader().repeatsMainTexture()));
        List<@Nullable ResourceKey> slots = new ArrayList<>();
        slots.add(image == null ? null : interner.apply(image));
        for (TextureBinding binding : otherTextures()) {
            slots.add(binding == null ? null : interner.apply(ImageTexture.straight(binding, state)));
        }
        while (slots.size() > 1 && slots.getLast() == null) {
            slots.removeLast();
        }
        textures = slots.toArray(new ResourceKey[0]);
        features = geometryFeatures()
                | blendFeatures()
                | (image == null ? 0 : imageFeatures(image))
                | ShaderFeature.MATERIAL.bitIf(material != null)
                | ShaderFeature.LIT.bitIf(state.lit() != null)
                | ShaderFeature.PIXEL_ART.bitIf(state.pixels() != null);
        // Heat haze is drawn without a depth buffer, so it tests depth in its shader.
        readsDepth = !isOpaque()
                && (state.softness() > 0
                        || (distorts() && state.depthTested())
                        || isDecal()
                        || (shader != null && shader.readsSceneDepth()));
    }

    /** Whether it is heat haze, and shows no colour. */
    boolean distorts() {
        return state.distortion() > 0;
    }

    /** Whether its material distorts the scene as well as showing a colour, so that it is drawn twice. */
    boolean alsoDistorts() {
        return shader != null && shader.distorts() && !distorts();
    }

    boolean isOpaque() {
        return state.blend() == BlendMode.OPAQUE && !distorts();
    }

    boolean multiplies() {
        return state.blend() == BlendMode.MULTIPLY && !distorts();
    }

    /** Whether it can share a draw call with other primitives: plain quads, blended as premultiplied colour. */
    boolean canMix() {
        return mesh == null
                && !distorts()
                && !alsoDistorts()
                && !isOpaque()
                && !multiplies()
                && !isDecal()
                && !hasTexture(MOTION_SLOT)
                && !hasTexture(NORMAL_SLOT)
                && vertexCode().isEmpty();
    }

    boolean readsDepth(boolean asHaze) {
        return readsDepth || (asHaze && state.depthTested());
    }

    int features(boolean hasSceneDepth, boolean asHaze) {
        boolean fades = state.softness() > 0 || ((distorts() || asHaze) && state.depthTested());
        return features
                | ShaderFeature.HAS_DEPTH.bitIf(hasSceneDepth && readsDepth(asHaze))
                | ShaderFeature.SOFT.bitIf(hasSceneDepth && readsDepth(asHaze) && fades && !isDecal());
    }

    /** Returns those of a shader that draws nothing else. */
    List<String> defines(boolean hasSceneDepth, boolean asHaze) {
        return Stream.of(
                        "FEATURES " + features(hasSceneDepth, asHaze),
                        mesh != null ? "MESH" : primitive instanceof Primitive.Strips ? "STRIPS" : "",
                        hasTexture(MOTION_SLOT) ? "MOTION_VECTORS" : "",
                        hasTexture(NORMAL_SLOT) ? "NORMAL_MAP" : "",
                        vertexCode().isEmpty() ? "" : "VERTEX_OFFSET",
                        projects(hasSceneDepth) ? "DECAL" : "",
                        asHaze ? "AS_HAZE" : "")
                .filter(define -> !define.isEmpty())
                .toList();
    }

    /** Whether it is drawn onto the scene, and so needs no depth test. */
    boolean projects(boolean hasSceneDepth) {
        return isDecal() && hasSceneDepth && readsDepth;
    }

    /** Empty without a material. */
    String surfaceCode() {
        return shader == null ? "" : shader.surfaceCode();
    }

    String materialSource() {
        if (materialSource == null) {
            materialSource = MaterialSource.of(
                    textures.length, shader == null ? List.of() : List.of(surfaceCode()), vertexCode());
        }
        return materialSource;
    }

    private String vertexCode() {
        return shader == null ? "" : shader.vertexCode();
    }

    private boolean isDecal() {
        return primitive instanceof Primitive.Sprites sprites && sprites.style().decalDepth() > 0;
    }

    private boolean hasTexture(int slot) {
        return slot < textures.length && textures[slot] != null;
    }

    private List<@Nullable TextureBinding> otherTextures() {
        List<@Nullable TextureBinding> bindings = new ArrayList<>();
        SpriteStyle.Motion motion =
                primitive instanceof Primitive.Sprites sprites ? sprites.style().motion() : null;
        bindings.add(motion == null ? null : motion.vectors());
        bindings.add(state.lit() == null ? null : state.lit().normalMap());
        ResolvedMaterial material = primitive.material();
        bindings.addAll(material == null ? List.of() : material.images());
        return bindings;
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
        boolean isSheet = !settings.grid().equals(SpriteStyle.Grid.WHOLE);
        return ShaderFeature.TEXTURED.bit()
                | ShaderFeature.SHEET.bitIf(isSheet)
                | ShaderFeature.CLAMPS_TO_CELL.bitIf(
                        (image.isSmooth() || state.pixels() != null) && (isSheet || primitive.material() != null))
                | ShaderFeature.STRAIGHT_ALPHA.bitIf(image.encoding() == ImageTexture.Encoding.PLAIN
                        && (state.blend() != BlendMode.PREMULTIPLIED || distorts()));
    }
}
