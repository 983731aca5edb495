package mote.asset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import mote.disk.FileErrors;

/** The decoded files of one kind that the last load used. */
final class Shelf<T> {
    private final FileDecoder<T> decoder;
    private final ToLongFunction<byte[]> forecast;
    private final ToLongFunction<T> weight;
    private final int maximumBytes;
    private final long capacity;
    private final Map<Version, Entry<T>> decoded = new HashMap<>();
    private final Set<Version> used = new HashSet<>();
    private long taken;

    interface FileDecoder<T> {
        T decode(byte[] file) throws IOException;
    }

    private record Version(Path file, long size, FileTime modified) {}

    /** A file that there was no room for keeps its weight, so that it is decoded again only when there is. */
    private record Entry<T>(Loaded<T> loaded, long bytes) {
        boolean wouldNowFit(long room) {
            return loaded.content() == null && bytes > 0 && bytes <= room;
        }
    }

    /**
     * Makes an empty one.
     *
     * @param forecast the least that a file will weigh, which saves decoding one that there is no room for
     * @param maximumBytes of one file on disk
     * @param capacity for the weight of all of them once decoded
     */
    Shelf(
            FileDecoder<T> decoder,
            ToLongFunction<byte[]> forecast,
            ToLongFunction<T> weight,
            int maximumBytes,
            long capacity) {
        this.forecast = forecast;
        this.decoder = decoder;
        this.weight = weight;
        this.maximumBytes = maximumBytes;
        this.capacity = capacity;
    }

    Loaded<T> load(Path file) {
        Version version;
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            version = new Version(file, attributes.size(), attributes.lastModifiedTime());
        } catch (IOException e) {
            return new Loaded<>(null, file, FileErrors.explain(e));
        }
        Entry<T> entry = decoded.get(version);
        if (entry != null && used.contains(version)) {
            return entry.loaded();
        } else if (taken > capacity) {
            return noRoom(file);
        } else if (entry == null || entry.wouldNowFit(capacity - taken)) {
            entry = decode(version);
        }
        taken += entry.bytes();
        if (taken > capacity) {
            entry = new Entry<>(noRoom(file), entry.bytes());
        }
        used.add(version);
        decoded.put(version, entry);
        return entry.loaded();
    }

    /** Ends one load. */
    void forgetUnused() {
        decoded.keySet().retainAll(used);
        used.clear();
        taken = 0;
    }

    private Entry<T> decode(Version version) {
        Path file = version.file();
        if (version.size() > maximumBytes) {
            return new Entry<>(new Loaded<>(null, file, "it is larger than " + (maximumBytes >> 20) + " MB"), 0);
        }
        // No further than its size, because some of the system's own files have none and never end.
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = new byte[(int) version.size()];
            int read = in.readNBytes(bytes, 0, bytes.length);
            bytes = read < bytes.length ? Arrays.copyOf(bytes, read) : bytes;
            long expected = forecast.applyAsLong(bytes);
            if (taken + expected > capacity) {
                return new Entry<>(noRoom(file), expected);
            }
            T content = decoder.decode(bytes);
            return new Entry<>(new Loaded<>(content, file, ""), weight.applyAsLong(content));
        } catch (IOException e) {
            return new Entry<>(new Loaded<>(null, file, FileErrors.explain(e)), 0);
        } catch (OutOfMemoryError _) {
            // What did not fit is garbage by now, and nothing else was half done.
            return new Entry<>(new Loaded<>(null, file, "there is not enough memory to decode it"), 0);
        }
    }

    private Loaded<T> noRoom(Path file) {
        return new Loaded<>(
                null,
                file,
                "decoded, and with any files before it, it needs more than the " + (capacity >> 20)
                        + " MB of memory there is for them");
    }
}
