package mote.editor.playback;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import mote.compile.CompiledLaunch;
import mote.compile.Program;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Pick;
import mote.json.Address;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Node;

/**
 * Which launch is meant, in terms that hold for a project and for the version of it that is played.
 *
 * @param ordinal its place among the launches of its effect, or of its emitter's triggers
 */
public record LaunchKey(AssetKey launcher, int ordinal) {
    public static LaunchKey of(Address launch, Node root) {
        Project project = Project.of(root);
        AssetKey launcher = AssetKey.around(launch, project).orElseThrow();
        List<Node> all = Pick.launchesIn(launcher.nodeIn(root).orElseThrow());
        return new LaunchKey(
                launcher,
                all.stream().map(node -> node.address().inFile()).toList().indexOf(launch.inFile()));
    }

    /** Visits the launches that are compiled into a program. One in an inner effect is visited for each placing. */
    static void forEachIn(Program program, BiConsumer<LaunchKey, CompiledLaunch> visitor) {
        IdentityHashMap<Launch, List<CompiledLaunch>> compiled = new IdentityHashMap<>();
        program.launches()
                .forEach(launch -> compiled.computeIfAbsent(launch.source(), _ -> new ArrayList<>())
                        .add(launch));
        BiConsumer<AssetKey, List<Launch>> visitAll = (launcher, launches) -> {
            for (int ordinal = 0; ordinal < launches.size(); ordinal++) {
                for (CompiledLaunch launch : compiled.getOrDefault(launches.get(ordinal), List.of())) {
                    visitor.accept(new LaunchKey(launcher, ordinal), launch);
                }
            }
        };
        Library library = program.project().assets();
        library.particleEffectDescriptors()
                .forEach(effect -> visitAll.accept(
                        AssetKey.effect(effect.id()), effect.value().emitterSpawnContexts()));
        library.particleEmitterDescriptors()
                .forEach(emitter -> visitAll.accept(
                        AssetKey.emitter(emitter.id()), emitter.value().children()));
    }
}
