package mote.spi;

/** A point, direction or size in right-handed space with Y up. */
public record Vec3(float x, float y, float z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);

    public float length() {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }

    /** Returns this vector normalised; NaN for the zero vector. */
    public Vec3 unit() {
        return times(1 / length());
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(float factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - other.y * z, z * other.x - other.z * x, x * other.y - other.x * y);
    }
}
