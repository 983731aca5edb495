package mote.editor.viewport.gizmo;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import mote.app.EventSchedule;
import mote.editor.playback.LaunchKey;
import mote.editor.playback.PlaybackModel;
import mote.editor.playback.PlaybackStatus;
import mote.simulation.particle.EmitterDisplacement;
import mote.stage.RigidTransform;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/**
 * The preview's time, and where the effect and its emitters are at that time.
 *
 * @param seconds the playhead, on the effect's own clock
 * @param scenario the id of the one that plays, if any
 */
record PlayheadState(
        double seconds,
        Map<LaunchKey, EmitterDisplacement> offsets,
        PlaybackStatus.Instance instance,
        EventSchedule events,
        @Nullable Integer scenario) {
    /** While playing, sub-emitters come and go too fast to follow, so they are shown at the effect's origin. */
    static PlayheadState of(PlaybackModel playback) {
        Map<LaunchKey, EmitterDisplacement> offsets =
                new HashMap<>(playback.status().getValue().offsets());
        offsets.keySet()
                .removeIf(launch ->
                        launch.launcher().isEmitter() && playback.playing().get());
        return new PlayheadState(
                playback.effectTime(),
                offsets,
                playback.status().getValue().instance(),
                playback.target().getValue().controls().events(),
                playback.scenario().getValue());
    }

    /** Returns it with its times counted from a later start, as a nested effect's are. */
    PlayheadState countedFrom(double start) {
        return new PlayheadState(
                seconds - start,
                offsets,
                instance,
                new EventSchedule(events.events().stream()
                        .map(event -> event.at(event.time() - start))
                        .toList()),
                scenario);
    }

    GizmoTransform effectTransform() {
        return transformOf(instance.place());
    }

    /** Empty if the stage has not placed it. */
    Optional<GizmoTransform> socketTransform(String socket) {
        return Optional.ofNullable(instance.sockets().get(socket)).map(PlayheadState::transformOf);
    }

    private static GizmoTransform transformOf(RigidTransform place) {
        return new GizmoTransform(GizmoTransform.point(place.position()), new Quaterniond(place.rotation()), 1);
    }
}
