package mote.preset;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The built-in effects, by name. */
public final class Presets {
    /** Where a file's name is wanted, this and a name stand for a preset. */
    public static final String PREFIX = "preset:";

    private static final List<String> NAMES = List.of(
            "campfire",
            "explosion",
            "smoke-plume",
            "bouncing-sparks",
            "logo-reveal",
            "flock",
            "sword-slash",
            "portal",
            "lightning",
            "homing-missile",
            "rainstorm",
            "nebula");

    private Presets() {}

    public static List<String> names() {
        return NAMES;
    }

    /** The bytes of its file. */
    public static Optional<byte[]> named(String name) {
        if (!NAMES.contains(name)) {
            return Optional.empty();
        }
        try (InputStream in = Objects.requireNonNull(Presets.class.getResourceAsStream(name + ".mote"))) {
            return Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
