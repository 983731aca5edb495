package mote.editor.playback;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.Project;
import mote.model.project.Scenario;
import mote.simulation.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * Everything that determines the state that the simulation should be in.
 *
 * @param effect null if the project has none
 * @param parameters the values of providers and parameters, up to four numbers each
 * @param loop null to restart when the effect has finished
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
        InstanceControls controls) {

    /** A jump of the playhead, in seconds. The serial number tells a second jump to the same time from the first. */
    public record Seek(long serial, double time) {}

    /** A range that plays repeatedly, in seconds. */
    public record Loop(double start, double end) {}

    /** Returns the same target for another version of the project. */
    DesiredSimulationState withProject(PlayableProject version) {
        return new DesiredSimulationState(
                version.project(), version.assets(), effect, parameters, playing, speed, seek, loop, controls);
    }

    /** Whether a simulation made for another target can be reused for this one. */
    public boolean simulatesAs(DesiredSimulationState other) {
        return hasSameSetupAs(other)
                && controls.equals(other.controls)
                && project.simulatesLike(other.project, Set.of());
    }

    /** Whether the two look the same at every time. */
    public boolean showsAs(DesiredSimulationState other) {
        return hasSameSetupAs(other)
                && controls.equals(other.controls)
                && parameters.equals(other.parameters)
                && project.equals(other.project);
    }

    /** Whether the two differ in nothing that a simulation depends on, apart from their projects and events. */
    boolean hasSameSetupAs(DesiredSimulationState other) {
        return Objects.equals(controls.scenario(), other.controls.scenario())
                && (Objects.equals(effect, other.effect)
                        || (controls.scenario() != null && controls.detailLevel() == 0))
                && controls.moves() == other.controls.moves()
                && controls.detailLevel() == other.controls.detailLevel()
                && assets.equals(other.assets);
    }

    /** The effect to play; empty if the project has none. */
    Optional<Asset<Effect>> effectAsset() {
        return Optional.ofNullable(effect)
                .flatMap(id -> Asset.find(project.assets().particleEffectDescriptors(), id));
    }

    /** The scenario to play instead; empty if none is chosen, or this version of the project lacks it. */
    public Optional<Scenario> scenario() {
        return Optional.ofNullable(controls.scenario())
                .flatMap(id -> Asset.find(project.assets().scenarios(), id))
                .map(Asset::value);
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
