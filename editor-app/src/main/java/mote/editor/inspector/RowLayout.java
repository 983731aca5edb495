package mote.editor.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Dialects;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.project.Effect;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Parameter;
import mote.project.Project;
import mote.project.SpriteSheet;
import mote.schema.Node;
import mote.schema.ValueType;
import mote.schema.Variant;

/** Lays out what is selected as a tree of rows. It needs no window. */
final class RowLayout {
    /** An emitter's sections, in the order in which a particle meets them. Any others follow. */
    private static final List<String> STACK = List.of(
            "emissionPatternId",
            "particleSpawnerId",
            "forceFieldIds",
            "colliderIds",
            "motionBehaviorIds",
            "visualBehaviorIds",
            "renderConfiguration",
            "trailConfiguration",
            "ribbonConfiguration",
            "spawnTriggerDescriptor");

    /** Properties of an emitter that are shown at the end of another's section, by the keys of both. */
    private static final Map<String, String> GUESTS = Map.of(
            "motionStateInheritance",
            "particleSpawnerId",
            "speedOverLife",
            "motionBehaviorIds",
            "spinOverLife",
            "motionBehaviorIds",
            "shading",
            "renderConfiguration");

    /** The properties of a launch that move the emitter itself. Most emitters stand still, so they are folded away. */
    private static final Set<String> MOVEMENT =
            Set.of("linearVelocity", "angularVelocity", "forceFieldIds", "motionBehaviorIds");

    private final Node root;
    private final Project project;
    private final Dialects dialects;
    private final Predicate<ValueType> isEditedWhole;

    /** The predicate says which types have an editor of their own, and so no rows for their parts. */
    RowLayout(Node root, Dialects dialects, Predicate<ValueType> isEditedWhole) {
        this.root = root;
        this.project = Project.of(root);
        this.dialects = dialects;
        this.isEditedWhole = isEditedWhole;
    }

    List<Row> ofProject() {
        List<Bundle> properties = visible(Bundle.of(root).children()).stream()
                .filter(property -> !(property.first().value() instanceof Library))
                .toList();
        Map<Boolean, List<Bundle>> forConfetti = properties.stream()
                .collect(Collectors.partitioningBy(property -> property.field().isConfettiOnly()));
        List<Row> sections = new ArrayList<>(sections("Project", forConfetti.getOrDefault(false, List.of())));
        if (dialects.confetti()) {
            sections.add(group("What Confetti loads", forConfetti.getOrDefault(true, List.of())));
        }
        return sections;
    }

    /** The assets are all from one list. The launches are those of emitters, and may be none. */
    List<Row> ofAssets(String list, Bundle assets, List<Node> launches) {
        Bundle value = assets.child(Draft.VALUE).orElseThrow();
        List<Bundle> own = Stream.of("name", "enabled")
                .filter(key -> key.equals("name") ? assets.nodes().size() == 1 : !list.equals(Library.EFFECTS))
                .flatMap(key -> assets.child(key).stream())
                .toList();
        String kind = Titles.kindOf(list);
        if (!list.equals(Library.EMITTERS) && !list.equals(Library.EFFECTS)) {
            return List.of(group(kind, own), row("", "Settings", 0, Row.Rank.SECTION, value));
        }
        List<Bundle> properties = new ArrayList<>(own);
        properties.addAll(propertiesOf(value));
        properties.sort(Comparator.comparingInt(
                property -> Math.floorMod(STACK.indexOf(property.field().key()), STACK.size() + 1)));
        List<Row> sections = new ArrayList<>(sections(kind, properties));
        if (!launches.isEmpty()) {
            sections.add(1, launchSection(new Bundle(launches)));
        }
        return sections;
    }

    /** A group or an inner effect. */
    List<Row> ofCarrier(Node carrier) {
        return sections(
                carrier.value() instanceof Effect.Group ? "Group" : "Inner effect", propertiesOf(Bundle.of(carrier)));
    }

