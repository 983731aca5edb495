package mote.editor.viewport.gizmo;

import java.util.HashMap;
import java.util.Map;
import mote.app.EventSchedule;
import mote.editor.playback.LaunchKey;
import mote.editor.playback.PlaybackModel;
import mote.simulation.particle.EmitterDisplacement;
import mote.spi.Vec3;

/**
 * The preview's time, and where the effect and its emitters are at that time.
 *
 * @param seconds the playhead
 * @param position where the motion preview has moved the effect
 */
record PlayheadState(double seconds, Map<LaunchKey, EmitterDisplacement> offsets, Vec3 position, EventSchedule events) {
    /** While playing, sub-emitters come and go too fast to follow, so they are shown at the effect's origin. */
    static PlayheadState of(PlaybackModel playback) {
        Map<LaunchKey, EmitterDisplacement> offsets =
                new HashMap<>(playback.status().getValue().offsets());
        offsets.keySet()
                .removeIf(launch ->
                        launch.launcher().isEmitter() && playback.playing().get());
        return new PlayheadState(
                playback.time().get(),
                offsets,
                playback.status().getValue().instance().position(),
                playback.events().schedule().getValue());
    }

    /** Returns it with its times counted from a later start, as a nested effect's are. */
    PlayheadState countedFrom(double start) {
        return new PlayheadState(
                seconds - start,
                offsets,
                position,
                new EventSchedule(events.events().stream()
                        .map(event -> event.at(event.time() - start))
                        .toList()));
    }

    GizmoTransform effectTransform() {
        return GizmoTransform.WORLD.moved(GizmoTransform.point(position));
    }
}
