package mote.bake.output;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import mote.bake.BakeSettings;
import mote.bake.BakedFrames;
import mote.bake.ProgressListener;
import mote.base.file.AtomicFile;
import mote.model.asset.RgbaImage;

/** An animated GIF, in 256 colours that all frames share so that nothing flickers. It always repeats. */
public record GifFormat() implements OutputFormat {
    /** Browsers slow a faster one down to ten frames a second. */
    private static final double MAX_RATE = 50;

    private static final String METADATA = "javax_imageio_gif_image_1.0";

    @Override
    public Optional<String> checkSettings(BakeSettings settings) {
        Double rate = settings.timing().rate();
        return rate != null && rate > MAX_RATE
                ? Optional.of("a GIF plays at most 50 frames a second; lower --fps")
                : Optional.empty();
    }

    @Override
    public double maxRate() {
        return MAX_RATE;
    }

    @Override
    public List<Path> write(BakedFrames baked, OutputDestination destination, ProgressListener progress)
            throws IOException {
        List<RgbaImage> frames = baked.images();
        GifPalette palette = GifPalette.of(frames);
        IndexColorModel colors =
                new IndexColorModel(8, palette.colors().length, palette.colors(), 0, false, -1, DataBuffer.TYPE_BYTE);
        double hundredths = 100 / baked.rate();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            ImageWriteParam inOrder = writer.getDefaultWriteParam();
            inOrder.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            for (int i = 0; i < frames.size(); i++) {
                RgbaImage frame = frames.get(i);
                BufferedImage image =
                        new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_BYTE_INDEXED, colors);
                image.getRaster().setDataElements(0, 0, frame.width(), frame.height(), palette.indices(frame));
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), inOrder);
                // Rounding the frames' times, and not their delays, keeps the total length.
                metadata.mergeTree(
                        METADATA, controls(Math.round((i + 1) * hundredths) - Math.round(i * hundredths), i == 0));
                writer.writeToSequence(new IIOImage(image, null, metadata), inOrder);
                progress.onProgress("Encoding", (i + 1.0) / frames.size());
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
        requireReplaceable(destination, baked.settings());
        AtomicFile.write(destination.path(), bytes.toByteArray());
        return List.of(destination.path());
    }

    private static IIOMetadataNode controls(long hundredths, boolean first) {
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", Long.toString(Math.min(hundredths, 0xFFFF)));
        if (first) {
            IIOMetadataNode repeat = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            repeat.setAttribute("applicationID", "NETSCAPE");
            repeat.setAttribute("authenticationCode", "2.0");
            // The block that counts repeats, and 0 of them, which means for ever.
            repeat.setUserObject(new byte[] {1, 0, 0});
            child(child(root, "CommentExtensions"), "CommentExtension").setAttribute("value", MoteSignature.TEXT);
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }
}
