package mote.editor.playback;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.SelectedItem;
import mote.kernel.schema.Node;
import mote.model.project.AssetLibrary;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.CompiledProject;

/**
 * Identifies a launch in a way that holds both for a project and for the version of it that is played.
 *
 * @param ordinal its index among the launches of its effect, or of its emitter's triggers
 */
public record LaunchKey(AssetKey launcher, int ordinal) {
    public static LaunchKey of(JsonPath launch, Node root) {
        Project project = Project.of(root);
        AssetKey launcher = AssetKey.containing(launch, project).orElseThrow();
        List<Node> all = SelectedItem.launchesIn(launcher.nodeIn(root).orElseThrow());
        return new LaunchKey(
                launcher,
                all.stream().map(node -> node.address().inFile()).toList().indexOf(launch.inFile()));
    }

    /** Visits a compiled project's launches. One in a nested effect is visited for each nested instance. */
    static void forEachIn(CompiledProject compiledProject, BiConsumer<LaunchKey, CompiledLaunch> visitor) {
        IdentityHashMap<EmitterLaunch, List<CompiledLaunch>> compiled = new IdentityHashMap<>();
        compiledProject
                .launches()
                .forEach(launch -> compiled.computeIfAbsent(launch.source(), _ -> new ArrayList<>())
                        .add(launch));
        BiConsumer<AssetKey, List<EmitterLaunch>> visitAll = (launcher, launches) -> {
            for (int ordinal = 0; ordinal < launches.size(); ordinal++) {
                for (CompiledLaunch launch : compiled.getOrDefault(launches.get(ordinal), List.of())) {
                    visitor.accept(new LaunchKey(launcher, ordinal), launch);
                }
            }
        };
        AssetLibrary library = compiledProject.project().assets();
        library.particleEffectDescriptors()
                .forEach(effect -> visitAll.accept(
                        AssetKey.effect(effect.id()), effect.value().emitterSpawnContexts()));
        library.particleEmitterDescriptors()
                .forEach(emitter -> visitAll.accept(
                        AssetKey.emitter(emitter.id()), emitter.value().subEmitters()));
    }
}
