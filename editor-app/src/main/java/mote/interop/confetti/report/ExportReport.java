package mote.interop.confetti.report;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mote.base.json.JsonPath;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.Field;
import mote.kernel.schema.IdentifierFormatter;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.AssetMessageNames;
import mote.model.format.DefaultValues;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.model.project.Spawner;
import org.jspecify.annotations.Nullable;

/**
 * The outcomes of one project's features. Of two for the same feature of the same emitter, the worse is kept, or else
 * the later.
 */
public final class ExportReport {
    private static final FeatureSupport UNKNOWN =
            FeatureSupport.dropped(LossCategory.TEXTURES, "Confetti has nothing like it");

    private final Node root;
    private final AssetLibrary library;
    private final DefaultValues defaults;
    private final Map<Entry, FeatureOutcome> outcomes = new LinkedHashMap<>();

    private final Map<EmitterLaunch, Node> launches = new HashMap<>();

    /** Emitters are queued, as a long chain of triggers would overflow the stack. */
    private final Deque<Runnable> unvisited = new ArrayDeque<>();

    private record Entry(JsonPath address, String emitter) {}

    /** Starts with the general support for every feature that the project's effects use. */
    public ExportReport(Schema schema, Project project) {
        root = schema.root(project);
        library = project.assets();
        defaults = new DefaultValues(schema);
        new EmitterReport(null).visit(root);
        while (!unvisited.isEmpty()) {
            unvisited.pop().run();
        }
    }

    public List<FeatureOutcome> outcomes() {
        return List.copyOf(outcomes.values());
    }

    public EmitterReport of(Asset<Emitter> emitter) {
        return new EmitterReport(emitter);
    }

    /** For a feature of the project, which belongs to no emitter. */
    public void add(JsonPath address, FeatureSupport support) {
        root.find(address).ifPresent(node -> new EmitterReport(null).add(node, support));
    }

    /** For a feature of an asset that belongs to no emitter. */
    public void add(String list, int id, String keys, FeatureSupport support) {
        add(library.addressOf(list, id).then(JsonPath.parse(keys)), support);
    }

    private void merge(FeatureOutcome outcome) {
        outcomes.merge(
                new Entry(outcome.address(), outcome.emitter()),
                outcome,
                (old, next) -> old.fidelity().compareTo(next.fidelity()) > 0 ? old : next);
    }

    /** Adds the outcomes of one emitter. */
    public final class EmitterReport {
        private final @Nullable Asset<Emitter> emitter;
        private final Set<Integer> visited;

        private EmitterReport(@Nullable Asset<Emitter> emitter) {
            this(emitter, new HashSet<>());
        }

        private EmitterReport(@Nullable Asset<Emitter> emitter, Set<Integer> visited) {
            this.emitter = emitter;
            this.visited = visited;
        }

        /** The keys lead from an asset to the feature, and may be empty. */
        public void add(String list, int id, String keys, FeatureSupport support) {
            find(list, id, keys).ifPresent(node -> add(node, support));
        }

        public void approximate(String list, int id, String keys, LossCategory category, String note) {
            add(list, id, keys, FeatureSupport.approximated(category, note));
        }

        public void drop(String list, int id, String keys, LossCategory category, String note) {
            add(list, id, keys, FeatureSupport.dropped(category, note));
        }

        /** The keys lead from one of the project's own launches to the feature. */
        public void approximate(EmitterLaunch launch, String keys, LossCategory category, String note) {
            Optional.ofNullable(launches.get(launch))
                    .flatMap(node -> node.find(JsonPath.parse(keys)))
                    .ifPresent(node -> add(node, FeatureSupport.approximated(category, note)));
        }

        private Optional<Node> find(String list, int id, String keys) {
            return root.find(library.addressOf(list, id).then(JsonPath.parse(keys)))
                    .map(node -> moduleIn(node).orElse(node));
        }

        /** An asset's outcome belongs to the module whose keys it shares. */
        private static Optional<Node> moduleIn(Node node) {
            return node.variant().isPresent()
                    ? Optional.of(node)
                    : node.children().stream()
                            .filter(part -> Objects.requireNonNull(part.field()).isInline())
                            .flatMap(part -> moduleIn(part).stream())
                            .findFirst();
        }

