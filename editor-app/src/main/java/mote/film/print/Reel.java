package mote.film.print;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.plugins.jpeg.JPEGImageWriteParam;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import mote.asset.Pixels;
import mote.draw.Viewpoint;
import mote.film.Composition;
import mote.film.Finish;
import mote.film.Footage;
import mote.film.Take;
import mote.film.Timing;
import mote.project.Project;

/** A moving thumbnail: a JPEG of frames in rows, and after its end, where no viewer looks, their rate as a float. */
public final class Reel {
    public static final int COLUMNS = 8;
    public static final int FRAMES = 40;

    /** Of a frame, in pixels. They are multiples of JPEG's blocks of 16, so that no frame bleeds into the next. */
    public static final int WIDTH = 208;

    public static final int HEIGHT = 128;

    private static final float QUALITY = 0.72f;

    /** Frames a second. A long effect is hurried rather than shown in jerks. */
    private static final float SLOWEST = 10;

    private Reel() {}

    /** A loop through the project's camera. If it is to be framed, that only says which side to look from. */
    public static Take take(Project project, boolean framed) {
        return new Take(
                WIDTH,
                HEIGHT,
                2,
                Timing.loopOf(FRAMES),
                new Composition(Viewpoint.of(project, HEIGHT), framed, 1, 0),
                Finish.Opaque.BLACK);
    }

    /** The footage must be of a {@link #take}. */
    public static byte[] print(Footage footage) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            JPEGImageWriteParam settings = new JPEGImageWriteParam(null);
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(QUALITY);
            settings.setOptimizeHuffmanTables(true);
            writer.setOutput(out);
            writer.write(null, new IIOImage(inRows(footage.pictures()), null, null), settings);
            out.writeFloat((float) footage.rate());
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    /** The frames a second at which to play a printed reel. */
    public static float rateOf(byte[] reel) {
        float rate = reel.length < Float.BYTES ? 0 : ByteBuffer.wrap(reel).getFloat(reel.length - Float.BYTES);
        return rate > SLOWEST ? rate : SLOWEST;
    }

    private static BufferedImage inRows(List<Pixels> frames) {
        BufferedImage image = new BufferedImage(COLUMNS * WIDTH, FRAMES / COLUMNS * HEIGHT, BufferedImage.TYPE_INT_RGB);
        int[] rgb = new int[WIDTH * HEIGHT];
        for (int frame = 0; frame < FRAMES; frame++) {
            IntBuffer rgba = frames.get(frame).bytes().asIntBuffer();
            Arrays.setAll(rgb, at -> rgba.get(at) >>> 8);
            image.setRGB(frame % COLUMNS * WIDTH, frame / COLUMNS * HEIGHT, WIDTH, HEIGHT, rgb, 0, WIDTH);
        }
        return image;
    }
}
