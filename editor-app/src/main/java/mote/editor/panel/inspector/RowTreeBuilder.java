package mote.editor.panel.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.BindingLookup;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Parameter;
import mote.model.project.Project;
import mote.model.project.Scenario;
import mote.model.project.SpriteSheet;

/** Lays out what is selected as a tree of rows. It needs no window. */
final class RowTreeBuilder {
    /** An emitter's sections, in the order in which a particle meets them. Any others follow. */
    private static final List<String> SECTION_ORDER = List.of(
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
    private static final Map<String, String> SHOWN_IN_SECTION = Map.of(
            "motionStateInheritance",
            "particleSpawnerId",
            "speedOverLife",
            "motionBehaviorIds",
            "spinOverLife",
            "motionBehaviorIds",
            "shading",
            "renderConfiguration",
            "light",
            "renderConfiguration");

    /** A launch's first rows, in the order in which they are decided. */
    private static final List<String> TIMING_ORDER =
            List.of("startOn", "trigger", "spawnTime", "duration", "loop", "untilStopped");

    /** The properties of a launch that move the emitter itself. Most emitters stand still, so these start folded. */
    private static final Set<String> MOVEMENT =
            Set.of("linearVelocity", "angularVelocity", "forceFieldIds", "motionBehaviorIds");

    private final Node root;
    private final Project project;
    private final DialectPropertyFilter dialects;
    private final Predicate<ValueType> isEditedWhole;

    /** The predicate says which types have an editor of their own, and so no rows for their parts. */
    RowTreeBuilder(Node root, DialectPropertyFilter dialects, Predicate<ValueType> isEditedWhole) {
        this.root = root;
        this.project = Project.of(root);
        this.dialects = dialects;
        this.isEditedWhole = isEditedWhole;
    }

    List<InspectorRow> ofProject() {
        List<MultiSelectionValue> properties = visible(
                        MultiSelectionValue.of(root).children())
                .stream()
                .filter(property -> !(property.first().value() instanceof AssetLibrary))
                .toList();
        Map<Boolean, List<MultiSelectionValue>> forConfetti = properties.stream()
                .collect(Collectors.partitioningBy(property -> property.field().isConfettiOnly()));
        List<InspectorRow> sections = new ArrayList<>(sections("Project", forConfetti.getOrDefault(false, List.of())));
        if (dialects.confetti()) {
            sections.add(group("What Confetti loads", forConfetti.getOrDefault(true, List.of())));
        }
        return sections;
    }

    /** The rows for assets that are all from one list. The launches are those of emitters, and may be empty. */
    List<InspectorRow> ofAssets(String list, MultiSelectionValue assets, List<Node> launches) {
        MultiSelectionValue value = assets.child(ProjectDraft.VALUE).orElseThrow();
        List<MultiSelectionValue> own = Stream.of("name", "enabled")
                .filter(key -> key.equals("name")
                        ? assets.nodes().size() == 1
                        : !list.equals(AssetLibrary.EFFECTS) && !list.equals(AssetLibrary.SCENARIOS))
                .flatMap(key -> assets.child(key).stream())
                .toList();
        String kind = DisplayNames.kindOf(list);
        if (new AssetKey(list, 0).isPart() || new AssetKey(list, 0).isFile()) {
            return List.of(group(kind, own), row("", "Settings", 0, InspectorRow.Kind.SECTION, value));
        }
        List<MultiSelectionValue> properties = new ArrayList<>(own);
        properties.addAll(propertiesOf(value));
        properties.sort(byKey(SECTION_ORDER));
        List<InspectorRow> sections = new ArrayList<>(sections(kind, properties));
        if (!launches.isEmpty()) {
            sections.add(1, launchSection(new MultiSelectionValue(launches)));
        }
        return sections;
    }

    /** The rows for a group or a nested effect. */
    List<InspectorRow> ofCarrier(Node carrier) {
        return sections(
                carrier.value() instanceof Effect.Group ? "Group" : "Nested effect",
                propertiesOf(MultiSelectionValue.of(carrier)));
    }

    List<InspectorRow> ofMaterialNode(Node node) {
        return sections("Node", propertiesOf(MultiSelectionValue.of(node)));
    }

    /** Puts the properties with some keys first, in that order. */
    private static Comparator<MultiSelectionValue> byKey(List<String> keys) {
        return Comparator.comparingInt(
                property -> Math.floorMod(keys.indexOf(property.field().key()), keys.size() + 1));
    }

    /** Plain values gather under one heading, and everything larger is a section. */
    private List<InspectorRow> sections(String heading, List<MultiSelectionValue> properties) {
        List<InspectorRow> sections = new ArrayList<>();
        List<MultiSelectionValue> plain = new ArrayList<>();
        for (MultiSelectionValue property : properties.stream()
                .filter(each -> !SHOWN_IN_SECTION.containsKey(each.field().key()))
                .toList()) {
            String key = property.field().key();
            if (isLeaf(property)) {
                plain.add(property);
            } else {
                String label = property.field().label();
                List<MultiSelectionValue> extras = properties.stream()
                        .filter(other ->
                                key.equals(SHOWN_IN_SECTION.get(other.field().key())))
                        .toList();
                sections.add(row("", label, 0, InspectorRow.Kind.SECTION, property)
                        .withExtraChildren(rows(label, 1, extras)));
            }
        }
        sections.addFirst(group(heading, plain));
        return sections;
    }

    private InspectorRow group(String heading, List<MultiSelectionValue> properties) {
        return InspectorRow.heading(heading, heading, 0, rows(heading, 1, properties));
    }

    /** The launch's section. Timing and transform are shown at its top level, since they are edited most. */
    private InspectorRow launchSection(MultiSelectionValue launches) {
        List<MultiSelectionValue> properties = propertiesOf(launches).stream()
                .filter(property -> !(property.type() instanceof ValueType.Reference))
                .flatMap(property -> property.value() instanceof EmitterLaunch.TimeRange
                                || property.value() instanceof EmitterLaunch.MotionState
                        ? propertiesOf(property).stream()
                        : Stream.of(property))
                .sorted(byKey(TIMING_ORDER))
                .toList();
        Predicate<MultiSelectionValue> moves =
                property -> MOVEMENT.contains(property.field().key());
        String path = "Launch/Movement";
        InspectorRow movement = InspectorRow.heading(
                path,
                "Movement",
                1,
                rows(path, 2, properties.stream().filter(moves).toList()));
        return group("Launch", properties.stream().filter(moves.negate()).toList())
                .withExtraChildren(List.of(movement));
    }

    private List<InspectorRow> rows(String parent, int depth, List<MultiSelectionValue> properties) {
        return properties.stream()
                .map(property -> row(parent, property.field().label(), depth, InspectorRow.Kind.PROPERTY, property))
                .toList();
    }

    private InspectorRow row(String parent, String label, int depth, InspectorRow.Kind kind, MultiSelectionValue slot) {
        String path = parent.isEmpty() ? label : parent + "/" + label;
        MultiSelectionValue asset = isLeaf(slot) ? null : slot.map(this::target).orElse(null);
        if (isLeaf(slot) || (slot.type() instanceof ValueType.Reference && asset == null && slot.isPresent())) {
            return new InspectorRow(
                    path,
                    label,
                    depth,
                    kind,
                    slot,
                    null,
                    null,
                    slot.isPresent() ? slot : null,
                    bindings(path, depth + 1, slot));
        } else if (!slot.isPresent()) {
            return new InspectorRow(path, label, depth, kind, slot, null, null, null, List.of());
        } else if (slot.type() instanceof ValueType.ListOf) {
            return new InspectorRow(path, label, depth, kind, slot, null, null, null, elements(path, depth + 1, slot));
        }
        MultiSelectionValue content =
                asset == null ? slot : asset.child(ProjectDraft.VALUE).orElseThrow();
        MultiSelectionValue module = content.map(DisplayNames::moduleIn).orElse(null);
        List<MultiSelectionValue> properties = propertiesOf(content);
        if (module != null && properties.size() == 1 && isSingleValue(properties.getFirst())) {
            return new InspectorRow(
                    path,
                    label,
                    depth,
                    kind,
                    slot,
                    asset,
                    module,
                    properties.getFirst(),
                    bindings(path, depth + 1, properties.getFirst()));
        }
        List<InspectorRow> children = new ArrayList<>(rows(path, depth + 1, properties));
        if (content.value() instanceof SpriteSheet && content.nodes().size() == 1) {
            children.add(
                    1,
                    new InspectorRow(
                            path + "/",
                            "",
                            depth + 1,
                            InspectorRow.Kind.PREVIEW,
                            null,
                            null,
                            null,
                            content,
                            List.of()));
        }
        return new InspectorRow(path, label, depth, kind, slot, asset, module, null, children);
    }

    /** A row for each binding of a value that all selected items have. */
    private List<InspectorRow> bindings(String parent, int depth, MultiSelectionValue value) {
        List<InspectorRow> rows = new ArrayList<>();
        List<Node> own = value.isPresent() ? BindingLookup.bindingsWithin(value.first()) : List.of();
        for (int i = 0; i < own.size(); i++) {
            int index = i;
            String parameter = BindingLookup.bindingIn(own.get(i)).parameter();
            value.map(node -> BindingLookup.bindingsWithin(node).stream()
                            .skip(index)
                            .findFirst()
                            .filter(binding ->
                                    BindingLookup.bindingIn(binding).parameter().equals(parameter)))
                    .ifPresent(binding -> rows.add(binding(parent + "/" + parameter, depth, binding, value.first())));
        }
        return rows;
    }

    private InspectorRow binding(String path, int depth, MultiSelectionValue binding, Node value) {
        String part = BindingLookup.propertyOf(binding.first())
                .filter(property -> !property.address().equals(value.address()))
                .map(property -> " (" + property.address().after(value.address()) + ")")
                .orElse("");
        List<MultiSelectionValue> remap =
                binding
                        .child("remap")
                        .filter(curve -> curve.first().includingDisabled().value() != null)
                        .stream()
                        .toList();
        return new InspectorRow(
                path,
                BindingEditor.termOf(BindingLookup.bindingIn(binding.first())) + part,
                depth,
                InspectorRow.Kind.BINDING,
                binding,
                null,
                null,
                binding,
                rows(path, depth + 1, remap));
    }

    /** A constant is shown as just its value. */
    private boolean isSingleValue(MultiSelectionValue only) {
        return isLeaf(only) && only.field().isGeneric() && !only.isOptional();
    }

    private List<InspectorRow> elements(String path, int depth, MultiSelectionValue list) {
        List<InspectorRow> rows = new ArrayList<>();
        for (Node element : list.first().children()) {
            String number = Integer.toString(Integer.parseInt(element.address().last()) + 1);
            Optional<String> title = titleOf(element);
            list.map(other -> counterpart(element, list.first(), other))
                    .map(slot -> row(
                            path + "/" + number,
                            title.orElse(number),
                            depth,
                            title.isPresent() ? InspectorRow.Kind.MODULE : InspectorRow.Kind.PROPERTY,
                            slot))
                    .ifPresent(rows::add);
        }
        return rows;
    }

    /**
     * Matches elements across emitters by type and order: the second drag in one stack matches the second in another.
     */
    private Optional<Node> counterpart(Node element, Node list, Node other) {
        Optional<ModuleVariant> type = typeOf(element);
        long earlier = list.children().stream()
                .takeWhile(each -> !each.address().equals(element.address()))
                .filter(each -> typeOf(each).equals(type))
                .count();
        return other.children().stream()
                .filter(each -> typeOf(each).equals(type))
                .skip(earlier)
                .findFirst();
    }

    private Optional<ModuleVariant> typeOf(Node element) {
        return DisplayNames.moduleIn(target(element).orElse(element)).flatMap(Node::variant);
    }

    private Optional<String> titleOf(Node element) {
        if (element.value() instanceof EmitterLaunch) {
            return Optional.of(
                    DisplayNames.of(SelectedItem.ofLaunch(element, project).asset(), root));
        } else if (element.value() instanceof Effect.Group || element.value() instanceof Effect.Nested) {
            return Optional.of(DisplayNames.ofCarrier(element, root));
        } else if (element.value() instanceof Effect.Marker marker) {
            return Optional.of(marker.name());
        } else if (element.value() instanceof Scenario.Step step) {
            return Optional.of(DisplayNames.of(AssetKey.effect(step.effectId()), root));
        } else if (element.value() instanceof Parameter parameter) {
            return Optional.of(parameter.name());
        } else if (element.presentType() instanceof ValueType.Family) {
            return Optional.of(DisplayNames.ofModule(element));
        }
        return AssetKey.referredToBy(element).filter(AssetKey::isPart).map(part -> DisplayNames.of(part, root));
    }

    /** A value's properties. Inline records are flattened, and so is a record that is the only property. */
    private List<MultiSelectionValue> propertiesOf(MultiSelectionValue owner) {
        List<MultiSelectionValue> properties = visible(owner.children()).stream()
                .flatMap(
                        property -> property.field().isInline() ? propertiesOf(property).stream() : Stream.of(property))
                .toList();
        MultiSelectionValue only = properties.size() == 1 ? properties.getFirst() : null;
        return only != null && only.first().type() instanceof ValueType.Struct && !isLeaf(only)
                ? propertiesOf(only)
                : properties;
    }

    private List<MultiSelectionValue> visible(List<MultiSelectionValue> properties) {
        return properties.stream()
                .filter(property -> dialects.has(property.field()))
                .filter(property -> property.type() != ValueType.Scalar.OPAQUE)
                .filter(property ->
                        !property.nodes().stream().allMatch(node -> InapplicableProperties.includes(node, project)))
                .toList();
    }

    private boolean isLeaf(MultiSelectionValue property) {
        return property.type() instanceof ValueType.Reference(String list)
                ? !new AssetKey(list, 0).isPart()
                : isEditedWhole.test(property.type());
    }

    private Optional<Node> target(Node reference) {
        return AssetKey.referredToBy(reference).flatMap(asset -> asset.nodeIn(root));
    }
}
