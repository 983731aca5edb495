package mote.editor.ui.canvas;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.BindingLookup;
import mote.editor.model.edit.DisplayNames;
import mote.editor.ui.control.SearchItem;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.spi.VisualBehavior;

/** A curve or a gradient in the project, with the label that a user would look for. */
public record CurveOrGradientRef(JsonPath address, String label) {
    /**
     * Finds the properties of a type in some assets and in their parts, such as an emitter's forces. One that a
     * parameter replaces is edited through that parameter's default. No assets stand for the project's settings.
     */
    public static List<CurveOrGradientRef> of(Class<?> type, List<AssetKey> assets, Node root) {
        Map<JsonPath, CurveOrGradientRef> found = new LinkedHashMap<>();
        if (assets.isEmpty()) {
            root.child("parameters").orElseThrow().walk(node -> {
                if (type.isInstance(node.value())) {
                    found.put(node.address(), new CurveOrGradientRef(node.address(), parameterOf(node)));
                }
            });
        }
        for (AssetKey asset : assets) {
            String owner = assets.size() > 1 ? DisplayNames.of(asset, root) + ": " : "";
            visit(asset, root, node -> {
                if (type.isInstance(node.value())) {
                    Optional<Node> bound = BindingLookup.boundDefaultOf(node, root);
                    JsonPath address = bound.orElse(node).address();
                    String suffix =
                            bound.map(value -> " = " + parameterOf(value)).orElse("");
                    found.putIfAbsent(address, new CurveOrGradientRef(address, owner + labelOf(node) + suffix));
                }
            });
        }
        return List.copyOf(found.values());
    }

    /** Menu items that add a visual module with a property of this type to the selected {@code mote} emitters. */
    public static List<SearchItem> addMenuItems(Class<?> type, Document document, Selection selection) {
        List<AssetKey> emitters = moteEmitters(document, selection);
        return document.schema().variants(new ValueType.Family(VisualBehavior.class, null)).stream()
                .filter(variant -> variant.fields().stream()
                        .anyMatch(field -> field.type() instanceof ValueType.Struct struct && struct.type() == type))
                .map(variant -> SearchItem.of(variant.label(), () -> {
                            List<CurveOrGradientRef> before = of(type, emitters, document.root());
                            document.edit(
                                    "Add " + variant.label().toLowerCase(Locale.ROOT),
                                    draft -> emitters.forEach(emitter -> new AssetCreator(draft)
                                            .addModule(
                                                    draft.node(emitter)
                                                            .child("visualBehaviorIds")
                                                            .orElseThrow()
                                                            .address(),
                                                    variant)));
                            of(type, emitters, document.root()).stream()
                                    .filter(property -> !before.contains(property))
                                    .findFirst()
                                    .ifPresent(added -> selection.focus().set(added.address()));
                        })
                        .withHelp(variant.help()))
                .toList();
    }

    /** The selected emitters that can have curves and gradients. */
    public static List<AssetKey> moteEmitters(Document document, Selection selection) {
        Project project = document.project();
        return selection.assets().stream()
                .filter(key -> key.in(project).map(Asset::value).orElse(null) instanceof Emitter emitter
                        && emitter.rules().hasCurves())
                .toList();
    }

    /** Whether it runs over a particle's life, and not over a speed, a parameter, a trail or an emitter's cycle. */
    public boolean isOverLife() {
        return label.contains("over life") || address.steps().contains("dissolve");
    }

    /** Whether it is the remapping curve of a binding. */
    public boolean isRemap() {
        return address.steps().contains("bindings");
    }

    private static String parameterOf(Node value) {
        return ((Parameter) Objects.requireNonNull(
                        Objects.requireNonNull(value.parent()).value()))
                .name();
    }

    private static void visit(AssetKey asset, Node root, Consumer<Node> visitor) {
        asset.nodeIn(root)
                .ifPresent(whole -> whole.walk(node -> {
                    visitor.accept(node);
                    AssetKey.referredToBy(node).filter(AssetKey::isPart).ifPresent(part -> visit(part, root, visitor));
                }));
    }

    private static String labelOf(Node node) {
        String own = Objects.requireNonNull(node.field()).label();
        Node holder = Objects.requireNonNull(node.parent());
        if (holder.value() instanceof ParameterBinding binding) {
            return BindingLookup.propertyOf(holder)
                            .map(Node::unitField)
                            .map(Field::label)
                            .orElse(own) + " by " + binding.parameter();
        }
        Node module = DisplayNames.moduleIn(holder).orElse(null);
        if (module == null) {
            return own;
        }
        Field attribute = Objects.requireNonNull(module.unitField());
        String name = attribute.isInline()
                ? DisplayNames.ofModule(module)
                : attribute.label() + " " + DisplayNames.ofModule(module).toLowerCase(Locale.ROOT);
        return own.equals("Curve") || own.equals("Gradient") ? name : name + ": " + own.toLowerCase(Locale.ROOT);
    }
}
