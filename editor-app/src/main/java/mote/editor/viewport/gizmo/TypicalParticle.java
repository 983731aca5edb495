package mote.editor.viewport.gizmo;

import mote.kernel.outline.HasTypicalValue;
import mote.model.project.Spawner;
import mote.module.generator.Constant;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** A representative new particle of an emitter, around which its render mode and trail are outlined. */
record TypicalParticle(Vec3 position, Rotation rotation, Vec3 size) {
    static TypicalParticle of(Spawner spawner) {
        return new TypicalParticle(
                spawner.spawnShape() == null
                                && spawner.positionAttributeGenerator() instanceof Constant<Vec3>(Vec3 fixed)
                        ? fixed
                        : Vec3.ZERO,
                HasTypicalValue.of(spawner.rotationAttributeGenerator(), new Rotation(0, 0, 0)),
                HasTypicalValue.of(spawner.scaleAttributeGenerator(), new Vec3(1, 1, 1)));
    }

    /** Returns the particle's transform, without its size, within its emitter's. */
    GizmoTransform in(GizmoTransform emitter) {
        return emitter.moved(GizmoTransform.point(position)).rotated(rotation);
    }
}
