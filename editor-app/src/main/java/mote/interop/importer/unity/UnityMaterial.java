package mote.interop.importer.unity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.interop.importer.build.BlendFunction;
import mote.interop.importer.build.BlendFunction.Factor;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.Fields;
import mote.model.project.BlendMode;
import org.joml.Vector3d;

/**
 * What a material says of how particles look. No shader is run: it goes by Unity's own, and by the usual names of
 * properties.
 */
final class UnityMaterial {
    /** {@code Rendering.BlendMode}, in the order of its numbers. */
    private static final List<Factor> FACTORS = List.of(
            Factor.ZERO,
            Factor.ONE,
            Factor.DST_COLOR,
            Factor.SRC_COLOR,
            Factor.ONE_MINUS_DST_COLOR,
            Factor.SRC_ALPHA,
            Factor.ONE_MINUS_SRC_COLOR,
            Factor.DST_ALPHA,
            Factor.ONE_MINUS_DST_ALPHA,
            Factor.SRC_ALPHA_SATURATE,
            Factor.ONE_MINUS_SRC_ALPHA);

    /** The built-in shaders whose blending is not a property, by their ids. */
    private static final Map<BlendMode, Set<Long>> FIXED_BLENDS = Map.of(
            BlendMode.ADDITIVE, Set.of(200L, 201L, 202L, 10_720L),
            BlendMode.ALPHA, Set.of(203L, 208L, 209L, 10_721L, 10_722L, 10_750L, 10_753L, 10_770L),
            BlendMode.MULTIPLY, Set.of(205L, 206L, 10_723L),
            BlendMode.PREMULTIPLIED, Set.of(207L),
            BlendMode.OPAQUE, Set.of(7L, 10_751L, 10_752L, 10_755L));

    /** The legacy particle shaders that multiply by twice their {@code _TintColor}. */
    private static final Set<Long> DOUBLES_TINT = Set.of(200L, 201L, 203L, 209L);

    private static final Set<Long> LIT = Set.of(7L, 45L, 46L, 210L);

    /** The Universal Render Pipeline's particle shaders: unlit, lit and simply lit. */
    private static final List<String> UNIVERSAL = List.of(
            "0406db5a14f94604a8c57ccfbc9f3b46", "b7839dad95683814aa64166edc107ae2", "8516d7a69675844a7a0b7095af7c46af");

    private static final Pattern BLEND_LINE = Pattern.compile("(?im)^\\s*+Blend\\s++(\\w++)\\s++(\\w++)");
    private static final int SHADER_HEAD_BYTES = 1 << 16;
    private static final int TRANSPARENT_QUEUE = 3000;

    private final UnityAssets assets;
    private final Losses losses;
    private final Fields material;
    private final Fields shader;
    private final long builtInShader;
    private final Fields textures;
    private final Fields numbers;
    private final Fields colors;
    private final boolean isStandIn;

    UnityMaterial(Fields reference, UnityAssets assets, Losses losses) {
        this.assets = assets;
        this.losses = losses;
        Optional<Fields> found = assets.find(reference)
                .filter(file -> file.toString().endsWith(".mat"))
                .flatMap(file -> assets.objects(file).objects.values().stream()
                        .filter(object -> object.classId() == UnityObject.MATERIAL)
                        .findFirst())
                .map(UnityObject::fields);
        isStandIn = found.isEmpty();
        material = found.orElse(new Fields("", Map.of()));
        shader = material.part("m_Shader");
        builtInShader = UnityAssets.isBuiltIn(shader) ? UnityObject.idIn(shader) : 0;
        textures = properties("m_TexEnvs");
        numbers = properties("m_Floats");
        colors = properties("m_Colors");
        if (UnityAssets.isBuiltIn(reference)) {
            losses.approximated(Impact.SLIGHT, "Unity's default material", "it is Mote's built-in glow");
        } else if (isStandIn) {
            losses.note(
                    Impact.MAJOR,
                    "the material "
                            + (reference.has("guid")
                                    ? UnityAssets.describe(reference) + " is not in the project"
                                    : "is not set")
                            + ", so a built-in glow stands in for it");
        } else if (isCustom()) {
            losses.approximated(Impact.MAJOR, "a custom shader", "only its main texture, tint and blending are taken");
        }
        reportUnsupported();
    }

    private boolean isCustom() {
        return !isStandIn && builtInShader == 0 && !UNIVERSAL.contains(shader.text("guid", ""));
    }

    /** Each is a list of one-key maps, or before Unity 5.6 of {@code first: {name: …}} and {@code second: …}. */
    private Fields properties(String list) {
        Map<String, Object> byName = new LinkedHashMap<>();
        for (Fields entry : material.part("m_SavedProperties").parts(list)) {
            String key = entry.has("second")
                    ? "second"
                    : entry.keys().stream().findFirst().orElse("");
            entry.value(key).ifPresent(value -> byName.put(entry.part("first").text("name", key), value));
        }
        return new Fields("", byName);
    }

    /**
     * A material keeps the properties of every shader that it has ever had, so only those of a known one are trusted.
     */
    private void reportUnsupported() {
        if (isCustom() || fixedBlend().isPresent()) {
            return;
        }
        Stream.of("_DistortionEnabled", "_CameraFadingEnabled", "_ColorMode", "_EmissionEnabled")
                .forEachOrdered(key -> losses.droppedUnless(numbers, key, 0, Impact.MINOR));
        if (isLit()) {
            losses.approximated(
                    Impact.SLIGHT, "the material's lighting", "it has no metal, gloss, normal map or shadow");
        }
    }

