package mote.interop.confetti.asset;

import java.util.Arrays;
import mote.base.math.FloatMath;
import mote.base.math.Vec2;
import mote.model.asset.RgbaImage;
import mote.model.project.SpriteSheet;

/** An image that can be generated at any size, in bytes that Confetti reads as linear light. */
public interface GeneratedImage {
    /** The longer side that would lose none of its detail. */
    float detail();

    RgbaImage pixels(int width, int height);

    /**
     * A source frame under a blend conversion. With a pivot it lies off centre in a larger image, so that the pivot is
     * the middle.
     */
    record Converted(SourceImageFrame sourceFrame, BlendConversion blendConversion, Vec2 pivot)
            implements GeneratedImage {
        /** The most samples along a side of one pixel, when it is shrunk. */
        private static final int MAX_SAMPLES = 4;

        public Converted(SourceImageFrame sourceFrame, BlendConversion blendConversion) {
            this(sourceFrame, blendConversion, new Vec2(0, 0));
        }

        /** How many times wider or higher the image is than its source frame, along an axis with this pivot. */
        public static float margin(float pivot) {
            return 1 + 2 * Math.abs(pivot);
        }

        @Override
        public float detail() {
            return Math.max(
                    sourceFrame.size().x() * margin(pivot.x()),
                    sourceFrame.size().y() * margin(pivot.y()));
        }

        @Override
        public RgbaImage pixels(int width, int height) {
            int samples = Math.clamp(Math.round(detail() / Math.max(width, height)), 1, MAX_SAMPLES);
            float headroom = sourceFrame.headroom();
            byte[] bytes = new byte[4 * width * height];
            float[] texel = new float[4];
            float[] sum = new float[4];
            for (int pixel = 0; pixel < width * height; pixel++) {
                int row = pixel / width;
                Arrays.fill(sum, 0);
                for (int sample = 0; sample < samples * samples; sample++) {
                    int line = sample / samples;
                    float u = ((pixel % width + (sample % samples + 0.5f) / samples) / width - 0.5f) * margin(pivot.x())
                            + 0.5f
                            + pivot.x();
                    float v = ((row + (line + 0.5f) / samples) / height - 0.5f) * margin(pivot.y()) + 0.5f - pivot.y();
                    if (u >= 0 && u <= 1 && v >= 0 && v <= 1) {
                        sourceFrame.read(u, v, texel);
                        for (int component = 0; component < 4; component++) {
                            sum[component] += texel[component] / (samples * samples * (component < 3 ? headroom : 1));
                        }
                    }
                }
                blendConversion.convertTexel(sum);
                for (int channel = 0; channel < 4; channel++) {
                    bytes[4 * pixel + channel] = (byte) Math.round(255 * FloatMath.saturate(sum[channel]));
                }
            }
            return new RgbaImage(width, height, 4, bytes);
        }
    }

    /**
     * A frame of a {@code confetti} emitter's sheet, which is anchored at the bottom left, with its bytes as they are.
     */
    record Copied(RgbaImage image, SpriteSheet sheet, int frame, boolean upsideDown) implements GeneratedImage {
        @Override
        public float detail() {
            return Math.max(sheet.frameWidth(), sheet.frameHeight());
        }

        @Override
        public RgbaImage pixels(int width, int height) {
            int columns = Math.max(sheet.rowFrameCount(), 1);
            int row = (Math.max(sheet.frameCount(), 1) - 1) / columns - frame / columns;
            byte[] bytes = new byte[4 * width * height];
            for (int y = 0; y < height; y++) {
                int up = Math.clamp(
                        (long) ((row + 1 - (y + 0.5) / height) * sheet.frameHeight()), 0, image.height() - 1);
                for (int x = 0; x < width; x++) {
                    int across = Math.clamp(
                            (long) ((frame % columns + (x + 0.5) / width) * sheet.frameWidth()), 0, image.width() - 1);
                    for (int component = 0; component < 4; component++) {
                        bytes[4 * (y * width + x) + component] =
                                (byte) image.channel(across, upsideDown ? up : image.height() - 1 - up, component);
                    }
                }
            }
            return new RgbaImage(width, height, 4, bytes);
        }
    }
}
