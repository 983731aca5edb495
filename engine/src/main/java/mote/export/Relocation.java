package mote.export;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import mote.asset.AssetLoader;
import mote.asset.Assets;
import mote.project.Project;
import mote.schema.Schema;

/** Keeps a project's paths right when it is saved in another folder. */
public final class Relocation {
    private Relocation() {}

    /** A path stays as it is if it still finds the same file from the new folder, or if it finds none now. */
    public static Project to(Schema schema, Project project, Assets assets, Path folder) {
        return Repathing.apply(schema, project, assets, (reference, loaded) -> {
            Path file = loaded.file();
            return file == null || AssetLoader.find(reference.path(), folder).equals(Optional.of(file))
                    ? reference.path()
                    : relative(file, folder);
        });
    }

    /** With forward slashes. It is absolute only if the file is on another drive. */
    public static String relative(Path file, Path folder) {
        Path base = folder.toAbsolutePath().normalize();
        Path target = file.toAbsolutePath().normalize();
        return (Objects.equals(base.getRoot(), target.getRoot()) ? base.relativize(target) : target)
                .toString()
                .replace(File.separatorChar, '/');
    }
}