    private Optional<BlendMode> fixedBlend() {
        return FIXED_BLENDS.entrySet().stream()
                .filter(entry -> entry.getValue().contains(builtInShader))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    BlendMode blend() {
        return fixedBlend().orElseGet(() -> {
            if (numbers.number("_BlendOp", 0) != 0) {
                losses.approximated(
                        Impact.MAJOR, "subtractive blending", "it is Multiply, so its colours need inverting");
                return BlendMode.MULTIPLY;
            }
            BlendMode mode = blendInShader()
                    .orElseGet(() -> new BlendFunction(factor("Src", 5), factor("Dst", 10)))
                    .mode(losses);
            // Unity's own shaders premultiply for themselves.
            return mode == BlendMode.PREMULTIPLIED && !isCustom() ? BlendMode.ALPHA : mode;
        });
    }

    private Factor factor(String side, int absent) {
        int number = numbers.integer("_Blend" + side, numbers.integer("_" + side + "Blend", absent));
        return FACTORS.get(Math.clamp(number, 0, FACTORS.size() - 1));
    }

    /** Looks for a line such as {@code Blend SrcAlpha One} in a custom shader's text. */
    private Optional<BlendFunction> blendInShader() {
        Function<String, Optional<Factor>> named = name -> FACTORS.stream()
                .filter(factor -> factor.name().replace("_", "").equalsIgnoreCase(name))
                .findFirst();
        return assets.find(shader)
                .map(file -> BLEND_LINE.matcher(assets.files().head(file, SHADER_HEAD_BYTES)))
                .filter(Matcher::find)
                .flatMap(line -> named.apply(line.group(1))
                        .flatMap(source -> named.apply(line.group(2)).map(other -> new BlendFunction(source, other))));
    }

    /** Colours above 1 are picked as linear light. */
    SrgbColor tint() {
        if (fixedBlend().isPresent() && builtInShader != 10_753 && builtInShader != 10_755) {
            SrgbColor half = colors.has("_TintColor")
                    ? UnityValues.color(colors.part("_TintColor"))
                    : new SrgbColor(0.5, 0.5, 0.5, 0.5);
            return DOUBLES_TINT.contains(builtInShader) ? half.times(new SrgbColor(2, 2, 2, 2)) : SrgbColor.WHITE;
        }
        SrgbColor color = (builtInShader != 0 ? Stream.of("_Color") : Stream.of("_BaseColor", "_Color", "_TintColor"))
                .filter(colors::has)
                .findFirst()
                .map(key -> UnityValues.color(colors.part(key)))
                .orElse(SrgbColor.WHITE);
        return color.brightest() > 1 ? color.encoded() : color;
    }

    boolean isLit() {
        return LIT.contains(builtInShader)
                || UNIVERSAL.indexOf(shader.text("guid", "")) > 0
                || (isCustom() && blend() == BlendMode.OPAQUE);
    }

    boolean isTwoSided() {
        return fixedBlend().isPresent() || numbers.integer("_Cull", 0) != 2;
    }

    /** Returns the metres over which it fades into what is behind it. */
    double softness() {
        return fixedBlend().isEmpty() && numbers.flag("_SoftParticlesEnabled", false)
                ? Math.abs(numbers.number("_SoftParticlesFarFadeDistance", 0))
                : 0;
    }

    boolean blendsFrames() {
        return numbers.flag("_FlipbookMode", false) || numbers.flag("_FlipbookBlending", false);
    }

    /** Returns how far after ordinary transparent things it is drawn. */
    int queueOffset() {
        int queue = material.integer("m_CustomRenderQueue", -1);
        return queue < 0 ? 0 : queue - TRANSPARENT_QUEUE;
    }

    Vector3d tiling() {
        return UnityValues.vector(mainTexture(), "m_Scale", 1);
    }

    Optional<UnityTexture> texture() {
        if (isStandIn) {
            return Optional.of(new UnityTexture(Texture.builtIn("glow"), 1, 1));
        }
        if (UnityValues.vector(mainTexture(), "m_Offset", 0).length() > 0) {
            losses.dropped(Impact.SLIGHT, "the texture's offset");
        }
        Optional<UnityTexture> texture = UnityTexture.read(mainTexture().part("m_Texture"), assets, losses);
        // An opaque texture is no use with alpha blending, unless the shader takes its opacity from its brightness.
        return isCustom()
                        && blend() == BlendMode.ALPHA
                        && texture.filter(each -> each.image().isOpaque()).isPresent()
                ? texture.map(UnityTexture::withAlphaFromBrightness)
                : texture;
    }

    private Fields mainTexture() {
        Stream<String> usual = builtInShader != 0
                ? Stream.of("_MainTex")
                : Stream.of("_BaseMap", "_BaseColorMap", "_UnlitColorMap", "_MainTex");
        Stream<String> others = Stream.of("main|base|albedo|diffuse|texture", "mask|alpha")
                .filter(_ -> isCustom())
                .flatMap(words -> textures.keys().stream().filter(key -> key.matches("(?i).*(" + words + ").*")));
        return Stream.concat(usual, others)
                .map(textures::part)
                .filter(slot -> UnityObject.idIn(slot.part("m_Texture")) != 0)
                .findFirst()
                .orElse(new Fields("", Map.of()));
    }
}
