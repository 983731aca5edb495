package mote.film;

import java.util.List;
import java.util.Map;
import mote.asset.Assets;
import mote.bake.Bakery;
import mote.particle.Crew;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Project;
import mote.schema.Schema;
import mote.simulation.Simulation;
import mote.swarm.Hardware;
import mote.validation.RequiredFiles;
import org.jspecify.annotations.Nullable;

/**
 * What is filmed.
 *
 * @param effect its id; null to play nothing
 * @param parameters the values of providers and parameters, up to four numbers each
 */
public record Subject(
        Project project, Assets assets, @Nullable Integer effect, Map<String, List<Float>> parameters) {

    /** The project's first effect, as it is by default. */
    public static Subject of(Project project, Assets assets) {
        List<Asset<Effect>> effects = project.assets().particleEffectDescriptors();
        return new Subject(
                project, assets, effects.isEmpty() ? null : effects.getFirst().id(), Map.of());
    }

    /** The images and models that it uses and that did not load, as errors. A picture would show stand-ins for them. */
    public List<Problem> missingFiles(Schema schema) {
        return effect == null ? List.of() : new RequiredFiles(schema, project, assets).missingFrom(effect);
    }

    /** A simulation at time 0. */
    public Simulation start(Crew crew, Bakery bakery, Hardware hardware) {
        Simulation simulation = new Simulation(project, assets, crew, bakery, hardware);
        parameters.forEach((name, value) -> {
            float[] lanes = new float[value.size()];
            for (int lane = 0; lane < lanes.length; lane++) {
                lanes[lane] = value.get(lane);
            }
            simulation.setParameter(name, lanes);
        });
        if (effect != null) {
            simulation.play(effect, 0);
        }
        return simulation;
    }
}
