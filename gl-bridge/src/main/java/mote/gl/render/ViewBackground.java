package mote.gl.render;

import mote.draw.SceneLight;
import mote.model.asset.RgbaImage;
import mote.render.element.StageFrame;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/**
 * The background behind the particles. Post-processing does not change how it looks.
 *
 * @param background in linear light, clamped to 0..1; its alpha is ignored
 * @param grid whether to draw lines a metre apart on y = 0, which hide nothing
 * @param backdrop an sRGB image laid over the background, centred and scaled until it covers the frame
 * @param isHoldout whether the stage only hides and softens particles, and shows the background's colour itself
 */
public record ViewBackground(
        Rgba background,
        boolean grid,
        @Nullable RgbaImage backdrop,
        @Nullable StageFrame stage,
        boolean isHoldout) {
    public static final ViewBackground BLACK = new ViewBackground(new Rgba(0, 0, 0, 1), false);

    public ViewBackground(Rgba background, boolean grid) {
        this(background, grid, null);
    }

    public ViewBackground(Rgba background, boolean grid, @Nullable RgbaImage backdrop) {
        this(background, grid, backdrop, null, false);
    }

    /** Returns what lit particles are drawn in. */
    public SceneLight light() {
        return stage == null ? SceneLight.DEFAULT : stage.light();
    }
}