    /** Plain values gather under one heading, and everything larger is a section. */
    private List<Row> sections(String heading, List<Bundle> properties) {
        List<Row> sections = new ArrayList<>();
        List<Bundle> plain = new ArrayList<>();
        for (Bundle property : properties.stream()
                .filter(each -> !GUESTS.containsKey(each.field().key()))
                .toList()) {
            String key = property.field().key();
            if (isLeaf(property)) {
                plain.add(property);
            } else {
                String label = property.field().label();
                List<Bundle> guests = properties.stream()
                        .filter(other -> key.equals(GUESTS.get(other.field().key())))
                        .toList();
                sections.add(row("", label, 0, Row.Rank.SECTION, property).withMore(rows(label, 1, guests)));
            }
        }
        sections.addFirst(group(heading, plain));
        return sections;
    }

    private Row group(String heading, List<Bundle> properties) {
        return new Row(heading, heading, 0, Row.Rank.SECTION, null, null, null, null, rows(heading, 1, properties));
    }

    /** Timing and placement are spread out, being what a designer reaches for most. */
    private Row launchSection(Bundle launches) {
        List<Bundle> properties = propertiesOf(launches).stream()
                .filter(property -> !(property.type() instanceof ValueType.Reference))
                .flatMap(property ->
                        property.value() instanceof Launch.TimeRange || property.value() instanceof Launch.MotionState
                                ? propertiesOf(property).stream()
                                : Stream.of(property))
                .toList();
        Predicate<Bundle> moves = property -> MOVEMENT.contains(property.field().key());
        String path = "Launch/Movement";
        Row movement = new Row(
                path,
                "Movement",
                1,
                Row.Rank.PROPERTY,
                null,
                null,
                null,
                null,
                rows(path, 2, properties.stream().filter(moves).toList()));
        return group("Launch", properties.stream().filter(moves.negate()).toList())
                .withMore(List.of(movement));
    }

    private List<Row> rows(String parent, int depth, List<Bundle> properties) {
        return properties.stream()
                .map(property -> row(parent, property.field().label(), depth, Row.Rank.PROPERTY, property))
                .toList();
    }

    private Row row(String parent, String label, int depth, Row.Rank rank, Bundle slot) {
        String path = parent.isEmpty() ? label : parent + "/" + label;
        Bundle asset = isLeaf(slot) ? null : slot.map(this::target).orElse(null);
        if (isLeaf(slot) || (slot.type() instanceof ValueType.Reference && asset == null && slot.isPresent())) {
            return new Row(path, label, depth, rank, slot, null, null, slot.isPresent() ? slot : null, List.of());
        } else if (!slot.isPresent()) {
            return new Row(path, label, depth, rank, slot, null, null, null, List.of());
        } else if (slot.type() instanceof ValueType.ListOf) {
            return new Row(path, label, depth, rank, slot, null, null, null, elements(path, depth + 1, slot));
        }
        Bundle content = asset == null ? slot : asset.child(Draft.VALUE).orElseThrow();
        Bundle module = content.map(Titles::moduleIn).orElse(null);
        List<Bundle> properties = propertiesOf(content);
        if (module != null && properties.size() == 1 && standsForItsModule(properties.getFirst())) {
            return new Row(path, label, depth, rank, slot, asset, module, properties.getFirst(), List.of());
        }
        List<Row> children = new ArrayList<>(rows(path, depth + 1, properties));
        if (content.value() instanceof SpriteSheet && content.nodes().size() == 1) {
            children.add(1, new Row(path + "/", "", depth + 1, Row.Rank.PREVIEW, null, null, null, content, List.of()));
        }
        return new Row(path, label, depth, rank, slot, asset, module, null, children);
    }

    /** A constant is shown as just its value. */
    private boolean standsForItsModule(Bundle only) {
        return isLeaf(only) && only.field().isGeneric() && !only.isOptional();
    }

