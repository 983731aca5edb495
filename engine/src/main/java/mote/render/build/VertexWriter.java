package mote.render.build;

import mote.base.math.FloatMath;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.Primitive;
import mote.simulation.particle.SingleParticle;

/** Writes particles in the layouts of {@link Primitive}. */
final class VertexWriter {
    private final float[] element = new float[Primitive.MaterialMeshes.STRIDE];
    private int length;

    /**
     * The frames are the one shown, the next, and the blend between them. The direction is a velocity or an
     * orientation.
     */
    void addSprite(SingleParticle particle, float[] direction, float[] frames, DrawList list) {
        length = 0;
        put(particle.shown, 3);
        element[length++] = roll(particle);
        put(particle.scale, 2);
        put(particle.color, 4);
        for (float speed : direction) {
            element[length++] = finiteOrZero(speed);
        }
        put(frames, 3);
        list.add(element, length);
    }

    void addMesh(SingleParticle particle, DrawList list) {
        beginMesh(particle);
        put(particle.color, 4);
        list.add(element, length);
    }

    void addMaterialMesh(ParticleCursor cursor, MaterialBinding binding, float tail, float head, DrawList list) {
        MaterialAtlas.Region region = binding.region();
        beginMesh(cursor.particle);
        put(region.u(), region.v());
        put(region.width(), region.height());
        put(binding.dissolvedAt(cursor.lifeFraction, cursor.seed), MaterialBinding.variation(cursor.seed));
        put(cursor.age, binding.flips(cursor.seed));
        put(tail, head);
        put(cursor.particle.color, 4);
        list.add(element, length);
    }

    /** Returns a billboard's rotation on the screen, in radians. */
    static float roll(SingleParticle particle) {
        return roll(particle.rotation[2], particle.rotation[3]);
    }

    /** Returns the same from two components of a quaternion of any length. */
    static float roll(float z, float w) {
        return z == 0 ? 0 : 2 * FloatMath.atan2(z, w);
    }

    /**
     * Replaces a value that is not finite with 0. A velocity can be NaN on a particle that is still shown, and a
     * billboard seldom needs it.
     */
    static float finiteOrZero(float speed) {
        return Float.isFinite(speed) ? speed : 0;
    }

    private void beginMesh(SingleParticle particle) {
        length = 0;
        put(particle.shown, 3);
        put(particle.scale, 3);
        put(particle.rotation, 4);
    }

    private void put(float first, float second) {
        element[length++] = first;
        element[length++] = second;
    }

    private void put(float[] values, int components) {
        for (int component = 0; component < components; component++) {
            element[length++] = values[component];
        }
    }
}
