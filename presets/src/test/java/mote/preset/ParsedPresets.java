package mote.preset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import mote.model.asset.AssetLoader;
import mote.model.asset.ImageDecoder;
import mote.model.asset.LoadedAssets;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.preset.model.BuiltInModels;
import mote.preset.texture.BuiltInTextures;

/** The presets, each read once for all the tests. */
final class ParsedPresets {
    private static final ImageDecoder NO_FILES = _ -> {
        throw new IOException("presets use no files");
    };

    private static final Map<String, ParsedProject> READ = new ConcurrentHashMap<>();

    private ParsedPresets() {}

    static ParsedProject source(String name) {
        return READ.computeIfAbsent(name, ParsedPresets::read);
    }

    static Project project(String name) {
        return source(name).project();
    }

    static LoadedAssets assets(String name) {
        return new AssetLoader(NO_FILES, BuiltInTextures::named, BuiltInModels::named).load(project(name), Path.of(""));
    }

    private static ParsedProject read(String name) {
        try {
            return new ProjectFormat(ModuleCatalog.builtIn())
                    .read(name, Presets.named(name).orElseThrow());
        } catch (UnreadableProjectException e) {
            throw new AssertionError(e);
        }
    }
}
