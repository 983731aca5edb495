package mote.render.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.model.asset.RgbaImage;

/** Several images packed into one, so that whatever uses any of them can be drawn in one call. */
record MaterialAtlas(RgbaImage pixels, Map<RgbaImage, Region> regions) {
    /** In pixels, which makes a quarter of a gigabyte. Images that need more are not packed. */
    private static final int MAX_SIDE = 8192;

    /** Where an image is, in texture coordinates from the bottom left. */
    record Region(float u, float v, float width, float height) {
        static final Region WHOLE = new Region(0, 0, 1, 1);
    }

    /** The cache key of an atlas. */
    record Contents(List<RgbaImage> images) {}

    /**
     * Packs the images, or returns empty if they do not fit. Slots are powers of two, largest first, so that no mipmap
     * mixes neighbours too soon.
     */
    static Optional<MaterialAtlas> pack(Contents contents) {
        List<RgbaImage> images = contents.images().stream()
                .sorted(Comparator.comparingInt(image -> -slotSize(image)))
                .toList();
        long area = images.stream()
                .mapToLong(image -> (long) slotSize(image) * slotSize(image))
                .sum();
        int width = ceilingPowerOfTwo((int) Math.ceil(Math.sqrt((double) area)));
        List<int[]> corners = new ArrayList<>();
        int height = 0;
        int left = width;
        int top = 0;
        for (RgbaImage image : images) {
            if (left + slotSize(image) > width) {
                left = 0;
                top = height;
                height += slotSize(image);
            }
            corners.add(new int[] {left, top});
            left += slotSize(image);
        }
        height = ceilingPowerOfTwo(height);
        if (images.size() < 2 || width > MAX_SIDE || height > MAX_SIDE) {
            return Optional.empty();
        }
        byte[] rgba = new byte[4 * width * height];
        Map<RgbaImage, Region> regions = new HashMap<>();
        for (int i = 0; i < images.size(); i++) {
            RgbaImage image = images.get(i);
            int[] corner = corners.get(i);
            for (int row = 0; row < image.height(); row++) {
                image.bytes()
                        .get(
                                4 * row * image.width(),
                                rgba,
                                4 * ((corner[1] + row) * width + corner[0]),
                                4 * image.width());
            }
            regions.put(
                    image,
                    new Region(
                            (float) corner[0] / width,
                            1 - (float) (corner[1] + image.height()) / height,
                            (float) image.width() / width,
                            (float) image.height() / height));
        }
        return Optional.of(new MaterialAtlas(new RgbaImage(width, height, 4, rgba), regions));
    }

    private static int slotSize(RgbaImage image) {
        return ceilingPowerOfTwo(Math.max(image.width(), image.height()));
    }

    private static int ceilingPowerOfTwo(int number) {
        return number <= 1 ? 1 : Integer.highestOneBit(number - 1) << 1;
    }
}
