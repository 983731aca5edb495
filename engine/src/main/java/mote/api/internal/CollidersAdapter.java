package mote.api.internal;

import mote.api.Colliders;
import mote.model.collision.ColliderShape;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Adapts a game's colliders to the engine. They are a surface only, with no inside. */
final class CollidersAdapter implements ColliderShape.Surface {
    private static final ThreadLocal<float[][]> VECTORS = ThreadLocal.withInitial(() -> new float[3][3]);

    private final Colliders colliders;

    CollidersAdapter(Colliders colliders) {
        this.colliders = colliders;
    }

    @Override
    public boolean contains(Vector3fc point) {
        return false;
    }

    @Override
    public float sweep(Vector3fc from, Vector3fc move, float margin, Vector3f normal) {
        float[][] vectors = VECTORS.get();
        for (int component = 0; component < 3; component++) {
            vectors[0][component] = from.get(component);
            vectors[1][component] = move.get(component);
        }
        float fraction = colliders.sweep(vectors[0], vectors[1], margin, vectors[2]);
        normal.set(vectors[2]);
        return Math.max(fraction, 0);
    }
}
