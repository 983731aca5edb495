package mote.editor.model.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mote.base.json.JsonPath;
import mote.base.math.Hashes;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.model.material.MaterialGraph;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.FileRef;
import mote.model.project.Material;
import mote.model.project.Parameter;
import mote.model.project.Project;
import mote.model.project.Trail;
import mote.module.generator.Constant;

/** Adds assets and modules to a draft, ready to play: each gets its own seeds and the assets that it refers to. */
public final class AssetCreator {
    /** The duration of a new sub-emitter, in seconds. It is short because every particle starts an instance. */
    public static final float TRIGGERED_DURATION = 0.5f;

    private final ProjectDraft draft;
    private final DefaultValues defaults;

    public AssetCreator(ProjectDraft draft) {
        this.draft = draft;
        this.defaults = new DefaultValues(draft.schema());
    }

    /** Gives an optional property its default value. */
    public void enableWithDefault(JsonPath optional) {
        Node node = draft.node(optional);
        if (node.presentType().equals(ValueType.Struct.of(MaterialGraph.class))) {
            new MaterialEdits(
                            draft,
                            AssetKey.containing(optional, draft.project()).orElseThrow())
                    .convertRows();
            return;
        }
        draft.set(
                optional,
                node.presentType() instanceof ValueType.Family family
                        ? defaults.of(firstOffered(family, optional))
                        : defaults.whenPresent(Objects.requireNonNull(node.field())));
        initialize(optional);
        if (draft.node(optional).value() instanceof Trail) {
            // The format's own default is no limit, which draws a particle's whole life.
            enableWithDefault(optional.then("maximumSegmentCount"));
        }
        if (draft.node(optional).value() instanceof Material.Dissolve) {
            // Without a second texture it erodes by opacity, which does nothing to an opaque one.
            setEnabled(optional.parent().then("layer"), true);
        }
        SelectedItem.launchesIn(draft.node(optional))
                .forEach(launch -> draft.set(launch.address().then("timeRange").then("duration"), TRIGGERED_DURATION));
    }

    /** Enables or disables an optional property. It keeps its value meanwhile, and starts with its default. */
    public void setEnabled(JsonPath optional, boolean on) {
        Node part = draft.nodeIncludingDisabled(optional);
        if (part.value() != null) {
            draft.replace(part.withEnabled(on, Project.class));
        } else if (on) {
            enableWithDefault(optional);
        }
    }

    /** Appends an element to a list. A plain value repeats the previous one, which is a better start than zero. */
    public JsonPath addElement(JsonPath list) {
        Node node = draft.node(list);
        ValueType type = ((ValueType.ListOf) node.presentType()).element();
        List<Node> elements = node.children();
        if (type.equals(ValueType.Struct.of(Effect.Group.class))) {
            String name = GroupEdits.uniqueName(
                    AssetKey.containing(list, draft.project()).orElseThrow(), draft.project());
            JsonPath group = draft.append(list, defaults.of(type));
            draft.set(group.then("name"), name);
            return group;
        } else if (!elements.isEmpty() && ReferenceIndex.in(elements.getLast()).isEmpty()) {
            return draft.append(list, Objects.requireNonNull(elements.getLast().value()));
        }
        JsonPath added = draft.append(list, defaults.of(type));
        initialize(added);
        return added;
    }

    /** Adds a module of this type to a list of modules, or of references to them. */
    public void addModule(JsonPath list, ModuleVariant variant) {
        ValueType type = ((ValueType.ListOf) draft.node(list).presentType()).element();
        if (type instanceof ValueType.Reference(String assets)) {
            AssetKey asset = addAsset(assets);
            draft.append(list, asset.id());
            setToDefault(DisplayNames.moduleIn(draft.node(asset)).orElseThrow().address(), variant);
        } else {
            Project before = draft.project();
            JsonPath added = draft.append(list, defaults.of(variant));
            initialize(added);
            if (draft.node(added).value() instanceof Parameter parameter) {
                draft.set(added.then("name"), BindingEdits.uniqueName(parameter.name(), before));
            }
        }
    }

    /** Changes a module's type, keeping the values that the new type also has. */
    public void switchType(JsonPath module, ModuleVariant variant) {
        Node before = draft.node(module);
        if (before.variant().equals(Optional.of(variant))) {
            return;
        }
        setToDefault(module, variant);
        for (Node property : draft.node(module).children()) {
            inherited(property, before).ifPresent(value -> draft.set(property.address(), value));
        }
    }

    /** Resets a property to its default. A module in a stack or an asset keeps its type. */
    public void reset(JsonPath address) {
        Node node = draft.node(address);
        Field field = Objects.requireNonNull(node.field());
        boolean element = Objects.requireNonNull(node.parent()).value() instanceof List<?>;
        Optional<Node> module = DisplayNames.moduleIn(node).filter(_ -> element || field.isInline());
        if (node.value() instanceof EmitterLaunch launch) {
            draft.set(address, ProjectTemplates.launch());
            draft.set(address.then("emitterDescriptorId"), launch.emitterDescriptorId());
        } else if (module.isPresent()) {
            module.get()
                    .variant()
                    .ifPresent(variant -> setToDefault(module.get().address(), variant));
        } else {
            draft.set(
                    address,
                    generatedDefault(node)
                            .orElseGet(() -> element ? defaults.of(node.type()) : defaults.whenPresent(field)));
            initialize(address);
        }
    }

