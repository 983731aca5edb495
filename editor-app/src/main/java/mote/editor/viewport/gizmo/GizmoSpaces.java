package mote.editor.viewport.gizmo;

import java.util.List;
import mote.editor.model.edit.AssetKey;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.simulation.compile.CompiledCollider;
import mote.simulation.compile.ModuleSpace;

/** The transform of each {@link ModuleSpace.Kind} of space in which an emitter's forces and colliders act. */
record GizmoSpaces(GizmoTransform effect, GizmoTransform worldDirections) {
    /** For world-space particles of an effect, which may be a nested one. */
    static GizmoSpaces within(GizmoTransform effect) {
        return new GizmoSpaces(effect, GizmoTransform.WORLD.at(effect.origin()).scaled(effect.scale()));
    }

    static GizmoSpaces of(Emitter emitter, GizmoTransform effect, GizmoTransform own) {
        if (!emitter.rules().modulesFollowEffect()) {
            return within(GizmoTransform.WORLD);
        }
        return emitter.rules().space(emitter) == Emitter.Space.LOCAL ? new GizmoSpaces(own, own) : within(effect);
    }

    /** Returns the space of a force or a collider. */
    GizmoTransform spaceOf(AssetKey part, Project project) {
        ModuleSpace.Kind kind = part.list().equals(AssetLibrary.FORCES)
                ? ModuleSpace.of(
                                Asset.find(project.assets().forceFields(), part.id())
                                        .orElseThrow(),
                                List.of(),
                                project)
                        .kind()
                : CompiledCollider.spaceOf(Asset.find(project.assets().colliders(), part.id())
                        .orElseThrow()
                        .value());
        return switch (kind) {
            case EFFECT -> effect;
            case WORLD_DIRECTIONS -> worldDirections;
            case WORLD -> GizmoTransform.WORLD;
        };
    }
}
