package mote.api.internal;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.base.file.FileVersion;
import mote.model.asset.AssetLoader;
import mote.model.asset.AssetPathResolver;
import mote.model.asset.LoadedAssets;
import mote.model.asset.NetworkShares;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.FileRef;
import mote.module.catalog.ModuleCatalog;
import org.jspecify.annotations.Nullable;

/**
 * A file on disk.
 *
 * @param versions those of the file, and of the images and models that were found
 * @param missing the paths that led to no file from the folder
 */
public record DiskSource(Path file, Path folder, List<FileVersion> versions, List<String> missing)
        implements LibrarySource {
    public static EffectLibraryImpl load(@Nullable URL resource) throws LoadException {
        if (resource == null) {
            throw new LoadException("error: the resource is null; check its name, and that it is on the class path");
        }
        try {
            String address = resource.toURI().toString();
            if (!address.matches("(file|jrt|jar:file):.*")) {
                throw new LoadException(
                        resource + ": error: only a local file or a resource of the class path can be loaded");
            }
            if (!(resource.openConnection() instanceof JarURLConnection entry)) {
                return load(Path.of(resource.toURI()));
            }
            try (FileSystem jar =
                    FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
                return load(jar.getPath("/" + entry.getEntryName())).withSource(new Fixed(address));
            }
        } catch (IOException | URISyntaxException | IllegalArgumentException e) {
            throw new LoadException(resource + ": error: cannot read it: " + e.getMessage());
        }
    }

    public static EffectLibraryImpl load(Path file) throws LoadException {
        // Taken before reading, so that a change made during the read is noticed next time.
        FileVersion version = FileVersion.of(file);
        ModuleCatalog catalog = EffectLibraryImpl.installedCatalog();
        try {
            ParsedProject parsed = new ProjectFormat(catalog.schema()).read(file);
            Path folder = AssetPathResolver.folderOf(file, parsed.project());
            LoadedAssets assets = new AssetLoader(EffectLibraryImpl.imageDecoder()).load(parsed.project(), folder);
            List<FileVersion> versions = Stream.concat(
                            Stream.of(version), assets.files().stream().map(FileVersion::of))
                    .toList();
            return EffectLibraryImpl.of(
                    catalog,
                    parsed,
                    assets,
                    EffectLibraryImpl.imageDecoder(),
                    new DiskSource(file, folder, versions, assets.missing()));
        } catch (UnreadableProjectException e) {
            throw new LoadException(e.diagnostic().toString());
        }
    }

    @Override
    public Object origin() {
        return file.toAbsolutePath().normalize();
    }

    @Override
    public Optional<EffectLibrary> reloadIfChanged() throws EffectException {
        return versions.stream().allMatch(FileVersion::isCurrent) && !missingFileHasAppeared()
                ? Optional.empty()
                : Optional.of(EffectLibrary.load(file));
    }

    private boolean missingFileHasAppeared() {
        if (missing.isEmpty()) {
            return false;
        }
        AssetPathResolver paths = new AssetPathResolver(folder, new NetworkShares());
        return missing.stream()
                .anyMatch(path ->
                        !path.startsWith(FileRef.BUILT_IN) && paths.find(path).file() != null);
    }
}
