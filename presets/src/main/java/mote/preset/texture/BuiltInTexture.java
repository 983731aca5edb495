package mote.preset.texture;

import java.util.function.IntFunction;
import mote.model.asset.RgbaImage;
import org.jspecify.annotations.Nullable;

/** An image, or a sheet of frames that read left to right and top to bottom. Any thread may use it. */
public final class BuiltInTexture {
    /** How its frames are meant to be played. */
    public enum PlayMode {
        /** Each particle holds one frame, picked at random. A single image counts as this. */
        VARIANTS,
        OVER_LIFE,
        LOOP
    }

    private final String name;
    private final PlayMode playMode;
    private final String description;
    private final FrameGrid sheet;
    private final IntFunction<PixelFunction> frames;
    private @Nullable RgbaImage pixels;

    BuiltInTexture(String name, String description, FrameGrid sheet, IntFunction<PixelFunction> frames) {
        this(name, description, sheet, PlayMode.VARIANTS, frames);
    }

    BuiltInTexture(
            String name, String description, FrameGrid sheet, PlayMode playMode, IntFunction<PixelFunction> frames) {
        this.name = name;
        this.playMode = playMode;
        this.description = description;
        this.sheet = sheet;
        this.frames = frames;
    }

    public String name() {
        return name;
    }

    /** One sentence for the texture picker. */
    public String description() {
        return description;
    }

    public PlayMode playMode() {
        return playMode;
    }

    public int columns() {
        return sheet.columns();
    }

    public int rows() {
        return sheet.rows();
    }

    /** Generated on the first call, which for a flipbook is too slow for a UI thread. */
    public synchronized RgbaImage pixels() {
        if (pixels == null) {
            pixels = sheet.render(frames);
        }
        return pixels;
    }

    @Override
    public String toString() {
        return name;
    }
}
