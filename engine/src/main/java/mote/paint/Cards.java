package mote.paint;

import mote.draw.DrawList;
import mote.draw.SpriteStyle;
import mote.math.Floats;
import mote.particle.Body;
import mote.spi.Vec3;
import org.joml.Vector3f;

/**
 * Turns billboards that have a material into triangles. It follows the rules that the sprite shader has for the others.
 */
final class Cards {
    private final Quads quads = new Quads();
    private final Vector3f center = new Vector3f();
    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f towardsEye = new Vector3f();
    private final Vector3f work = new Vector3f();

    void add(Sitter sitter, Coat coat, SpriteStyle style, float[] frames, Sight sight, DrawList list) {
        Body body = sitter.body;
        center.set(body.shown);
        float least = sight.metres(coat.minimumWidth(), center);
        float lengthening = turn(body, style, sight);
        right.mul(Math.copySign(Math.max(Math.abs(body.scale[0]), least), body.scale[0]));
        up.mul(Math.copySign(Math.max(Math.abs(body.scale[1]) + lengthening, least), body.scale[1]));
        center.sub(right.mul(style.pivot().x(), work)).sub(up.mul(style.pivot().y() + 0.5f, work));
        right.mul(-0.5f);

        float dissolved = coat.dissolvedAt(sitter.lived, sitter.seed);
        quads.begin(coat, sitter.seed, sitter.age, true, list);
        quads.show(coat.region(), style.grid(), (int) frames[0], (int) frames[1], frames[2]);
        quads.addPair(center, right, 0, body.color, dissolved, list);
        quads.addPair(center.add(up), right, 1, body.color, dissolved, list);
    }

    /** Finds the unit right and up, and returns the metres that speed adds to the height. */
    private float turn(Body body, SpriteStyle style, Sight sight) {
        Vec3 axis = style.axis();
        sight.towardsEye(center, towardsEye);
        float lengthening = 0;
        switch (style.facing()) {
            case CAMERA -> {
                right.set(sight.right);
                up.set(sight.up);
                roll(body);
            }
            case FLAT -> {
                unitOr(right.set(axis.z(), 0, -axis.x()), 1, 0, 0);
                up.set(axis.x(), axis.y(), axis.z()).cross(right);
                roll(body);
            }
            case AXIS -> standAlong(up.set(axis.x(), axis.y(), axis.z()), sight);
            case VELOCITY -> {
                up.set(body.velocity).sub(towardsEye.mul(up.dot(towardsEye), work));
                lengthening = style.stretch() * up.length();
                standAlong(unitOr(up, sight.up.x(), sight.up.y(), sight.up.z()), sight);
            }
        }
        return lengthening;
    }

    private void standAlong(Vector3f direction, Sight sight) {
        unitOr(direction.cross(towardsEye, right), sight.right.x(), sight.right.y(), sight.right.z());
    }

    private void roll(Body body) {
        float angle = Elements.roll(body);
        work.set(right);
        right.mul(Floats.cos(angle)).add(up.mul(Floats.sin(angle), towardsEye));
        up.mul(Floats.cos(angle)).sub(work.mul(Floats.sin(angle)));
    }

    private static Vector3f unitOr(Vector3f vector, float x, float y, float z) {
        return vector.lengthSquared() > 1e-10f ? vector.normalize() : vector.set(x, y, z);
    }
}
