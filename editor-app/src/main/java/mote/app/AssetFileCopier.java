package mote.app;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import mote.base.file.AtomicFile;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;

/** Copies a project's files, for a project that has to outlive the place where they are. */
public final class AssetFileCopier {
    private AssetFileCopier() {}

    /**
     * Each goes in a folder named for its content, so that two files of one name do not collide. A model's textures and
     * buffers keep their places around it.
     *
     * @param isWanted chooses by the path in the project
     * @return the copies, by those paths
     */
    public static Map<String, Path> into(Path folder, LoadedAssets assets, Predicate<String> isWanted)
            throws IOException {
        Map<String, LoadResult<?>> all = new HashMap<>(assets.images());
        all.putAll(assets.models());
        all.putAll(assets.sounds());
        Map<String, Path> copies = new HashMap<>();
        for (Map.Entry<String, LoadResult<?>> entry : all.entrySet()) {
            Path file = entry.getValue().file();
            if (file != null && isWanted.test(entry.getKey())) {
                copies.put(entry.getKey(), copy(file, entry.getValue().files(), folder));
            }
        }
        return copies;
    }

    private static Path copy(Path main, List<Path> files, Path folder) throws IOException {
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        StringBuilder hashes = new StringBuilder();
        Path common = Objects.requireNonNull(main.getParent());
        for (Path file : files) {
            if (Files.isRegularFile(file) && Objects.equals(file.getRoot(), main.getRoot())) {
                byte[] bytes = Files.readAllBytes(file);
                contents.put(file, bytes);
                hashes.append(UUID.nameUUIDFromBytes(bytes));
                while (!file.startsWith(common)) {
                    common = Objects.requireNonNull(common.getParent());
                }
            }
        }
        Path target = folder.resolve(UUID.nameUUIDFromBytes(hashes.toString().getBytes(StandardCharsets.UTF_8))
                .toString());
        for (Map.Entry<Path, byte[]> file : contents.entrySet()) {
            Path copy = target.resolve(common.relativize(file.getKey()));
            // One that is there already may have been repainted since.
            if (!Files.exists(copy)) {
                AtomicFile.write(copy, file.getValue());
            }
        }
        return target.resolve(common.relativize(main));
    }
}