    public AssetKey addAsset(String list) {
        if (list.equals(AssetLibrary.EMITTERS)) {
            return ProjectTemplates.addSubEmitter(draft);
        } else if (list.equals(AssetLibrary.IMAGES) || list.equals(AssetLibrary.MODELS)) {
            return file(list, list.equals(AssetLibrary.IMAGES) ? ProjectTemplates.IMAGE : ProjectTemplates.MODEL);
        } else if (list.equals(AssetLibrary.SOUNDS)) {
            return file(list, "");
        }
        ValueType entry = ((ValueType.ListOf) AssetLibrary.field(list).type()).element();
        AssetKey asset = draft.addWithNewId(list, (Asset<?>) defaults.of(entry));
        initialize(draft.node(asset).address());
        return asset;
    }

    /** The built-in noise, added if the project lacks it. */
    public AssetKey noise() {
        return file(AssetLibrary.IMAGES, ProjectTemplates.NOISE);
    }

    /** The image, model or sound with this path, added if the project lacks it. */
    public AssetKey file(String list, String path) {
        FileRef file = new FileRef(path);
        return draft.project().assets().list(list).stream()
                .filter(asset -> asset.value().equals(file))
                .map(asset -> new AssetKey(list, asset.id()))
                .findFirst()
                .orElseGet(() -> draft.add(list, "", file));
    }

    /** Points a reference at a copy of its asset, so that changing it no longer changes the asset's other users. */
    public void makeUnique(JsonPath reference) {
        AssetKey shared = AssetKey.referredToBy(draft.node(reference)).orElseThrow();
        Asset<?> asset = shared.in(draft.project()).orElseThrow();
        String name = DisplayNames.forCopyOfPart(asset, shared.list(), draft.root());
        AssetKey copy = draft.addWithNewId(shared.list(), asset);
        draft.set(copy, "name", name);
        draft.set(reference, copy.id());
    }

    /** Gives every seed at or beneath an address a new value. */
    public void reseed(JsonPath address) {
        draft.node(address).walk(node -> {
            if (node.value() instanceof Long seed) {
                // Derived from the path and the old seed rather than the clock, so that the same edits give the same
                // file.
                long mixed = Hashes.mix64(31 * seed + node.address().toString().hashCode());
                draft.set(node.address(), (long) Math.floorMod(mixed, 100_000));
            }
        });
    }

    /**
     * A generator's values have no default of their own, so they take the attribute's: a size of 0 would be useless.
     */
    private Optional<Object> generatedDefault(Node node) {
        Field attribute = Objects.requireNonNull(node.unitField());
        Object old = node.value();
        return old != null
                        && defaults.whenPresent(attribute) instanceof Constant<?> constant
                        && old.getClass().isInstance(constant.value())
                ? Optional.of(constant.value())
                : Optional.empty();
    }

    /** The first type that the dialect offers. A family's own default may be a misleading Confetti type. */
    private ModuleVariant firstOffered(ValueType.Family family, JsonPath address) {
        DialectPropertyFilter dialects = DialectPropertyFilter.of(
                AssetKey.containing(address, draft.project()).map(ReferenceIndex.of(draft.root())::ownerOf).stream()
                        .toList(),
                draft.project());
        return draft.schema().variants(family).stream()
                .filter(dialects::has)
                .findFirst()
                .orElseThrow();
    }

    private void setToDefault(JsonPath module, ModuleVariant variant) {
        draft.set(module, defaults.of(variant));
        initialize(module);
    }

    private void initialize(JsonPath address) {
        reseed(address);
        for (Node reference : ReferenceIndex.in(draft.node(address))) {
            String list = AssetKey.referredToBy(reference).orElseThrow().list();
            AssetKey asset = list.equals(AssetLibrary.IMAGES)
                    ? file(list, ProjectTemplates.imageFor(reference))
                    : addAsset(list);
            draft.set(reference.address(), asset.id());
        }
    }

    /**
     * The value that a property keeps when its module's type changes: that of the old property with the same name, or
     * the old generator's value.
     */
    private static Optional<Object> inherited(Node property, Node before) {
        Field field = Objects.requireNonNull(property.field());
        Optional<Object> sameName = before.child(field.step())
                .filter(old -> old.type().equals(property.type()))
                .map(Node::value);
        if (sameName.isPresent()
                || !(before.presentType() instanceof ValueType.Family family)
                || family.argument() == null
                || !field.isGeneric()) {
            return sameName;
        }
        Class<?> generated = family.argument();
        List<Object> values = new ArrayList<>();
        before.walk(node -> {
            if (generated.isInstance(node.value())) {
                values.add(Objects.requireNonNull(node.value()));
            }
        });
        if (values.isEmpty()) {
            return Optional.empty();
        } else if (generated.isInstance(property.value())) {
            return Optional.of(values.getFirst());
        } else if (property.type() instanceof ValueType.ListOf(ValueType element)
                && (element instanceof ValueType.Scalar
                        || (element instanceof ValueType.Struct struct && struct.isTuple()))) {
            return Optional.of(List.copyOf(values));
        }
        return property.type().equals(before.presentType()) ? Optional.ofNullable(before.value()) : Optional.empty();
    }
}
