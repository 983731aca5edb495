package mote.preset;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** The built-in effects, by name. */
public final class Presets {
    /** Where a file's name is wanted, this and a name stand for a preset. */
    public static final String PREFIX = "preset:";

    private static final List<String> NAMES = List.of(
            "campfire",
            "torch",
            "explosion",
            "smoke-plume",
            "fireworks",
            "confetti-burst",
            "muzzle-flash",
            "bullet-impact",
            "bouncing-sparks",
            "sword-slash",
            "homing-missile",
            "lightning",
            "magic-circle",
            "portal",
            "healing-aura",
            "plexus",
            "galaxy",
            "nebula",
            "rainstorm",
            "snow",
            "falling-leaves",
            "fountain",
            "flock",
            "logo-reveal");

    private Presets() {}

    public static List<String> names() {
        return NAMES;
    }

    /** The bytes of its file. */
    public static Optional<byte[]> named(String name) {
        return resource(name, ".mote");
    }

    /** The bytes of its animated thumbnail, which {@code scripts/thumbnails.sh} bakes ahead of time. */
    public static Optional<byte[]> thumbnail(String name) {
        return resource(name, ".jpg");
    }

    private static Optional<byte[]> resource(String name, String extension) {
        if (!NAMES.contains(name)) {
            return Optional.empty();
        }
        try (InputStream in = Presets.class.getResourceAsStream(name + extension)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
