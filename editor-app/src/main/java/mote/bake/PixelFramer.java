package mote.bake;

import java.util.function.Function;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;

/** Frames pixel art at its own scale times the zoom, with the frame's edges on the grid of its pixels. */
final class PixelFramer {
    /** Pixels along a side of the first and of the last trial in which the effect is looked for. */
    private static final int FIRST_SIDE = 256;

    private static final int LAST_SIDE = 1024;

    /** The clear pixels that a fitted frame has round the effect. */
    private static final int MARGIN = 1;

    private final BakeSettings settings;
    private final float pixelsPerMetre;

    PixelFramer(BakeSettings settings, float pixelsPerMetre) {
        this.settings = settings;
        this.pixelsPerMetre = pixelsPerMetre;
    }

    /** An effect that is never seen, or never fits, keeps the settings' camera and size. */
    BakeView frame(Function<BakeView, FrameBounds> trial) {
        BakeFraming framing = settings.composition();
        Vec3 target = framing.camera().target().times(pixelsPerMetre);
        int x = Math.round(target.x());
        int y = Math.round(target.y());
        for (int side = FIRST_SIDE; framing.automatic() && side <= LAST_SIDE; side *= 2) {
            FrameBounds seen = trial.apply(centred(x, y, side, side, 1));
            if (!seen.isEmpty() && !seen.touchesEdge()) {
                float half = side / 2f;
                float middleX = x + half * (seen.left() + seen.right()) / 2;
                float middleY = y + half * (seen.bottom() + seen.top()) / 2;
                return settings.pixelMode() == BakeSettings.PixelMode.EXACT_AND_FITTED
                        ? centred(
                                middleX,
                                middleY,
                                fitted(half * (seen.right() - seen.left())),
                                fitted(half * (seen.top() - seen.bottom())),
                                framing.zoom())
                        : centred(middleX, middleY, settings.width(), settings.height(), framing.zoom());
            }
        }
        return centred(x, y, settings.width(), settings.height(), framing.zoom());
    }

    /** It is even, as an MP4 needs. */
    private int fitted(float pixels) {
        int even = 2 * Math.ceilDiv(Math.round(pixels) + 2 * MARGIN, 2);
        return 2 * (int) Math.ceil(even * settings.composition().zoom() / 2);
    }

    /** The middle is in the art's pixels, and the size in the frame's. */
    private BakeView centred(float x, float y, int width, int height, float zoom) {
        float halfWidth = width / zoom / 2;
        float halfHeight = height / zoom / 2;
        Vec3 middle = new Vec3(Math.round(x - halfWidth) + halfWidth, Math.round(y - halfHeight) + halfHeight, 0);
        return new BakeView(
                Viewpoint.facing(middle.times(1 / pixelsPerMetre), 2 * halfHeight / pixelsPerMetre), width, height, 0);
    }
}
