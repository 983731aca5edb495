package mote.render.build;

import java.util.Arrays;
import mote.base.math.FloatMath;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.simulation.particle.SingleParticle;

/** Writes single particles as {@link Element}s. */
final class ElementWriter {
    private final float[] element = new float[Element.STRIDE];

    /**
     * The frames are the one shown, the next, and the blend between them. The direction is a velocity or an
     * orientation.
     */
    void addSprite(
            ParticleCursor cursor, MaterialBinding binding, float[] direction, float[] frames, ElementList list) {
        SingleParticle particle = cursor.particle;
        begin(particle);
        binding.writeAttributes(cursor.seed, cursor.age, cursor.lifeFraction, element, 0);
        element[Element.ROLL] = roll(particle.rotation[2], particle.rotation[3]);
        for (int component = 0; component < 3; component++) {
            element[Element.DIRECTION + component] = finiteOrZero(direction[component]);
        }
        element[Element.FRAME] = frames[0];
        element[Element.NEXT_FRAME] = frames[1];
        element[Element.FRAME_BLEND] = frames[2];
        list.add(element);
    }

    void addMesh(
            ParticleCursor cursor, MaterialBinding binding, RenderSetupBuilder.MeshGeometry mesh, ElementList list) {
        begin(cursor.particle);
        binding.writeAttributes(cursor.seed, cursor.age, cursor.lifeFraction, element, 0);
        System.arraycopy(cursor.particle.rotation, 0, element, Element.DIRECTION, 4);
        float variation = element[Element.VARIATION];
        element[Element.TAIL] = mesh.tail() == null ? 0 : mesh.tail().between(cursor.lifeFraction, variation);
        element[Element.HEAD] = mesh.head() == null ? 1 : mesh.head().between(cursor.lifeFraction, variation);
        list.add(element);
    }

    /** Returns a billboard's rotation on the screen in radians, from two components of a quaternion of any length. */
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

    private void begin(SingleParticle particle) {
        Arrays.fill(element, 0);
        System.arraycopy(particle.shown, 0, element, Element.POSITION, 3);
        System.arraycopy(particle.color, 0, element, Element.COLOR, 4);
        System.arraycopy(particle.scale, 0, element, Element.SIZE, 3);
    }
}
