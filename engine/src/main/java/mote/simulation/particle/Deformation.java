package mote.simulation.particle;

import java.util.Arrays;
import mote.base.math.FloatMath;
import mote.base.math.MatrixMath;
import mote.base.math.Quaternions;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;

/**
 * The mirroring and uneven scale of an effect instance. Particles are simulated in a space that has neither, and this
 * takes them from there to the world as they are drawn or reported. So no module has to know of it, and the picture is
 * mirrored or stretched exactly.
 */
public record Deformation(Matrix3fc toWorld, Matrix3fc toSimulation) {
    public static final Deformation NONE = of(new Matrix3f());

    /** All instances that are only mirrored have this one, whichever way they face, and so are drawn together. */
    static final Deformation MIRROR = of(new Matrix3f().scale(-1, 1, 1));

    /** The matrix must not be changed afterwards. */
    static Deformation of(Matrix3fc toWorld) {
        return new Deformation(toWorld, toWorld.invert(new Matrix3f()));
    }

    @SuppressWarnings("ReferenceEquality") // A placement makes no other that is equal to it.
    public boolean isNone() {
        return this == NONE;
    }

    public boolean mirrors() {
        return toWorld.determinant() < 0;
    }

    /** Takes a point or a vector to the world. */
    public void apply(float[] vector) {
        if (!isNone()) {
            MatrixMath.transform(toWorld, vector, 0);
        }
    }

    /** Takes a particle to the world. A shear cannot be put as a rotation and a scale, and is left out. */
    public void apply(SingleParticle particle) {
        if (isNone()) {
            return;
        }
        apply(particle.shown);
        apply(particle.velocity);
        float[] axis = new float[3];
        for (int component = 0; component < 3; component++) {
            Arrays.fill(axis, 0);
            axis[component] = 1;
            Quaternions.rotate(particle.rotation, axis);
            apply(axis);
            particle.scale[component] *= FloatMath.length(axis[0], axis[1], axis[2]);
        }
        if (mirrors()) {
            particle.rotation[1] = -particle.rotation[1];
            particle.rotation[2] = -particle.rotation[2];
            particle.scale[0] = -particle.scale[0];
        }
    }
}
