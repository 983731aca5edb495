package mote.editor.panel.inspector;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.DisplayUnit;
import mote.editor.model.edit.PropertyUnits;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.ValueType;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * One row of the inspector. A row can stand for several layers of the project at once: "Gravity" is an entry in a list,
 * the asset that the entry refers to, and the module in that asset.
 *
 * @param path the labels that lead to it, by which it stays folded as the selection changes
 * @param slot the property or list entry; null for a heading that only groups others
 * @param asset what the slot refers to, if that is shown in place
 * @param module the module whose type can be changed here
 * @param value what is edited on the row itself
 */
record InspectorRow(
        String path,
        String label,
        int depth,
        Kind kind,
        @Nullable MultiSelectionValue slot,
        @Nullable MultiSelectionValue asset,
        @Nullable MultiSelectionValue module,
        @Nullable MultiSelectionValue value,
        List<InspectorRow> children) {

    enum Kind {
        SECTION,
        /** An entry in a stack of modules. */
        MODULE,
        PROPERTY,
        /** A binding of its parent to a parameter. */
        BINDING,
        /** A preview of its parent, across the whole width. */
        PREVIEW
    }

    /** The value that the row's editor shows. */
    @Nullable
    MultiSelectionValue shown() {
        return value != null ? value : module != null ? module : slot;
    }

    /** Rows with equal keys can reuse the same controls, which lets a drag continue through the edits that it makes. */
    Object layoutKey() {
        return List.of(
                path,
                depth,
                kind,
                children.isEmpty(),
                isRange()
                        ? RangeEditor.endsIn(this).stream()
                                .map(InspectorRow::layoutKey)
                                .toList()
                        : "",
                value == null ? "" : List.of(PropertyUnits.of(value.first()), DisplayUnit.of(value.first())),
                Stream.of(slot, asset, module, value)
                        .map(layer ->
                                layer == null ? List.of() : List.of(layer.addresses(), layer.type(), layer.isPresent()))
                        .toList());
    }

    /** Whether it is the seed of a module or a launch, which a user seldom needs to see. */
    boolean isSeed() {
        return value != null
                && value.type() == ValueType.Scalar.SEED
                && value.first().address().steps().size() > 1;
    }

    /** Returns a heading that only groups other rows. */
    static InspectorRow heading(String path, String label, int depth, List<InspectorRow> children) {
        return new InspectorRow(
                path, label, depth, depth == 0 ? Kind.SECTION : Kind.PROPERTY, null, null, null, null, children);
    }

    String help() {
        if (kind == Kind.BINDING) {
            return "A parameter that changes the value above. Several apply from top to bottom.";
        }
        String own =
                slot == null || slot.first().field() == null ? "" : slot.field().help();
        String type = module == null
                ? ""
                : module.first().variant().map(ModuleVariant::help).orElse("");
        return kind == Kind.MODULE && !type.isEmpty() ? type : own;
    }

    /** Whether an address is in one of its layers, or in the image or model that it shows. */
    boolean contains(JsonPath address, Project project) {
        Optional<AssetKey> file = AssetKey.containing(address, project).filter(AssetKey::isFile);
        if (file.isPresent()
                && slot != null
                && AssetKey.referredToBy(slot.first()).equals(file)) {
            return true;
        }
        return Stream.of(slot, asset)
                .filter(Objects::nonNull)
                .flatMap(layer -> layer.addresses().stream())
                .anyMatch(own -> address.inFile().startsWith(own.inFile()));
    }

    /**
     * Filters by a lower-case query: the whole row if it matches, or else with only the children that lead to a match.
     */
    Optional<InspectorRow> matching(String query) {
        String type = module == null ? "" : DisplayNames.ofModule(module.first());
        if ((label + " " + type).toLowerCase(Locale.ROOT).contains(query)) {
            return Optional.of(this);
        }
        List<InspectorRow> kept = children.stream()
                .flatMap(child -> child.matching(query).stream())
                .toList();
        return kept.isEmpty() ? Optional.empty() : Optional.of(isRange() ? this : withChildren(kept));
    }

    InspectorRow withChildren(List<InspectorRow> others) {
        return new InspectorRow(path, label, depth, kind, slot, asset, module, value, others);
    }

    InspectorRow withExtraChildren(List<InspectorRow> more) {
        return withChildren(Stream.concat(children.stream(), more.stream()).toList());
    }

    InspectorRow withValue(@Nullable MultiSelectionValue other) {
        return new InspectorRow(path, label, depth, kind, slot, asset, module, other, children);
    }

    InspectorRow withLabel(String other) {
        return new InspectorRow(path, other, depth, kind, slot, asset, module, value, children);
    }

    /** Returns it at another depth, with its descendants. Its path stays the same. */
    InspectorRow atDepth(int other) {
        return new InspectorRow(
                path,
                label,
                other,
                kind,
                slot,
                asset,
                module,
                value,
                children.stream().map(child -> child.atDepth(other + 1)).toList());
    }

    /** The key of its property in the file; empty for a heading. */
    String key() {
        return slot == null || slot.first().field() == null ? "" : slot.field().key();
    }

    /** Whether it shows both ends of a random range. */
    boolean isRange() {
        return value != null && value.type() instanceof ValueType.Family;
    }

    /** Whether its editor shows a generator's value, so that the generator's type is chosen from its menu. */
    boolean switchesTypeByMenu() {
        return module != null && value != null && kind != Kind.MODULE;
    }

    Stream<InspectorRow> withDescendants() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(InspectorRow::withDescendants));
    }
}
