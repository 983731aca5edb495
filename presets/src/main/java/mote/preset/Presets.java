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

    /** A heading of the gallery, and its presets in order. */
    public record Category(String title, List<String> names) {
        Category(String title, String names) {
            this(title, List.of(names.split(" ", -1)));
        }
    }

    private static final List<Category> CATEGORIES = List.of(
            new Category(
                    "Spells",
                    "fireball frost-bolt lightning-bolt shield heal laser healing-aura magic-circle portal lightning"),
            new Category("Combat", "hit-spark sword-slash muzzle-flash bullet-impact bouncing-sparks homing-missile"),
            new Category("Fire and smoke", "toon-explosion toon-smoke explosion campfire torch smoke-plume"),
            new Category(
                    "Movement and rewards", "footstep-dust dash water-splash pickup level-up confetti-burst fireworks"),
            new Category("Pixel art", "pixel-coin pixel-explosion pixel-fire pixel-hit"),
            new Category("Nature", "rainstorm snow falling-leaves fountain flock"),
            new Category("Space and titles", "galaxy nebula plexus logo-reveal"));

    private static final List<String> NAMES =
            CATEGORIES.stream().flatMap(category -> category.names().stream()).toList();

    private Presets() {}

    public static List<Category> categories() {
        return CATEGORIES;
    }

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
