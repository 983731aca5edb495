package mote.bake.output;

import java.util.Locale;
import java.util.Optional;

/** A game engine that a sheet is baked for. */
public enum TargetEngine {
    LIBGDX("libGDX"),
    PIXI("PixiJS"),
    GODOT("Godot"),
    UNITY("Unity"),
    UNREAL("Unreal");

    private final String title;

    TargetEngine(String title) {
        this.title = title;
    }

    /** Its name on the command line. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    /**
     * Whether it plays the sheet as 2D sprites: blended in sRGB, at 8 bits, and cut by a description. The others'
     * particles blend light, and cut a grid.
     */
    public boolean drawsSprites() {
        return description().isPresent();
    }

    Optional<EngineDescription> description() {
        return switch (this) {
            case LIBGDX -> Optional.of(new LibGdxAtlas());
            case PIXI -> Optional.of(new TexturePackerJson());
            case GODOT -> Optional.of(new GodotSpriteFrames());
            case UNITY, UNREAL -> Optional.empty();
        };
    }
}
