package mote.model.asset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import mote.base.file.FileErrors;
import mote.base.file.FileVersion;

/** Caches the decoded files of one kind that the last load used, within a memory budget. */
final class AssetCache<T> {
    static final String OUT_OF_MEMORY = "there is not enough memory to decode it";

    private final AssetDecoder<T> decoder;
    private final ToLongFunction<T> sizeOf;
    private final int maxFileBytes;
    private final long capacity;
    private final Map<Path, Entry<T>> entries = new HashMap<>();
    private final Set<Path> used = new HashSet<>();
    private long usedBytes;

    /**
     * The result of loading one file.
     *
     * @param bytes its decoded size; also kept for a file that did not fit, to tell when it will
     * @param versions the versions of the files that it was decoded from
     */
    private record Entry<T>(LoadResult<T> loaded, long bytes, List<FileVersion> versions) {}

    /** The capacity is the total decoded size of all files, in bytes. */
    AssetCache(AssetDecoder<T> decoder, ToLongFunction<T> sizeOf, int maxFileBytes, long capacity) {
        this.decoder = decoder;
        this.sizeOf = sizeOf;
        this.maxFileBytes = maxFileBytes;
        this.capacity = capacity;
    }

    LoadResult<T> load(Path file) {
        Entry<T> entry = entries.get(file);
        if (entry != null && used.contains(file)) {
            return entry.loaded();
        } else if (usedBytes > capacity) {
            // The file is not even read, so that a project far past the budget is refused as quickly as one just past
            // it.
            return overBudget(file, List.of());
        }
        if (entry == null
                || !entry.versions().stream().allMatch(FileVersion::isCurrent)
                || (entry.loaded().overBudget() && fits(entry.bytes()))) {
            entry = decode(file);
        }
        usedBytes += entry.bytes();
        if (usedBytes > capacity) {
            entry = new Entry<>(overBudget(file, entry.loaded().dependencies()), entry.bytes(), entry.versions());
        }
        used.add(file);
        entries.put(file, entry);
        return entry.loaded();
    }

    /** Decodes a file without caching it or counting it against the budget. */
    T decodeOnce(Path file) throws IOException {
        return decoder.decode(AssetFileReader.read(file, maxFileBytes), file, warning -> {});
    }

    /** Ends one load, and evicts the files that it did not use. */
    void evictUnused() {
        entries.keySet().retainAll(used);
        used.clear();
        usedBytes = 0;
    }

    private boolean fits(long bytes) {
        return usedBytes + bytes <= capacity;
    }

    private Entry<T> decode(Path file) {
        List<FileVersion> versions = new ArrayList<>(List.of(FileVersion.of(file)));
        T content = null;
        String failure = "";
        long size = 0;
        try {
            byte[] bytes = AssetFileReader.read(file, maxFileBytes);
            long expected = decoder.decodedSize(bytes);
            if (!fits(expected)) {
                return new Entry<>(overBudget(file, List.of()), expected, versions);
            }
            content = decoder.decode(bytes, file, other -> versions.add(FileVersion.of(other)));
            size = sizeOf.applyAsLong(content);
        } catch (IOException e) {
            failure = FileErrors.explain(e);
        } catch (OutOfMemoryError ignored) {
            // The partial result is garbage by now, and no other state was changed.
            failure = OUT_OF_MEMORY;
        }
        List<Path> dependencies =
                versions.stream().skip(1).map(FileVersion::file).toList();
        return new Entry<>(new LoadResult<>(content, file, failure, "", dependencies, true, false), size, versions);
    }

    private LoadResult<T> overBudget(Path file, List<Path> dependencies) {
        return LoadResult.overBudget(capacity, file, dependencies);
    }
}
