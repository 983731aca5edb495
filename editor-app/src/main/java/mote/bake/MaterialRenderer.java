package mote.bake;

import mote.base.math.Srgb;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.FrameSettings;
import mote.gl.render.MatteSettings;
import mote.gl.render.OffscreenRenderer;
import mote.gl.render.ViewBackground;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.render.build.MaterialPreview;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.spi.Rgba;
import mote.spi.Vec3;

/** Renders materials by themselves, in a context of its own. It belongs to the thread that made it. */
public final class MaterialRenderer implements AutoCloseable {
    /** The longest side of a sheet, in pixels. */
    public static final int MAX_SIDE = 8192;

    private static final Viewpoint FRONT = Viewpoint.facing(Vec3.ZERO, 1);
    private static final ViewBackground BEHIND_THUMBNAILS =
            new ViewBackground(new Rgba(0.012f, 0.013f, 0.018f, 1), false);

    private final OffscreenContext context;
    private final OffscreenRenderer renderer;
    private final ElementList list = new ElementList();

    public MaterialRenderer() throws NoContextException {
        context = OffscreenContext.open();
        renderer = new OffscreenRenderer();
    }

    /** Returns the columns of a sheet that is about square. */
    public static int columnsFor(int frames) {
        return (int) Math.ceil(Math.sqrt(frames));
    }

    /** Returns an opaque square, at a fraction of a life that lasts a second. */
    public RgbaImage thumbnail(MaterialPreview material, float life, int size) {
        material.fill(list, life, life);
        return renderer.renderImage(
                list, new FrameSettings(size, size, 0, FRONT, PostProcessing.PLAIN, BEHIND_THUMBNAILS));
    }

    /**
     * Returns square frames in sRGB with straight alpha. They run from the start of life to its end, while the age
     * stops a frame short of its seconds, so that what scrolls loops. A single frame is taken at a fraction of both.
     */
    public RgbaImage sheet(MaterialPreview material, int size, int frames, float seconds, float stillLife) {
        int columns = columnsFor(frames);
        int width = size * columns;
        int height = size * Math.ceilDiv(frames, columns);
        if (width > MAX_SIDE) {
            throw new IllegalArgumentException("the sheet would be " + width + " pixels wide, and may be " + MAX_SIDE);
        }
        byte[] rgba = new byte[4 * width * height];
        for (int frame = 0; frame < frames; frame++) {
            material.fill(
                    list,
                    frames == 1 ? stillLife : frame / (frames - 1f),
                    seconds * (frames == 1 ? stillLife : (float) frame / frames));
            float[] light = renderer.renderWithAlpha(
                    list,
                    new FrameSettings(size, size, 0, FRONT, PostProcessing.PLAIN, ViewBackground.BLACK),
                    MatteSettings.PLAIN);
            for (int pixel = 0; pixel < size * size; pixel++) {
                store(
                        light,
                        4 * pixel,
                        rgba,
                        4 * ((frame / columns * size + pixel / size) * width + frame % columns * size + pixel % size));
            }
        }
        return new RgbaImage(width, height, 4, rgba);
    }

    @Override
    public void close() {
        try (context) {
            renderer.close();
        }
    }

    private static void store(float[] light, int from, byte[] rgba, int to) {
        float alpha = light[from + 3];
        for (int channel = 0; channel < 3; channel++) {
            rgba[to + channel] =
                    (byte) Math.round(255 * Srgb.encode(alpha > 0 ? Math.min(light[from + channel] / alpha, 1) : 0));
        }
        rgba[to + 3] = (byte) Math.round(255 * alpha);
    }
}
