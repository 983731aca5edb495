package mote.preset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import mote.asset.AssetLoader;
import mote.asset.Assets;
import mote.asset.ImageCodec;
import mote.catalog.Catalog;
import mote.format.ProjectFormat;
import mote.format.ProjectSource;
import mote.format.UnreadableException;
import mote.preset.model.BuiltInModels;
import mote.preset.texture.BuiltInTextures;
import mote.project.Project;

/** The presets, each read once for all the tests. */
final class Specimens {
    private static final ImageCodec NO_FILES = _ -> {
        throw new IOException("presets use no files");
    };

    private static final Map<String, ProjectSource> READ = new ConcurrentHashMap<>();

    private Specimens() {}

    static ProjectSource source(String name) {
        return READ.computeIfAbsent(name, Specimens::read);
    }

    static Project project(String name) {
        return source(name).project();
    }

    static Assets assets(String name) {
        return new AssetLoader(NO_FILES, BuiltInTextures::named, BuiltInModels::named).load(project(name), Path.of(""));
    }

    private static ProjectSource read(String name) {
        try {
            return new ProjectFormat(Catalog.builtIn())
                    .read(name, Presets.named(name).orElseThrow());
        } catch (UnreadableException e) {
            throw new AssertionError(e);
        }
    }
}
