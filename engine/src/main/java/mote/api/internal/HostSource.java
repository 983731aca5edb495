package mote.api.internal;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.FileSource;
import mote.api.PngDecoder;
import mote.base.file.FileErrors;
import mote.model.asset.HostAssetLoader;
import mote.model.asset.ImageDecoder;
import mote.model.asset.LoadedAssets;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.module.catalog.ModuleCatalog;
import org.jspecify.annotations.Nullable;

/** A file in a game's own file system. That has no dates, so files are compared by their checksums. */
public final class HostSource implements LibrarySource {
    private static final long UNREADABLE = -1;

    private final String path;
    private final FileSource files;

    /** Null for the installed decoder. */
    private final @Nullable PngDecoder images;

    /** Every path that the load asked for, whether or not it could be read. It does not change afterwards. */
    private final Map<String, Long> checksums = new LinkedHashMap<>();

    private HostSource(String path, FileSource files, @Nullable PngDecoder images) {
        this.images = images;
        this.path = Objects.requireNonNull(path, "the path is null");
        this.files = Objects.requireNonNull(files, "the file source is null");
    }

    public static EffectLibraryImpl load(String path, FileSource files, @Nullable PngDecoder images)
            throws LoadException {
        HostSource source = new HostSource(path, files, images);
        ImageDecoder decoder = images == null ? EffectLibraryImpl.imageDecoder() : new HostImageDecoder(images);
        ModuleCatalog catalog = EffectLibraryImpl.installedCatalog();
        try {
            ParsedProject parsed = new ProjectFormat(catalog.schema()).read(path, source.readAndRecord(path));
            LoadedAssets assets = new HostAssetLoader(path, source::readAndRecord).load(parsed.project(), decoder);
            return EffectLibraryImpl.of(catalog, parsed, assets, decoder, source);
        } catch (IOException e) {
            throw new LoadException(path + ": error: cannot read it: " + FileErrors.explain(e));
        } catch (UnreadableProjectException e) {
            throw new LoadException(e.diagnostic().toString());
        }
    }

    @Override
    public Object origin() {
        return path;
    }

    @Override
    public Optional<EffectLibrary> reloadIfChanged() throws EffectException {
        return checksums.entrySet().stream().allMatch(file -> currentChecksum(file.getKey()) == file.getValue())
                ? Optional.empty()
                : Optional.of(
                        images == null ? EffectLibrary.load(path, files) : EffectLibrary.load(path, files, images));
    }

    private byte[] readAndRecord(String file) throws IOException {
        checksums.put(file, UNREADABLE);
        byte[] bytes = read(file);
        checksums.put(file, checksumOf(bytes));
        return bytes;
    }

    private long currentChecksum(String file) {
        try {
            return checksumOf(read(file));
        } catch (IOException ignored) {
            return UNREADABLE;
        }
    }

    /** Some hosts report a missing file with an unchecked exception, as libGDX does, or with null, as a map does. */
    private byte[] read(String file) throws IOException {
        try {
            return Objects.requireNonNull(files.read(file), "no such file");
        } catch (RuntimeException e) {
            throw new IOException(Objects.requireNonNullElse(e.getMessage(), e.toString()), e);
        }
    }

    private static long checksumOf(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return checksum.getValue();
    }
}
