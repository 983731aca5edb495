package mote.bake.options;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that a bake can write. */
public enum OutputKind {
    PNG(".png"),
    EXR(".exr"),
    /** A folder with a PNG for each frame. */
    FRAMES("/"),
    GIF(".gif"),
    MP4(".mp4");

    private final String ending;

    OutputKind(String ending) {
        this.ending = ending;
    }

    /** The kind whose ending a name has, in either case. */
    public static Optional<OutputKind> ofName(String name) {
        return Stream.of(values())
                .filter(kind -> name.toLowerCase(Locale.ROOT).endsWith(kind.ending))
                .findFirst();
    }

    public String ending() {
        return ending;
    }

    /** Its name in saved settings. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isSheet() {
        return this == PNG || this == EXR;
    }

    public boolean isPng() {
        return this == PNG || this == FRAMES;
    }
}
