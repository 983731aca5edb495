package mote.validation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import mote.asset.Assets;
import mote.format.Names;
import mote.json.Address;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.Schema;

/** One project under examination, and what has been found so far. */
final class Inspection {
    final Project project;
    final Library library;
    final Assets assets;
    final Node root;
    final Usage usage;

    private final List<Asset<Emitter>> emitters;
    private final Set<Integer> triggered;
    private final Set<Problem> problems = new LinkedHashSet<>();

    Inspection(Schema schema, Project project, Assets assets) {
        this.project = project;
        this.assets = assets;
        library = project.assets();
        root = schema.root(project);
        usage = new Usage(root, library);
        emitters = Asset.byId(library.particleEmitterDescriptors()).values().stream()
                .filter(emitter -> usage.emitters().contains(emitter.id()))
                .toList();
        triggered = emitters.stream()
                .flatMap(parent -> parent.value().children().stream())
                .map(Launch::emitterDescriptorId)
                .collect(Collectors.toSet());
    }

    Set<Problem> problems() {
        return problems;
    }

    /** For a fault that strikes when the file is loaded, whether or not anything uses the asset. */
    void reportAlways(Problem.Level level, Address at, String message) {
        problems.add(new Problem(level, at, message));
    }

    /** For a fault that strikes when the asset is used. In one that nothing uses, it is no more than a warning. */
    void report(Problem.Level level, Address at, String message) {
        Problem.Level idle = switch (level) {
            case ERROR, WARNING, WARNING_BUT_FATAL_IN_CONFETTI -> Problem.Level.WARNING;
            case FATAL_IN_CONFETTI, WARNING_IN_CONFETTI -> Problem.Level.WARNING_IN_CONFETTI;
        };
        reportAlways(usage.reaches(at) ? level : idle, at, message);
    }

    /** The node of an emitter that can run, or of an asset that such an emitter is known to have. */
    Node node(String list, int id) {
        return usage.nodeOf(list, id).orElseThrow();
    }

    /** The emitters of one dialect that can run. */
    List<Asset<Emitter>> emitters(Dialect dialect) {
        return emitters.stream()
                .filter(emitter -> emitter.value().dialect() == dialect)
                .toList();
    }

    /** Whether an emitter that can run has a trigger that starts this one. */
    boolean isTriggered(int emitterId) {
        return triggered.contains(emitterId);
    }

    /** An address within an emitter, by its keys in the file. */
    Address within(int emitterId, String keys) {
        return node(Library.EMITTERS, emitterId)
                .find(Address.parse(keys))
                .orElseThrow()
                .address();
    }

    /** What messages call an asset, defined or not. */
    String nameOf(String list, int id) {
        return usage.nodeOf(list, id)
                .map(node -> Names.of(list, (Asset<?>) Objects.requireNonNull(node.value())))
                .orElse(Names.kindOf(list) + " " + Integer.toUnsignedString(id));
    }

    boolean isConfetti(Launch launch) {
        return Asset.find(library.particleEmitterDescriptors(), launch.emitterDescriptorId())
                .filter(emitter -> emitter.value().dialect() == Dialect.CONFETTI)
                .isPresent();
    }
}
