package mote.kernel.glsl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Builds an {@link EmitterShader}. */
public final class EmitterShaderBuilder {
    private final Set<String> preamble = new LinkedHashSet<>();
    private final StringBuilder body = new StringBuilder();
    private final List<Integer> words = new ArrayList<>();
    private final List<float[]> tables = new ArrayList<>();
    private final List<EmitterShader.Provided> provided = new ArrayList<>();
    private final List<Object> unsupportedModules = new ArrayList<>();

    private float neighborRadius;

    public EmitterShaderBuilder() {}

    /** Continues from the end of an existing source. */
    public EmitterShaderBuilder(EmitterShader start) {
        body.append(start.source());
        Arrays.stream(start.values()).forEach(words::add);
        tables.addAll(start.tables());
        provided.addAll(start.provided);
        neighborRadius = start.neighborRadius();
    }

    /** Declares that particles search for neighbours within this distance. */
    public void neighborRadius(float radius) {
        neighborRadius = Math.max(neighborRadius, radius);
    }

    /** Enables a part of the renderer's own shader code. */
    public void define(String name, boolean defined) {
        if (defined) {
            declare("#define " + name);
        }
    }

    /** Writes a function, whose statements the writer supplies. */
    public void function(String signature, Consumer<GlslSnippet> writer) {
        append(signature + " {");
        writer.accept(new GlslSnippet(this, null));
        append("}");
    }

    /** Returns the modules written so far that have no shader code. */
    public List<Object> unsupportedModules() {
        return List.copyOf(unsupportedModules);
    }

    public EmitterShader build() {
        return new EmitterShader(
                preamble.stream().collect(Collectors.joining("\n", "", "\n")) + body,
                words.stream().mapToInt(Integer::intValue).toArray(),
                List.copyOf(tables),
                List.copyOf(provided),
                neighborRadius);
    }

    void declare(String text) {
        preamble.add(text);
    }

    void append(String text) {
        body.append(text.stripTrailing()).append('\n');
    }

    /** Returns a name that is unique in the source. */
    String uniqueName() {
        return "generated" + body.length();
    }

    /** Stores up to four words, and returns the expression that reads them as a {@code uvec4}. */
    String store(int... components) {
        Arrays.stream(Arrays.copyOf(components, 4)).forEach(words::add);
        return "values[" + (words.size() / 4 - 1) + "]";
    }

    String storeProvided(int handle) {
        provided.add(new EmitterShader.Provided(words.size() / 4, handle));
        return store();
    }

    /** Appends arrays to the tables, and returns the offset of the first, in floats. */
    int addTables(float[]... arrays) {
        int start = tables.stream().mapToInt(table -> table.length).sum();
        tables.addAll(List.of(arrays));
        return start;
    }

    void markUnsupported(Object module) {
        unsupportedModules.add(module);
    }
}
