package mote.editor.playback;

import java.util.List;
import java.util.Optional;
import mote.app.EventSchedule;
import mote.base.cache.TableCache;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.simulation.EffectInstance;
import mote.simulation.PlaybackSimulator;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.Placement;
import mote.simulation.particle.WorkerPool;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** The current effect's instance in a simulation of its own, under the preview's {@link InstanceControls}. */
public final class PreviewInstance {
    private static final int BACKGROUND_BUDGET_DIVISOR = 8;

    private final Simulation simulation;

    /** Null if the project has no effect. */
    private final @Nullable EffectInstance instance;

    private InstanceControls controls;

    /** How far away the viewer is kept, in metres, for the detail level to be the chosen one; below 0 for none. */
    private final float viewerDistance;

    /** It starts at time 0. */
    PreviewInstance(
            DesiredSimulationState target, WorkerPool workers, TableCache tableCache, GpuCapabilities capabilities) {
        simulation = new Simulation(target.project(), target.assets(), workers, tableCache, capabilities);
        target.applyParameters(simulation);
        controls = target.controls();
        Asset<Effect> effect = target.effectAsset().orElse(null);
        instance = effect == null ? null : simulation.play(effect.id(), 0);
        viewerDistance = effect == null || controls.detailLevel() == 0
                ? -1
                : effect.value().sortedDetailLevels().stream()
                        .skip(controls.detailLevel() - 1L)
                        .map(Effect.DetailLevel::distance)
                        .findFirst()
                        .orElse(-1f);
        if (instance != null) {
            place(instance.settings.destination, 0);
            controls.events().start(instance);
        }
    }

    /** Creates one for a background thread. It runs beside the visible one, and so has smaller budgets. */
    public static PreviewInstance inBackground(DesiredSimulationState target, GpuCapabilities capabilities) {
        PreviewInstance preview =
                new PreviewInstance(target, WorkerPool.SINGLE_THREADED, new TableCache(), capabilities);
        preview.simulation.divideBudgets(BACKGROUND_BUDGET_DIVISOR);
        return preview;
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Empty if the project has no effect. */
    public Optional<EffectInstance> instance() {
        return Optional.ofNullable(instance);
    }

    /** The new events may differ from the old only at times that it has not reached. */
    void setEvents(EventSchedule events) {
        controls = new InstanceControls(events, controls.moves(), controls.detailLevel());
    }

    /** Returns the seconds from its start to the end of its last step. */
    public double time() {
        return playback().map(EffectPlayback::time).orElse(0.0);
    }

    /** Returns how many steps it takes to reach a time; below 0 if that is before its last step. */
    long stepsTo(double seconds) {
        return instance == null ? 0 : instance.stepsTo(seconds);
    }

    /**
     * Takes one step towards a time that is not before its last step. If it needs none, it sets that time as the one to
     * draw.
     */
    void stepTowards(double seconds) {
        EffectInstance playing = instance;
        if (playing != null) {
            controls.events().step(playing, () -> playing.seek(seconds, () -> false, this::place));
        }
    }

    /** Takes one step of the project's length, or more at a detail level with longer steps. */
    public void step() {
        stepTowards(time() + simulation.main().source().exactStep());
    }

    PlaybackStatus.Instance status(double drawnTime) {
        return new PlaybackStatus.Instance(
                instance == null ? List.of() : instance.triggers(),
                playback().map(playback -> playback.detailLevel).orElse(0),
                controls.positionAt(drawnTime));
    }

    private Optional<EffectPlayback> playback() {
        return instance()
                .flatMap(playing -> playing.playbacks().stream().findFirst())
                .map(PlaybackSimulator::playback);
    }

    private void place(Placement placement, double seconds) {
        Vec3 position = controls.positionAt(seconds);
        placement.moveTo(position.x(), position.y(), position.z());
        if (viewerDistance >= 0) {
            simulation.setViewer(position.x(), position.y(), position.z() + viewerDistance);
        }
    }
}
