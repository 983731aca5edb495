package mote.api;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import mote.api.internal.EffectLibraryImpl;
import mote.api.internal.LoadException;
import mote.base.json.JsonWriter;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.module.catalog.ModuleCatalog;

/** Builds effects in Java, out of {@link Part}s. */
public final class LibraryBuilder {
    private final Part root = Part.of();
    private final List<Part> effects = new ArrayList<>();

    LibraryBuilder() {}

    /** Sets a key of the file's root, such as {@code seed} or {@code stepsPerSecond}. */
    public LibraryBuilder set(String key, Object value) {
        root.set(key, value);
        return this;
    }

    /**
     * Adds an effect. Each launch sets {@code emitterDescriptorId} to an emitter, and may say when and where it runs.
     */
    public LibraryBuilder effect(String name, Part... launches) {
        effects.add(Part.of().set("name", name).set("emitterSpawnContexts", List.of(launches)));
        return this;
    }

    /**
     * Builds the library, and validates it as a file would be. Paths are relative to the working directory.
     *
     * @throws EffectException also for a key or a value that the format does not have
     */
    public EffectLibrary build() throws EffectException {
        ModuleCatalog catalog = EffectLibraryImpl.installedCatalog();
        String text = JsonWriter.print(new PartEncoder(catalog.schema()).assemble(root, effects));
        try {
            return EffectLibraryImpl.built(
                    catalog,
                    new ProjectFormat(catalog.schema()).read("(built)", text.getBytes(StandardCharsets.UTF_8)));
        } catch (LoadException e) {
            throw new EffectException(e);
        } catch (UnreadableProjectException e) {
            throw new EffectException(e.diagnostic().toString());
        }
    }
}
