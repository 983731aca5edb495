package mote.render.pass;

import java.util.List;

/**
 * Writes the part of a particle shader that depends on its textures and materials. {@code material.glsl} declares it.
 */
final class MaterialSource {
    private MaterialSource() {}

    /**
     * @param surfaces the {@linkplain MaterialShader#surfaceCode code} of each material, by the index in its settings
     * @param vertexCode empty for none
     */
    static String of(int slots, List<String> surfaces, String vertexCode) {
        StringBuilder text = new StringBuilder();
        StringBuilder cases = new StringBuilder();
        // OpenGL ES cannot index an array of samplers by a variable.
        for (int slot = 0; slot < slots; slot++) {
            text.append("uniform sampler2D slot" + slot + ";\n");
            cases.append("    if (slot == " + slot + ") { return textureLod(slot" + slot + ", at, level); }\n");
        }
        text.append("vec4 texelOf(int slot, vec2 at, float level) {\n" + cases + "    return vec4(1.0);\n}\n");
        text.append(
                "#ifdef VERTEX\nvec3 materialOffset() {\n" + vertexCode + "}\n#else\nSurface materialSurface() {\n");
        for (int i = 0; i < surfaces.size(); i++) {
            text.append(
                    i + 1 < surfaces.size()
                            ? "if (int(setting(SLOTS).z) == " + i + ") {\n" + surfaces.get(i) + "}\n"
                            : surfaces.get(i));
        }
        return text + (surfaces.isEmpty() ? "    return plainSurface(vec4(1.0));\n" : "") + "}\n#endif\n";
    }
}
