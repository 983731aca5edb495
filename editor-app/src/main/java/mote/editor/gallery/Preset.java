package mote.editor.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mote.editor.edit.Titles;
import mote.format.ProjectSource;
import mote.format.UnreadableException;
import mote.host.Host;
import mote.preset.Presets;
import mote.project.Project;

/** Something to start from. All but its title may read from disk, and so belongs in the background. */
sealed interface Preset {
    String title();

    /** With paths that start in a folder. */
    Project read(Host host, Path folder) throws IOException, UnreadableException;

    /** Its {@link Reel}, unless that has yet to be filmed. */
    Optional<byte[]> reel() throws IOException;

    static List<Preset> builtIn() {
        return Presets.names().stream().<Preset>map(BuiltIn::new).toList();
    }

    /** One of Mote's. */
    record BuiltIn(String name) implements Preset {
        @Override
        public String title() {
            return Titles.ofBuiltIn(name);
        }

        @Override
        public Project read(Host host, Path folder) throws UnreadableException {
            return host.preset(name).project();
        }

        @Override
        public Optional<byte[]> reel() {
            return Presets.thumbnail(name);
        }
    }

    /** One of the designer's, on the {@link Shelf} that is in the home folder. */
    record Own(Path home, String title) implements Preset {
        static final String EXTENSION = ".mote";

        Path file() {
            return home.resolve(title + EXTENSION);
        }

        Path reelFile() {
            return home.resolve(title + ".jpg");
        }

        @Override
        public Project read(Host host, Path folder) throws IOException, UnreadableException {
            ProjectSource source = host.format().read(file());
            if (source.isDamaged()) {
                throw new IOException(file() + " is damaged; open it with File > Open to see where");
            }
            return host.relocated(source.project(), home, folder);
        }

        @Override
        public Optional<byte[]> reel() throws IOException {
            boolean isFresh = Files.exists(reelFile())
                    && Files.getLastModifiedTime(reelFile()).compareTo(Files.getLastModifiedTime(file())) >= 0;
            return isFresh ? Optional.of(Files.readAllBytes(reelFile())) : Optional.empty();
        }
    }
}
