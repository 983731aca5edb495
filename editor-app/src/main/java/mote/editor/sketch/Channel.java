package mote.editor.sketch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import mote.editor.control.Offer;
import mote.editor.document.Document;
import mote.editor.edit.Additions;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Titles;
import mote.editor.studio.Studio;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Project;
import mote.schema.Field;
import mote.schema.Node;
import mote.schema.ValueType;
import mote.spi.VisualBehavior;

/** A curve or a gradient in the project, under the name that a designer would look for. */
public record Channel(Address address, String label) {
    /** Those of some assets and of their parts, such as an emitter's forces. */
    public static List<Channel> of(Class<?> type, List<AssetKey> assets, Node root) {
        Map<Address, Channel> found = new LinkedHashMap<>();
        for (AssetKey asset : assets) {
            String owner = assets.size() > 1 ? Titles.of(asset, root) + ": " : "";
            visit(asset, root, node -> {
                if (type.isInstance(node.value())) {
                    found.putIfAbsent(node.address(), new Channel(node.address(), owner + labelOf(node)));
                }
            });
        }
        return List.copyOf(found.values());
    }

    /** Ways to give the selected {@code mote} emitters an appearance that is made of such a value. */
    public static List<Offer> additions(Class<?> type, Studio studio) {
        Document document = studio.document();
        List<AssetKey> emitters = moteEmitters(studio);
        return document.schema().variants(new ValueType.Family(VisualBehavior.class, null)).stream()
                .filter(variant -> variant.fields().stream()
                        .anyMatch(field -> field.type() instanceof ValueType.Struct struct && struct.type() == type))
                .map(variant -> Offer.of(variant.label(), () -> {
                            List<Channel> before = of(type, emitters, document.root());
                            document.edit(
                                    "Add " + variant.label().toLowerCase(Locale.ROOT),
                                    draft -> emitters.forEach(emitter -> new Additions(draft)
                                            .addModule(
                                                    draft.node(emitter)
                                                            .child("visualBehaviorIds")
                                                            .orElseThrow()
                                                            .address(),
                                                    variant)));
                            of(type, emitters, document.root()).stream()
                                    .filter(channel -> !before.contains(channel))
                                    .findFirst()
                                    .ifPresent(
                                            added -> studio.selection().focus().set(added.address()));
                        })
                        .explained(variant.help()))
                .toList();
    }

    /** The selected emitters that can have curves and gradients. */
    public static List<AssetKey> moteEmitters(Studio studio) {
        Project project = studio.document().project();
        return studio.selection().assets().stream()
                .filter(key -> key.in(project).map(Asset::value).orElse(null) instanceof Emitter emitter
                        && emitter.dialect() == Dialect.MOTE)
                .toList();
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
        Node module = Titles.moduleIn(holder).orElse(null);
        if (module == null) {
            return own;
        }
        Field attribute = Objects.requireNonNull(module.measure());
        String name = attribute.isInline()
                ? Titles.ofModule(module)
                : attribute.label() + " " + Titles.ofModule(module).toLowerCase(Locale.ROOT);
        return own.equals("Curve") || own.equals("Gradient") ? name : name + ": " + own.toLowerCase(Locale.ROOT);
    }
}
