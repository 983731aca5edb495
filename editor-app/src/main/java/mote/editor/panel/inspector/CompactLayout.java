package mote.editor.panel.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Node;

/**
 * Rearranges an emitter's rows so that those that are edited most fit on one screen. Rows keep their paths, and none is
 * lost: the rest are folded, under summaries.
 */
final class CompactLayout {
    private static final String MORE = "More";

    /** The keys of the rows that a section folds away, by its label. */
    private static final Map<String, Set<String>> SELDOM_EDITED = Map.of(
            "Launch", Set.of("prewarm", "rotation", "keys", "group", ""),
            "Spawn", Set.of("phaseAttributeGenerator", "motionStateInheritance"));

    private static final Set<String> FOLDED_SECTIONS = Set.of("Render", "What Confetti loads");

    private CompactLayout() {}

    static List<InspectorRow> of(List<InspectorRow> sections, boolean isEmitter) {
        List<InspectorRow> merged =
                sections.stream().map(CompactLayout::withInlineValues).toList();
        return isEmitter
                ? withEssentialsFirst(merged).stream()
                        .map(CompactLayout::withMore)
                        .toList()
                : merged;
    }

    /**
     * Whether a row is folded until the user says otherwise. One with a bound value is not, or the binding would be
     * missed.
     */
    static boolean startsFolded(InspectorRow row) {
        if (row.withDescendants().anyMatch(each -> each.kind() == InspectorRow.Kind.BINDING)
                && row.kind() != InspectorRow.Kind.SECTION) {
            return false;
        }
        return switch (row.kind()) {
            case SECTION ->
                FOLDED_SECTIONS.contains(row.path())
                        || (row.key().equals("motionBehaviorIds")
                                && row.children().stream().noneMatch(CompactLayout::isPresent));
            case MODULE -> true;
            case PROPERTY ->
                row.slot() == null
                        || row.value() != null
                        || row.key().equals("keys")
                        || row.key().equals("motionStateInheritance");
            case BINDING, PREVIEW -> false;
        };
    }

    /** Puts a range, or a module's curve, gradient or only value, on its parent's row. */
    private static InspectorRow withInlineValues(InspectorRow original) {
        InspectorRow row = original.withChildren(original.children().stream()
                .map(CompactLayout::withInlineValues)
                .toList());
        List<InspectorRow> properties =
                row.children().stream().filter(child -> !child.isSeed()).toList();
        if (row.module() == null || row.value() != null || properties.isEmpty()) {
            return row.kind() == InspectorRow.Kind.SECTION && properties.isEmpty() ? withSharedAmount(row) : row;
        } else if (row.kind() == InspectorRow.Kind.PROPERTY
                && RangeEditor.endsIn(row).size() == 2) {
            return row.withValue(row.module());
        }
        InspectorRow first = properties.getFirst();
        MultiSelectionValue value = first.value();
        if (row.kind() != InspectorRow.Kind.MODULE
                || value == null
                || value.isOptional()
                || first.isRange()
                || !(value.value() instanceof Curve
                        || value.value() instanceof Gradient
                        || (properties.size() == 1 && value.value() instanceof Float))) {
            return row;
        }
        Stream<InspectorRow> others = row.children().stream().filter(child -> !child.equals(first));
        return row.withValue(value)
                .withChildren(Stream.concat(first.children().stream(), others)
                        .map(child -> child.atDepth(row.depth() + 1))
                        .toList());
    }

    /** Emission patterns of different types have no property in common, but each has counts or rates to scale. */
    private static InspectorRow withSharedAmount(InspectorRow section) {
        MultiSelectionValue patterns = section.module();
        if (patterns == null || !section.key().equals("emissionPatternId")) {
            return section;
        }
        List<Node> amounts = new ArrayList<>();
        patterns.nodes()
                .forEach(pattern -> pattern.walk(node -> {
                    if (node.value() instanceof Number
                            && Objects.requireNonNull(node.field())
                                    .key()
                                    .matches("count|perMetre|perSecond|rate|.*Rate")) {
                        amounts.add(node);
                    }
                }));
        if (amounts.isEmpty()) {
            return section;
        }
        // The first decides whether the field takes fractions.
        amounts.sort(Comparator.comparing(node -> node.value() instanceof Integer));
        String label = "Count or rate";
        return section.withChildren(List.of(new InspectorRow(
                section.path() + "/" + label,
                label,
                1,
                InspectorRow.Kind.PROPERTY,
                null,
                null,
                null,
                new MultiSelectionValue(amounts),
                List.of())));
    }

    /** Moves the texture and the blend mode into the first section, and leaves only the space beside them. */
    private static List<InspectorRow> withEssentialsFirst(List<InspectorRow> sections) {
        List<InspectorRow> render = sections.stream()
                .filter(section -> section.key().equals("renderConfiguration"))
                .flatMap(InspectorRow::withDescendants)
                .filter(row -> !row.path().contains("/Material/"))
                .toList();
        Optional<InspectorRow> texture = Stream.of("imageId", "spriteSheetId")
                .flatMap(key -> withKey(render, key))
                .findFirst();
        List<InspectorRow> moved =
                Stream.concat(texture.stream(), withKey(render, "blend")).toList();
        InspectorRow emitter = sections.getFirst();
        List<InspectorRow> essentials = new ArrayList<>();
        moved.forEach(row ->
                essentials.add((texture.filter(row::equals).isPresent() ? row.withLabel("Texture") : row).atDepth(1)));
        essentials.addAll(withKey(emitter.children(), "space").toList());
        essentials.addAll(more(
                emitter,
                emitter.children().stream()
                        .filter(row -> !row.key().equals("space"))
                        .toList()));
        return Stream.concat(
                        Stream.of(emitter.withChildren(essentials)),
                        sections.stream().skip(1).map(section -> without(section, moved)))
                .toList();
    }

    private static InspectorRow withMore(InspectorRow section) {
        Set<String> seldom = SELDOM_EDITED.getOrDefault(section.label(), Set.of());
        return section.withChildren(section.children().stream()
                        .filter(row -> !seldom.contains(row.key()))
                        .toList())
                .withExtraChildren(more(
                        section,
                        section.children().stream()
                                .filter(row -> seldom.contains(row.key()))
                                .toList()));
    }

    private static List<InspectorRow> more(InspectorRow section, List<InspectorRow> rows) {
        return rows.isEmpty()
                ? List.of()
                : List.of(InspectorRow.heading(section.path() + "/" + MORE, MORE, 1, rows)
                        .atDepth(1));
    }

    private static InspectorRow without(InspectorRow row, List<InspectorRow> removed) {
        return row.withChildren(row.children().stream()
                .filter(child -> !removed.contains(child))
                .map(child -> without(child, removed))
                .toList());
    }

    private static Stream<InspectorRow> withKey(List<InspectorRow> rows, String key) {
        return rows.stream().filter(row -> row.key().equals(key));
    }

    private static boolean isPresent(InspectorRow row) {
        return row.slot() != null && row.slot().isPresent();
    }
}
