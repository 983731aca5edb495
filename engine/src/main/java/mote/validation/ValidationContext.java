package mote.validation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.base.problem.ProblemReporter;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.format.AssetMessageNames;
import mote.model.project.Asset;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;

/** The project being validated, and the problems found so far. */
final class ValidationContext {
    final Project project;
    final AssetLibrary library;
    final LoadedAssets assets;
    final Node root;
    final ReachableAssets reachable;

    private final List<Asset<Emitter>> emitters;
    private final Set<Integer> triggered;
    private final Set<Problem> problems = new LinkedHashSet<>();

    ValidationContext(Schema schema, Project project, LoadedAssets assets) {
        this.project = project;
        this.assets = assets;
        library = project.assets();
        root = schema.root(project);
        reachable = new ReachableAssets(root);
        emitters = Asset.byId(library.particleEmitterDescriptors()).values().stream()
                .filter(emitter -> reachable.emitters().contains(emitter.id()))
                .toList();
        triggered = emitters.stream()
                .flatMap(parent -> parent.value().subEmitters().stream())
                .map(EmitterLaunch::emitterDescriptorId)
                .collect(Collectors.toSet());
    }

    Set<Problem> problems() {
        return problems;
    }

    /** Reports a problem that occurs when the file is loaded, whether or not anything uses the asset. */
    void reportAlways(Problem.Level level, JsonPath at, String message) {
        problems.add(new Problem(level, at, message));
    }

    /** Reports a problem that occurs when the asset is used. In an unused asset it is only a warning. */
    void report(Problem.Level level, JsonPath at, String message) {
        reportAlways(reachable.reaches(at) ? level : whileUnused(level), at, message);
    }

    /** Returns a reporter for the keys of a record, or of an asset's value. */
    ProblemReporter reporterAt(Node record) {
        return new ProblemReporter(
                JsonPath.ROOT,
                problem -> report(
                        problem.level(),
                        record.find(problem.address()).orElseThrow().address(),
                        problem.message()));
    }

    /** Returns the level of a problem in something that does not play. */
    static Problem.Level whileUnused(Problem.Level level) {
        return switch (level) {
            case ERROR, WARNING, WARNING_BUT_FATAL_IN_CONFETTI -> Problem.Level.WARNING;
            case FATAL_IN_CONFETTI, WARNING_IN_CONFETTI -> Problem.Level.WARNING_IN_CONFETTI;
        };
    }

    /** Returns the node of an emitter that can run, or of an asset that such an emitter is known to have. */
    Node node(String list, int id) {
        return reachable.nodeOf(list, id).orElseThrow();
    }

    /** Returns the emitters that can run. */
    List<Asset<Emitter>> emitters() {
        return emitters;
    }

    /** Returns those of them that an effect can start, through its nested effects and sub-emitters too. */
    List<Asset<Emitter>> emittersOf(int effectId) {
        Set<AssetId> used = reachable.usedBy(new AssetId(AssetLibrary.EFFECTS, effectId));
        return emitters.stream()
                .filter(emitter -> used.contains(new AssetId(AssetLibrary.EMITTERS, emitter.id())))
                .toList();
    }

    /** Whether an emitter that can run has a trigger that starts this one. */
    boolean isTriggered(int emitterId) {
        return triggered.contains(emitterId);
    }

    /** Returns a path within an emitter, given its keys in the file. */
    JsonPath within(int emitterId, String keys) {
        return node(AssetLibrary.EMITTERS, emitterId)
                .find(JsonPath.parse(keys))
                .orElseThrow()
                .address();
    }

    /** Returns the name that messages use for an asset, defined or not. */
    String nameOf(String list, int id) {
        return reachable
                .nodeOf(list, id)
                .map(node -> AssetMessageNames.of(list, (Asset<?>) Objects.requireNonNull(node.value())))
                .orElse(AssetMessageNames.kindOf(list) + " " + Integer.toUnsignedString(id));
    }

    boolean isConfetti(EmitterLaunch launch) {
        return Asset.find(library.particleEmitterDescriptors(), launch.emitterDescriptorId())
                .filter(emitter -> DialectSelector.isConfetti(emitter.value()))
                .isPresent();
    }
}
