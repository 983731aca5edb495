package mote.render.build;

import mote.base.math.FloatMath;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.SpriteStyle;
import mote.simulation.particle.SingleParticle;
import mote.spi.Vec3;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Turns billboards that have a material into triangles, by the same rules as the sprite shader uses for the others. */
final class BillboardBuilder {
    private final QuadWriter quadWriter = new QuadWriter();
    private final Vector3f center = new Vector3f();
    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f toCamera = new Vector3f();
    private final Vector3f work = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    void add(
            ParticleCursor cursor,
            MaterialBinding binding,
            SpriteStyle style,
            float[] frames,
            CameraView view,
            DrawList list) {
        SingleParticle particle = cursor.particle;
        center.set(particle.shown);
        float minSize = view.pixelsToMeters(binding.minimumWidth(), center);
        float stretch = orient(cursor, style, view);
        right.mul(Math.copySign(Math.max(Math.abs(particle.scale[0]), minSize), particle.scale[0]));
        up.mul(Math.copySign(Math.max(Math.abs(particle.scale[1]) + stretch, minSize), particle.scale[1]));
        center.sub(right.mul(style.pivot().x(), work)).sub(up.mul(style.pivot().y() + 0.5f, work));
        right.mul(-0.5f);

        float dissolved = binding.dissolvedAt(cursor.lifeFraction, cursor.seed);
        quadWriter.begin(binding, cursor.seed, cursor.age, true, list);
        quadWriter.setFrame(binding.region(), style.grid(), (int) frames[0], (int) frames[1], frames[2]);
        quadWriter.addPair(center, right, 0, particle.color, dissolved, list);
        quadWriter.addPair(center.add(up), right, 1, particle.color, dissolved, list);
    }

    /** Sets the unit right and up vectors, and returns the metres that speed adds to the height. */
    private float orient(ParticleCursor cursor, SpriteStyle style, CameraView view) {
        SingleParticle particle = cursor.particle;
        Vec3 axis = style.axis();
        view.toCamera(center, toCamera);
        float stretch = 0;
        switch (style.facing()) {
            case CAMERA -> {
                right.set(view.right);
                up.set(view.up);
                roll(particle);
            }
            case FLAT -> {
                unitOr(right.set(axis.z(), 0, -axis.x()), 1, 0, 0);
                up.set(axis.x(), axis.y(), axis.z()).cross(right);
                roll(particle);
                turn(right, cursor.orientation);
                turn(up, cursor.orientation);
            }
            case AXIS -> alignUpTo(turn(up.set(axis.x(), axis.y(), axis.z()), cursor.orientation), view);
            case VELOCITY -> {
                up.set(particle.travelVelocity).sub(toCamera.mul(up.dot(toCamera), work));
                stretch = style.stretch() * up.length();
                alignUpTo(unitOr(up, view.up.x(), view.up.y(), view.up.z()), view);
            }
        }
        return stretch;
    }

    private Vector3f turn(Vector3f vector, float[] orientation) {
        float w = FloatMath.sqrt(Math.max(1 - work.set(orientation).lengthSquared(), 0));
        return vector.rotate(rotation.set(work.x, work.y, work.z, w));
    }

    private void alignUpTo(Vector3f direction, CameraView view) {
        unitOr(direction.cross(toCamera, right), view.right.x(), view.right.y(), view.right.z());
    }

    private void roll(SingleParticle particle) {
        float angle = VertexWriter.roll(particle);
        work.set(right);
        right.mul(FloatMath.cos(angle)).add(up.mul(FloatMath.sin(angle), toCamera));
        up.mul(FloatMath.cos(angle)).sub(work.mul(FloatMath.sin(angle)));
    }

    private static Vector3f unitOr(Vector3f vector, float x, float y, float z) {
        return vector.lengthSquared() > 1e-10f ? vector.normalize() : vector.set(x, y, z);
    }
}
