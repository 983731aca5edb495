package mote.preset.texture;

/** The small curves that procedural textures are built from. */
final class ShapingFunctions {
    private ShapingFunctions() {}

    static double saturate(double value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    static double mix(double from, double to, double fraction) {
        return from + (to - from) * fraction;
    }

    /** Eases from 0 at one value to 1 at another, which may be the smaller. */
    static double smoothstep(double zeroAt, double oneAt, double value) {
        double t = saturate((value - zeroAt) / (oneAt - zeroAt));
        return t * t * (3 - 2 * t);
    }

    /** 1 at no distance, and 1/e at the width. */
    static double gaussian(double distance, double width) {
        return StrictMath.exp(-square(distance / width));
    }

    static double square(double value) {
        return value * value;
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** The distance from a point to the segment between two others. */
    static double toSegment(double x, double y, double fromX, double fromY, double toX, double toY) {
        double alongX = toX - fromX;
        double alongY = toY - fromY;
        double t = saturate(((x - fromX) * alongX + (y - fromY) * alongY) / (square(alongX) + square(alongY)));
        return length(x - fromX - t * alongX, y - fromY - t * alongY);
    }
}