    private List<Row> elements(String path, int depth, Bundle list) {
        List<Row> rows = new ArrayList<>();
        for (Node element : list.first().children()) {
            String number = Integer.toString(Integer.parseInt(element.address().last()) + 1);
            Optional<String> title = titleOf(element);
            list.map(other -> counterpart(element, list.first(), other))
                    .map(slot -> row(
                            path + "/" + number,
                            title.orElse(number),
                            depth,
                            title.isPresent() ? Row.Rank.MODULE : Row.Rank.PROPERTY,
                            slot))
                    .ifPresent(rows::add);
        }
        return rows;
    }

    /** In another emitter's stack, the second drag is the counterpart of the second drag, wherever they stand. */
    private Optional<Node> counterpart(Node element, Node list, Node other) {
        Optional<Variant> type = typeOf(element);
        long earlier = list.children().stream()
                .takeWhile(each -> !each.address().equals(element.address()))
                .filter(each -> typeOf(each).equals(type))
                .count();
        return other.children().stream()
                .filter(each -> typeOf(each).equals(type))
                .skip(earlier)
                .findFirst();
    }

    private Optional<Variant> typeOf(Node element) {
        return Titles.moduleIn(target(element).orElse(element)).flatMap(Node::variant);
    }

    private Optional<String> titleOf(Node element) {
        if (element.value() instanceof Launch) {
            return Optional.of(Titles.of(Pick.ofLaunch(element, project).asset(), root));
        } else if (element.value() instanceof Effect.Group || element.value() instanceof Effect.Inner) {
            return Optional.of(Titles.ofCarrier(element, root));
        } else if (element.value() instanceof Effect.Marker marker) {
            return Optional.of(marker.name());
        } else if (element.value() instanceof Parameter parameter) {
            return Optional.of(parameter.name());
        } else if (element.presentType() instanceof ValueType.Family) {
            return Optional.of(Titles.ofModule(element));
        }
        return AssetKey.referredToBy(element).filter(AssetKey::isPart).map(part -> Titles.of(part, root));
    }

    /** Inline records are opened up, and so is a record that is all there is. */
    private List<Bundle> propertiesOf(Bundle owner) {
        List<Bundle> properties = visible(owner.children()).stream()
                .flatMap(
                        property -> property.field().isInline() ? propertiesOf(property).stream() : Stream.of(property))
                .toList();
        Bundle only = properties.size() == 1 ? properties.getFirst() : null;
        return only != null && only.first().type() instanceof ValueType.Struct && !isLeaf(only)
                ? propertiesOf(only)
                : properties;
    }

    private List<Bundle> visible(List<Bundle> properties) {
        return properties.stream()
                .filter(property -> dialects.has(property.field()))
                .filter(property -> property.type() != ValueType.Scalar.OPAQUE && !isIdleInItsLaunch(property.first()))
                .filter(property -> !property.nodes().stream().allMatch(RowLayout::isOverridden))
                .toList();
    }

    /** An effect has no particle whose colour or velocity it could pass on, and a trigger has no groups. */
    private static boolean isIdleInItsLaunch(Node property) {
        return property.address().startsWith(Library.addressOf(Library.EFFECTS))
                ? property.value() instanceof Launch.Handover
                : GroupEditor.suits(property);
    }

    private static boolean isOverridden(Node property) {
        String by = Objects.requireNonNull(property.field()).overriddenBy();
        return !by.isEmpty()
                && Objects.requireNonNull(property.parent())
                        .child(by)
                        .map(Node::value)
                        .isPresent();
    }

    private boolean isLeaf(Bundle property) {
        return property.type() instanceof ValueType.Reference(String list)
                ? !new AssetKey(list, 0).isPart()
                : isEditedWhole.test(property.type());
    }

    private Optional<Node> target(Node reference) {
        return AssetKey.referredToBy(reference).flatMap(asset -> asset.nodeIn(root));
    }
}
