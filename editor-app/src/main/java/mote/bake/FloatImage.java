package mote.bake;

/** One float for each pixel, top row first. Reading outside it gives the nearest pixel. */
final class FloatImage {
    final int width;
    final int height;
    final float[] values;

    FloatImage(int width, int height) {
        this.width = width;
        this.height = height;
        values = new float[width * height];
    }

    float at(int x, int y) {
        return values[Math.min(Math.max(y, 0), height - 1) * width + Math.min(Math.max(x, 0), width - 1)];
    }

    /** Filters linearly, with the centres of pixels at whole numbers. */
    float sample(float x, float y) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        float across = x - left;
        float upper = at(left, top) * (1 - across) + at(left + 1, top) * across;
        float lower = at(left, top + 1) * (1 - across) + at(left + 1, top + 1) * across;
        return upper + (y - top) * (lower - upper);
    }

    /** The next level of a pyramid, which has half the size, rounded up. */
    FloatImage halved() {
        FloatImage smooth = blurred();
        return smooth.resized((width + 1) / 2, (height + 1) / 2, 2, 1);
    }

    /** Reads it with a step between pixels, and multiplies the values by a factor. */
    FloatImage resized(int newWidth, int newHeight, float step, float factor) {
        FloatImage resized = new FloatImage(newWidth, newHeight);
        for (int y = 0, at = 0; y < newHeight; y++) {
            for (int x = 0; x < newWidth; x++) {
                resized.values[at++] = factor * sample((x + 0.5f) * step - 0.5f, (y + 0.5f) * step - 0.5f);
            }
        }
        return resized;
    }

    /** A binomial blur of five pixels along each axis. */
    FloatImage blurred() {
        return blurredAndTransposed().blurredAndTransposed();
    }

    private FloatImage blurredAndTransposed() {
        FloatImage result = new FloatImage(height, width);
        for (int y = 0; y < height; y++) {
            int row = y * width;
            float far = values[row];
            float near = far;
            float middle = far;
            float next = at(1, y);
            for (int x = 0; x < width; x++) {
                float last = values[row + Math.min(x + 2, width - 1)];
                result.values[x * height + y] = (far + last + 4 * (near + next) + 6 * middle) / 16;
                far = near;
                near = middle;
                middle = next;
                next = last;
            }
        }
        return result;
    }
}
