package mote.editor.playback;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mote.base.cache.TableCache;
import mote.editor.model.edit.AssetKey;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import org.jspecify.annotations.Nullable;

/**
 * Everything that determines the state that the simulation should be in.
 *
 * @param effect null if the project has none
 * @param parameters the values of providers and parameters, up to four numbers each
 * @param loop null to restart when the effect has finished
 * @param motionPreview null to leave the effect where it is
 */
public record DesiredSimulationState(
        Project project,
        LoadedAssets assets,
        @Nullable Integer effect,
        Map<String, List<Float>> parameters,
        boolean playing,
        double speed,
        Seek seek,
        @Nullable Loop loop,
        @Nullable MotionPreview motionPreview) {

    private static final int BACKGROUND_BUDGET_DIVISOR = 8;

    /** A jump of the playhead, in seconds. The serial number tells a second jump to the same time from the first. */
    public record Seek(long serial, double time) {}

    /** A range that plays repeatedly, in seconds. */
    public record Loop(double start, double end) {}

    /** Returns the same target for another version of the project. */
    DesiredSimulationState withProject(PlayableProject version) {
        return new DesiredSimulationState(
                version.project(), version.assets(), effect, parameters, playing, speed, seek, loop, motionPreview);
    }

    /** Whether a simulation made for another target can be reused for this one. */
    public boolean simulatesAs(DesiredSimulationState other) {
        return hasSameSetupAs(other) && project.simulatesLike(other.project, Set.of());
    }

    /** Whether the two differ in nothing that a simulation depends on, apart from their projects. */
    boolean hasSameSetupAs(DesiredSimulationState other) {
        return Objects.equals(effect, other.effect)
                && Objects.equals(motionPreview, other.motionPreview)
                && assets.equals(other.assets);
    }

    /** The project as it is simulated. */
    Project simulatedProject() {
        return motionPreview == null ? project : motionPreview.applyTo(project);
    }

    /** Creates a simulation at time 0. */
    Simulation start(WorkerPool workers, TableCache tableCache, GpuCapabilities capabilities) {
        Simulation simulation = new Simulation(simulatedProject(), assets, workers, tableCache, capabilities);
        applyParameters(simulation);
        if (effect != null && AssetKey.effect(effect).in(project).isPresent()) {
            simulation.play(effect, 0);
        }
        return simulation;
    }

    /** Creates a simulation for a background thread. It runs beside the visible one, and so has smaller budgets. */
    Simulation startInBackground() {
        Simulation simulation = start(WorkerPool.SINGLE_THREADED, new TableCache(), GpuCapabilities.NONE);
        simulation.divideBudgets(BACKGROUND_BUDGET_DIVISOR);
        return simulation;
    }

    void applyParameters(Simulation simulation) {
        parameters.forEach((name, value) -> {
            float[] components = new float[value.size()];
            for (int component = 0; component < components.length; component++) {
                components[component] = value.get(component);
            }
            simulation.setParameter(name, components);
        });
    }
}
