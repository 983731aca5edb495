package mote.model.asset;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import mote.base.file.FileErrors;
import mote.base.json.JsonWriter;
import mote.model.project.Asset;
import mote.model.project.FileRef;
import mote.model.project.Project;

/** Finds and decodes a project's images and plain meshes in a game's own file system, which it knows only by paths. */
public final class HostAssetLoader {
    private final Reader<String, byte[]> files;

    /** The steps of the effect's folder. An absolute one starts with an empty step. */
    private final List<String> folder;

    /** A function that fails with a message for the user. */
    public interface Reader<S, T> {
        T read(S source) throws IOException;
    }

    public HostAssetLoader(String effectPath, Reader<String, byte[]> files) {
        this.files = files;
        List<String> steps = stepsOf(effectPath);
        folder = steps.subList(0, steps.size() - 1).stream()
                .filter(step -> !step.equals("."))
                .toList();
    }

    /** A file that cannot be read does not affect the others. */
    public LoadedAssets load(Project project, ImageDecoder images) {
        return new LoadedAssets(
                load(
                        project.assets().images(),
                        new Kind<>(
                                images::decode,
                                images::decodedSize,
                                RgbaImage::byteCount,
                                AssetFileReader.MAX_IMAGE_BYTES)),
                load(
                        project.assets().models(),
                        new Kind<>(
                                ObjDecoder::decode,
                                header -> 0,
                                TriangleMesh::byteCount,
                                AssetFileReader.MAX_MODEL_BYTES)));
    }

    private <T> Map<String, LoadResult<T>> load(List<Asset<FileRef>> references, Kind<T> kind) {
        Map<String, LoadResult<T>> loaded = new HashMap<>();
        references.forEach(reference -> loaded.computeIfAbsent(reference.value().path(), path -> find(path, kind)));
        return loaded;
    }

    /** Looks beside the effect and then in the folders above it, as {@link AssetPathResolver} does. */
    private <T> LoadResult<T> find(String written, Kind<T> kind) {
        if (written.startsWith(FileRef.BUILT_IN)) {
            return new LoadResult<>(null, null, AssetLoader.NOT_BUILT_IN);
        } else if (kind.usedBytes > AssetLoader.CAPACITY) {
            return LoadResult.overBudget(AssetLoader.CAPACITY, null, List.of());
        }
        String failure = null;
        for (int depth = folder.size(); depth >= 0; depth--) {
            String path = resolve(folder.subList(0, depth), written).orElse(null);
            if (path == null) {
                break;
            }
            try {
                boolean isMeant =
                        depth == folder.size() || path.startsWith(String.join("/", folder.subList(0, depth + 1)) + "/");
                return kind.decode(files.read(path))
                        .withWarning(
                                isMeant ? "" : "is not beside the effect, so " + JsonWriter.quote(path) + " is used");
            } catch (IOException e) {
                failure = Objects.requireNonNullElse(failure, FileErrors.explain(e));
            }
            if (depth > 0 && !canLeave(folder.get(depth - 1))) {
                break;
            }
        }
        return new LoadResult<>(
                null, null, Objects.requireNonNullElse(failure, "it is absolute, or leads out of the game's files"));
    }

    private static Optional<String> resolve(List<String> base, String written) {
        List<String> relative = stepsOf(written);
        if (relative.getFirst().isEmpty() || written.contains(":")) {
            return Optional.empty();
        }
        List<String> steps = new ArrayList<>(base);
        for (String step : relative) {
            if (step.equals("..")) {
                if (steps.isEmpty() || !canLeave(steps.removeLast())) {
                    return Optional.empty();
                }
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return Optional.of(String.join("/", steps));
    }

    /** Whether a step is a folder's name, and not a root, a drive, a scheme or a way up. */
    private static boolean canLeave(String step) {
        return !step.isEmpty() && !step.equals("..") && !step.endsWith(":");
    }

    private static List<String> stepsOf(String path) {
        return List.of(path.split("[/\\\\]", -1));
    }

    /** Decodes images, or models, within their memory budget. */
    private static final class Kind<T> {
        private final Reader<byte[], T> decoder;
        private final ToLongFunction<byte[]> expectedSize;
        private final ToLongFunction<T> sizeOf;
        private final int maxFileBytes;
        private long usedBytes;

        Kind(
                Reader<byte[], T> decoder,
                ToLongFunction<byte[]> expectedSize,
                ToLongFunction<T> sizeOf,
                int maxFileBytes) {
            this.decoder = decoder;
            this.expectedSize = expectedSize;
            this.sizeOf = sizeOf;
            this.maxFileBytes = maxFileBytes;
        }

        LoadResult<T> decode(byte[] bytes) {
            try {
                long expected = expectedSize.applyAsLong(AssetFileReader.check(bytes, maxFileBytes));
                T content = usedBytes + expected > AssetLoader.CAPACITY ? null : decoder.read(bytes);
                usedBytes += content == null ? expected : sizeOf.applyAsLong(content);
                return usedBytes > AssetLoader.CAPACITY
                        ? LoadResult.overBudget(AssetLoader.CAPACITY, null, List.of())
                        : new LoadResult<>(content, null, "");
            } catch (IOException e) {
                return LoadResult.damaged(FileErrors.explain(e));
            } catch (OutOfMemoryError ignored) {
                // The partial result is garbage by now, and no other state was changed.
                return LoadResult.damaged(AssetCache.OUT_OF_MEMORY);
            }
        }
    }
}
