package mote.editor.panel.inspector;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.ui.control.NumberExpressionParser;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.module.generator.Constant;

/** Says in a few words what a folded row holds: its modules, and the values that are not the default. */
final class RowSummary {
    private final DefaultValues defaults;
    private final Node root;

    RowSummary(Schema schema, Node root) {
        defaults = new DefaultValues(schema);
        this.root = root;
    }

    /** A module's numbers are all listed, since they are what tells it from another of its type. */
    String of(InspectorRow row) {
        boolean isModule = row.kind() == InspectorRow.Kind.MODULE && row.module() != null;
        return row.children().stream()
                .flatMap(child -> describe(child, isModule))
                .collect(Collectors.joining(", "));
    }

    private Stream<String> describe(InspectorRow row, boolean withDefaults) {
        MultiSelectionValue slot = row.slot();
        MultiSelectionValue value = row.value();
        if ((slot != null && !slot.isPresent())
                || row.isSeed()
                || row.key().equals("name")
                || row.kind() == InspectorRow.Kind.PREVIEW) {
            return Stream.empty();
        } else if (row.kind() == InspectorRow.Kind.MODULE || row.kind() == InspectorRow.Kind.BINDING) {
            return Stream.of(row.label());
        } else if (value != null && !row.isRange()) {
            boolean isListed = !isDefault(value.first())
                    || value.type() instanceof ValueType.Reference
                    || value.isMixed()
                    || (withDefaults && value.value() instanceof Number);
            return isListed ? Stream.of(describe(row.label(), value)) : Stream.empty();
        }
        List<String> parts =
                row.children().stream().flatMap(child -> describe(child, false)).toList();
        // These only hold other rows, and their own names would say little.
        boolean isWrapper = row.key().equals("shading") || row.key().equals("spriteSheetId");
        return isWrapper
                ? parts.stream()
                : parts.isEmpty() && !(slot != null && slot.isOptional()) ? Stream.empty() : Stream.of(row.label());
    }

    private String describe(String label, MultiSelectionValue values) {
        if (values.isMixed()) {
            return label + " —";
        }
        return switch (values.value()) {
            case Boolean on -> on ? label : "Not " + label.toLowerCase(Locale.ROOT);
            case Integer _
            when values.type() instanceof ValueType.Reference ->
                DisplayNames.of(AssetKey.referredToBy(values.first()).orElseThrow(), root);
            case Number number -> {
                NumberDisplayFormat format = NumberDisplayFormat.of(values.first());
                yield (label + " " + NumberExpressionParser.print(format.shown(number), 3) + " "
                                + format.spec().unit())
                        .strip();
            }
            case Enum<?> option -> label + " " + EnumEditor.labelOf(option).toLowerCase(Locale.ROOT);
            case String text -> label + " " + text;
            default -> label;
        };
    }

    private boolean isDefault(Node node) {
        Field field = Objects.requireNonNull(node.field());
        Field attribute = Objects.requireNonNull(node.unitField());
        return field.isGeneric()
                ? defaults.of(attribute) instanceof Constant<?> constant
                        && constant.value().equals(node.value())
                : Objects.equals(defaults.of(field), node.value());
    }
}
