package mote.lowering.verdict;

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
import mote.format.Defaults;
import mote.format.Names;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.project.Spawner;
import mote.schema.Field;
import mote.schema.Key;
import mote.schema.Node;
import mote.schema.Schema;
import mote.schema.ValueType;
import mote.schema.Variant;
import mote.schema.Words;
import org.jspecify.annotations.Nullable;

/** The verdicts on one project. Of two on the same feature of the same emitter, the worse stands, or else the later. */
public final class Ledger {
    private static final Ruling UNKNOWN = Ruling.dropped(Aspect.TEXTURES, "Confetti has nothing like it");

    private final Node root;
    private final Library library;
    private final Defaults defaults;
    private final Map<Entry, Verdict> verdicts = new LinkedHashMap<>();

    private final Map<Launch, Node> launches = new HashMap<>();

    /** Emitters wait their turn, as a long chain of triggers would overflow the stack. */
    private final Deque<Runnable> unsurveyed = new ArrayDeque<>();

    private record Entry(Address address, String emitter) {}

    /** Starts with the rulings on all that the project's effects use. */
    public Ledger(Schema schema, Project project) {
        root = schema.root(project);
        library = project.assets();
        defaults = new Defaults(schema);
        new Page(null).survey(root);
        while (!unsurveyed.isEmpty()) {
            unsurveyed.pop().run();
        }
    }

    public List<Verdict> verdicts() {
        return List.copyOf(verdicts.values());
    }

    public Page of(Asset<Emitter> emitter) {
        return new Page(emitter);
    }

    /** For a feature of the project, which belongs to no emitter. */
    public void rule(Address address, Ruling ruling) {
        root.find(address).ifPresent(node -> new Page(null).rule(node, ruling));
    }

    private void enter(Verdict verdict) {
        verdicts.merge(
                new Entry(verdict.address(), verdict.emitter()),
                verdict,
                (old, next) -> old.fidelity().compareTo(next.fidelity()) > 0 ? old : next);
    }

    /** Where the verdicts on one emitter are written. */
    public final class Page {
        private final @Nullable Asset<Emitter> emitter;
        private final Set<Integer> surveyed;

        private Page(@Nullable Asset<Emitter> emitter) {
            this(emitter, new HashSet<>());
        }

        private Page(@Nullable Asset<Emitter> emitter, Set<Integer> surveyed) {
            this.emitter = emitter;
            this.surveyed = surveyed;
        }

        /** The keys lead from an asset to the feature, and may be empty. */
        public void rule(String list, int id, String keys, Ruling ruling) {
            find(list, id, keys).ifPresent(node -> rule(node, ruling));
        }

        public void approximate(String list, int id, String keys, Aspect aspect, String note) {
            rule(list, id, keys, Ruling.approximated(aspect, note));
        }

        public void drop(String list, int id, String keys, Aspect aspect, String note) {
            rule(list, id, keys, Ruling.dropped(aspect, note));
        }

        /** The keys lead from one of the project's own launches to the feature. */
        public void approximate(Launch launch, String keys, Aspect aspect, String note) {
            Optional.ofNullable(launches.get(launch))
                    .flatMap(node -> node.find(Address.parse(keys)))
                    .ifPresent(node -> rule(node, Ruling.approximated(aspect, note)));
        }

        private Optional<Node> find(String list, int id, String keys) {
            return root.find(library.addressOf(list, id).then(Address.parse(keys)))
                    .map(node -> moduleIn(node).orElse(node));
        }

        /** An asset's verdict belongs to the module whose keys it shares. */
        private static Optional<Node> moduleIn(Node node) {
            return node.variant().isPresent()
                    ? Optional.of(node)
                    : node.children().stream()
                            .filter(part -> Objects.requireNonNull(part.field()).isInline())
                            .flatMap(part -> moduleIn(part).stream())
                            .findFirst();
        }

        private void survey(Node node) {
            if (node.value() instanceof Library) {
                Asset.byId(library.particleEffectDescriptors())
                        .keySet()
                        .forEach(id -> surveyAsset(Library.EFFECTS, id));
            } else if (node.value() instanceof Launch launch) {
                surveyLaunch(node, launch);
            } else if (node.presentType() instanceof ValueType.Reference(String list)) {
                if (node.value() instanceof Integer id && emitter != null && !list.equals(Library.EMITTERS)) {
                    surveyAsset(list, id);
                }
            } else {
                surveyParts(node);
            }
        }

        private void surveyAsset(String list, int id) {
            root.find(library.addressOf(list, id))
                    .filter(node -> node.value() instanceof Asset<?> asset && asset.enabled())
                    .ifPresent(this::surveyParts);
        }

        /** A launch is a feature of the emitter that it starts. */
        private void surveyLaunch(Node node, Launch launch) {
            launches.put(launch, node);
            Asset.find(library.particleEmitterDescriptors(), launch.emitterDescriptorId())
                    .filter(Asset::enabled)
                    .ifPresent(started -> {
                        Page page = new Page(started, surveyed);
                        page.surveyParts(node);
                        if (surveyed.add(started.id())) {
                            unsurveyed.add(() -> page.surveyAsset(Library.EMITTERS, started.id()));
                        }
                    });
        }

        private void surveyParts(Node node) {
            Object whole = node.value();
            if (whole == null) {
                return;
            }
            boolean isConfetti = emitter != null && emitter.value().dialect() == Dialect.CONFETTI;
            if (node.presentType() instanceof ValueType.Family family && emitter != null) {
                node.variant().ifPresent(variant -> ruleOnType(node, family, variant, isConfetti));
            }
            for (Node part : node.children()) {
                Field field = Objects.requireNonNull(part.field());
                if (!(whole instanceof List) && KeyRulings.needsOne(whole.getClass(), field)) {
                    // Of Mote's keys, a confetti emitter heeds only bindings.
                    if (Objects.equals(part.value(), defaults.of(field))
                            || (isConfetti && !field.key().equals("bindings"))) {
                        continue;
                    }
                    rule(part, KeyRulings.of(field).orElse(UNKNOWN));
                }
                if (!(whole instanceof Spawner spawner
                        && spawner.spawnShape() != null
                        && field.rule() == Key.Rule.OVERRIDDEN)) {
                    survey(part);
                }
            }
        }

        private void ruleOnType(Node node, ValueType.Family family, Variant variant, boolean isConfetti) {
            if (!isConfetti) {
                rule(node, TypeRulings.of(family, variant).orElse(UNKNOWN));
            } else if (variant.isMoteOnly() || variant.isFromPlugin()) {
                rule(
                        node,
                        Ruling.dropped(
                                Aspect.MOVEMENT, "a confetti emitter is written as it is; change its dialect to mote"));
            }
        }

        private void rule(Node node, Ruling ruling) {
            enter(new Verdict(
                    ruling.fidelity(),
                    ruling.aspect(),
                    node.address(),
                    emitter == null ? "" : Names.of(Library.EMITTERS, emitter),
                    featureOf(node),
                    ruling.note()));
        }
    }

    /** Such as "curl noise", "lifetime (random)" or "blend (additive)". */
    private static String featureOf(Node node) {
        Field field = Objects.requireNonNull(node.field());
        Optional<String> kind = node.value() instanceof Enum<?> option
                ? Optional.of(Words.sentenceCase(ValueType.Choice.spell(option)))
                : node.variant().map(Variant::label);
        return kind.map(name -> field.isInline() ? name : field.label() + " (" + name + ")")
                .orElse(field.label())
                .toLowerCase(Locale.ROOT);
    }
}
