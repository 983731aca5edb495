package mote.simulation.compile;

import mote.model.collision.Collider;
import mote.model.collision.ColliderShape;
import mote.model.collision.GameCollider;

/** A compiled collider. */
public record CompiledCollider(Collider collider, ColliderShape.Surface shapeSurface) {
    public ModuleSpace.Kind space() {
        return spaceOf(collider);
    }

    public static ModuleSpace.Kind spaceOf(Collider collider) {
        return collider.tieToWorld() || collider.solid() instanceof GameCollider
                ? ModuleSpace.Kind.WORLD
                : ModuleSpace.Kind.EFFECT;
    }

    public ColliderShape.Surface surface(ColliderShape.Surface gameColliders) {
        return collider.solid() instanceof GameCollider ? gameColliders : shapeSurface;
    }
}