        private void visit(Node node) {
            if (node.value() instanceof AssetLibrary) {
                Asset.byId(library.particleEffectDescriptors())
                        .keySet()
                        .forEach(id -> visitAsset(AssetLibrary.EFFECTS, id));
            } else if (node.value() instanceof EmitterLaunch launch) {
                visitLaunch(node, launch);
            } else if (node.presentType() instanceof ValueType.Reference(String list)) {
                if (node.value() instanceof Integer id && emitter != null && !list.equals(AssetLibrary.EMITTERS)) {
                    visitAsset(list, id);
                }
            } else {
                visitParts(node);
            }
        }

        private void visitAsset(String list, int id) {
            root.find(library.addressOf(list, id))
                    .filter(node -> node.value() instanceof Asset<?> asset && asset.enabled())
                    .ifPresent(this::visitParts);
        }

        /** A launch is a feature of the emitter that it starts. */
        private void visitLaunch(Node node, EmitterLaunch launch) {
            launches.put(launch, node);
            Asset.find(library.particleEmitterDescriptors(), launch.emitterDescriptorId())
                    .filter(Asset::enabled)
                    .ifPresent(started -> {
                        EmitterReport report = new EmitterReport(started, visited);
                        report.visitParts(node);
                        if (visited.add(started.id())) {
                            unvisited.add(() -> report.visitAsset(AssetLibrary.EMITTERS, started.id()));
                        }
                    });
        }

        private void visitParts(Node node) {
            Object whole = node.value();
            if (whole == null) {
                return;
            }
            boolean isConfetti = emitter != null && DialectSelector.isConfetti(emitter.value());
            if (node.presentType() instanceof ValueType.Family family && emitter != null) {
                node.variant().ifPresent(variant -> addForType(node, family, variant, isConfetti));
            }
            for (Node part : node.children()) {
                Field field = Objects.requireNonNull(part.field());
                if (!(whole instanceof List) && PropertySupport.needsEntry(whole.getClass(), field)) {
                    // Of Mote's keys, a confetti emitter uses only bindings.
                    if (Objects.equals(part.value(), defaults.of(field))
                            || (isConfetti && !field.key().equals("bindings"))) {
                        continue;
                    }
                    add(part, PropertySupport.of(field).orElse(UNKNOWN));
                }
                if (!(whole instanceof Spawner spawner
                        && spawner.spawnShape() != null
                        && field.rule() == ConfettiKeyRule.Rule.OVERRIDDEN)) {
                    visit(part);
                }
            }
        }

        private void addForType(Node node, ValueType.Family family, ModuleVariant variant, boolean isConfetti) {
            if (!isConfetti) {
                add(node, ModuleSupport.of(family, variant).orElse(UNKNOWN));
            } else if (variant.isMoteOnly() || variant.isFromPlugin()) {
                add(
                        node,
                        FeatureSupport.dropped(
                                LossCategory.MOVEMENT,
                                "a confetti emitter is written as it is; change its dialect to mote"));
            }
        }

        private void add(Node node, FeatureSupport support) {
            merge(new FeatureOutcome(
                    support.fidelity(),
                    support.category(),
                    node.address(),
                    emitter == null ? "" : AssetMessageNames.of(AssetLibrary.EMITTERS, emitter),
                    featureOf(node),
                    support.note()));
        }
    }

    /** Such as "curl noise", "lifetime (random)" or "blend (additive)". */
    private static String featureOf(Node node) {
        Field field = Objects.requireNonNull(node.field());
        Optional<String> kind = node.value() instanceof Enum<?> option
                ? Optional.of(IdentifierFormatter.sentenceCase(ValueType.Choice.nameOf(option)))
                : node.variant().map(ModuleVariant::label);
        return kind.map(name -> field.isInline() ? name : field.label() + " (" + name + ")")
                .orElse(field.label())
                .toLowerCase(Locale.ROOT);
    }
}
