package mote.stage;

import java.util.Optional;
import java.util.function.DoubleFunction;
import mote.app.EventSchedule;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.Project;
import mote.module.shape.random.CharacterSurface;
import mote.spi.Vec3;

/**
 * One playing of an effect, as a game would do it.
 *
 * @param start in seconds, on a whole step
 * @param events their times count from its start
 * @param path where it is at a time from its start. It may change the stage's time.
 * @param offset from the character to where this copy of it plays
 */
public record PlannedEffect(
        int effectId, double start, EventSchedule events, DoubleFunction<RigidTransform> path, Vec3 offset) {
    /** Plays an effect by itself: on its socket, with the character if it uses that, or else at the origin. */
    public static PlannedEffect alone(Project project, int effectId, EventSchedule events, StageScene stage) {
        return new PlannedEffect(
                effectId,
                0,
                events,
                attachment(project, effectId, "", stage).orElse(_ -> RigidTransform.ORIGIN),
                Vec3.ZERO);
    }

    /** Returns the same with a further movement, by the time from its start. */
    public PlannedEffect movedBy(DoubleFunction<Vec3> movement) {
        return new PlannedEffect(
                effectId, start, events, time -> path.apply(time).movedBy(movement.apply(time)), offset);
    }

    public PlannedEffect with(EventSchedule other) {
        return new PlannedEffect(effectId, start, other, path, offset);
    }

    /**
     * Returns what carries an effect, by the stage's time.
     *
     * @param socket the bone to use instead of its own; empty for none
     */
    static Optional<DoubleFunction<RigidTransform>> attachment(
            Project project, int effectId, String socket, StageScene stage) {
        Effect effect = Asset.find(project.assets().particleEffectDescriptors(), effectId)
                .orElseThrow()
                .value();
        String bone = socket.isEmpty() ? effect.socket() : socket;
        if (stage.bone(bone).isEmpty() && (stage.character().isEmpty() || !usesSurface(effect, project.assets()))) {
            return Optional.empty();
        }
        return Optional.of(time -> {
            stage.setTime(time);
            return stage.bone(bone).or(stage::character).orElseThrow();
        });
    }

    private static boolean usesSurface(Effect effect, AssetLibrary library) {
        return effect.emitterSpawnContexts().stream()
                .flatMap(launch ->
                        Asset.find(library.particleEmitterDescriptors(), launch.emitterDescriptorId()).stream())
                .flatMap(emitter ->
                        Asset.find(library.particleSpawners(), emitter.value().particleSpawnerId()).stream())
                .anyMatch(spawner -> spawner.value().spawnShape() instanceof CharacterSurface);
    }
}
