package mote.render.pass;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mote.draw.HostCapabilities;
import mote.draw.Resource;

/**
 * Assembles the shaders in {@code mote/render/shader}. Variants are chosen by the preprocessor, because a software
 * driver pays for both sides of a branch. {@code #include "emitter"} inserts an emitter's generated code, and
 * {@code "materials"} that of {@link MaterialSource}.
 */
public final class ShaderLibrary {
    /** With the table and the scene's depth, the 16 textures that OpenGL ES 3.0 promises. */
    static final int MIXED_SLOTS = 14;

    static final List<String> SLOT_NAMES =
            IntStream.range(0, MIXED_SLOTS).mapToObj(slot -> "slot" + slot).toList();

    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");
    private static final Pattern SAMPLER = Pattern.compile("uniform sampler2D (\\w+);");

    private ShaderLibrary() {}

    /** The files are named without {@code .vert} and {@code .frag}. The defines are lines of GLSL. */
    record ProgramKey(String vertex, String fragment, String defines, String emitterSource, String materialSource) {
        ProgramKey(String vertex, String fragment, List<String> defines) {
            this(vertex, fragment, defineAll(defines), "", "");
        }
    }

    static Resource.Program program(ProgramKey key, HostCapabilities.ShaderLanguage language) {
        String header = switch (language) {
            case GLSL_410 -> "#version 410 core\n";
            case GLSL_ES_300 ->
                "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";
        };
        String vertex = header + "#define VERTEX\n" + key.defines()
                + expand(key.vertex() + ".vert", key.emitterSource(), key.materialSource());
        String fragment = header + key.defines() + expand(key.fragment() + ".frag", "", key.materialSource());
        List<String> samplers = new ArrayList<>();
        for (Matcher matcher = SAMPLER.matcher(fragment); matcher.find(); ) {
            samplers.add(matcher.group(1));
        }
        return new Resource.Program(vertex, fragment, List.copyOf(samplers));
    }

    /** Returns one stage's text. */
    public static String source(String header, String file, List<String> defines, String emitterSource) {
        return header + defineAll(defines) + expand(file, emitterSource, "");
    }

    static String defineAll(List<String> names) {
        StringBuilder lines = new StringBuilder();
        names.forEach(name -> lines.append("#define ").append(name).append('\n'));
        return lines.toString();
    }

    private static String expand(String file, String emitterSource, String materialSource) {
        return switch (file) {
            case "emitter" -> emitterSource;
            case "constants" -> constants();
            case "materials" -> materialSource;
            case "gpu-element" -> emitterSource.isEmpty() ? "" : expand("simulation/instance.glsl", emitterSource, "");
            default ->
                INCLUDE.matcher(read(file))
                        .replaceAll(include ->
                                Matcher.quoteReplacement(expand(include.group(1), emitterSource, materialSource)));
        };
    }

    private static String constants() {
        StringBuilder text = new StringBuilder("const int SETTINGS = " + PrimitiveShading.SETTINGS);
        for (ShaderFeature feature : ShaderFeature.values()) {
            text.append(", ").append(feature).append(" = ").append(feature.bit());
        }
        return text + ";";
    }

    private static String read(String file) {
        try (InputStream in = ShaderLibrary.class.getResourceAsStream("/mote/render/shader/" + file)) {
            return new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
