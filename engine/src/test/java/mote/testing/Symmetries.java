package mote.testing;

import java.util.List;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.model.project.RenderMode;

/** Edits after which placing an effect instance anywhere should do just that to it. */
public final class Symmetries {
    private Symmetries() {}

    /** Gravity and wind then turn with the effect. */
    public static Project withForcesInTheEffect(Project project) {
        for (int i = 0; i < project.assets().forceFields().size(); i++) {
            project = Fixtures.with(project, "forceFields/" + i + "/relativeTo", "'Effect'");
        }
        return project;
    }

    /** Over some seconds, chaotic motion such as flocking makes metres out of rounding errors. */
    public static Project withShortPrewarming(Project project) {
        List<EmitterLaunch> launches =
                project.assets().particleEffectDescriptors().getFirst().value().emitterSpawnContexts();
        for (int i = 0; i < launches.size(); i++) {
            project = Fixtures.with(
                    project,
                    "particleEffectDescriptors/0/emitterSpawnContexts/" + i + "/timeRange/prewarm",
                    String.valueOf(Math.min(launches.get(i).timeRange().prewarm(), 0.5f)));
        }
        return project;
    }

    /** The light stays in the world. */
    public static Project unlit(Project project) {
        List<Asset<Emitter>> emitters = project.assets().particleEmitterDescriptors();
        for (int i = 0; i < emitters.size(); i++) {
            RenderMode mode = emitters.get(i).value().renderConfiguration();
            if (mode instanceof RenderMode.Mesh || mode instanceof RenderMode.Parametric) {
                project = Fixtures.with(
                        project,
                        "particleEmitterDescriptors/" + i + "/renderConfiguration/configurationData/lit",
                        "false");
            }
        }
        return project;
    }
}
