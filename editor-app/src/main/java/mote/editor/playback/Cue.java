package mote.editor.playback;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mote.asset.Assets;
import mote.bake.Bakery;
import mote.editor.edit.AssetKey;
import mote.particle.Crew;
import mote.project.Project;
import mote.simulation.Simulation;
import mote.swarm.Hardware;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides where the simulation should be.
 *
 * @param effect null if the project has none
 * @param parameters the values of providers and parameters, up to four numbers each
 * @param loop null to start again when the effect has finished
 * @param swing null to leave the effect where it is
 */
public record Cue(
        Project project,
        Assets assets,
        @Nullable Integer effect,
        Map<String, List<Float>> parameters,
        boolean playing,
        double speed,
        Seek seek,
        @Nullable Loop loop,
        @Nullable Swing swing) {

    private static final int ASIDE_SHARE = 8;

    /** A jump of the playhead, in seconds. The serial number tells a second jump to the same time from the first. */
    public record Seek(long serial, double time) {}

    /** A stretch that plays over and over, in seconds. */
    public record Loop(double start, double end) {}

    /** The same moment of another version. */
    Cue of(Version version) {
        return new Cue(version.project(), version.assets(), effect, parameters, playing, speed, seek, loop, swing);
    }

    /** Whether a simulation made for another cue also serves this one. */
    public boolean simulatesAs(Cue other) {
        return isStagedAs(other) && project.playsAs(other.project, Set.of());
    }

    /** Whether the two differ in nothing that a simulation depends on, apart from their projects. */
    boolean isStagedAs(Cue other) {
        return Objects.equals(effect, other.effect)
                && Objects.equals(swing, other.swing)
                && assets.equals(other.assets);
    }

    /** The project as it is simulated. */
    Project played() {
        return swing == null ? project : swing.carry(project);
    }

    /** A simulation at time 0. */
    Simulation start(Crew crew, Bakery bakery, Hardware hardware) {
        Simulation simulation = new Simulation(played(), assets, crew, bakery, hardware);
        applyParameters(simulation);
        if (effect != null && AssetKey.effect(effect).in(project).isPresent()) {
            simulation.play(effect, 0);
        }
        return simulation;
    }

    /** The same for a look ahead on another thread. It runs beside the one on show, and so has smaller budgets. */
    Simulation startAside() {
        Simulation simulation = start(Crew.SOLO, new Bakery(), Hardware.NONE);
        simulation.divideBudgets(ASIDE_SHARE);
        return simulation;
    }

    void applyParameters(Simulation simulation) {
        parameters.forEach((name, value) -> {
            float[] lanes = new float[value.size()];
            for (int lane = 0; lane < lanes.length; lane++) {
                lanes[lane] = value.get(lane);
            }
            simulation.setParameter(name, lanes);
        });
    }
}
