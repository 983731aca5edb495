package mote.editor.panel.inspector;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import mote.editor.model.edit.AssetKey;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.ValueType;
import mote.model.project.ParameterBinding;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/** Which editor each type of value gets. */
public final class ValueEditors {
    private final Map<Class<?>, Function<PropertyItem, ValueEditor>> byRecord = new HashMap<>();

    public ValueEditors() {
        register(Rgba.class, ColorEditor::new);
        register(Gradient.Rgb.class, ColorEditor::new);
        register(ParameterBinding.class, BindingEditor::new);
    }

    /**
     * Registers an editor that edits a record as one value on one row, instead of by a row for each of its components.
     */
    public void register(Class<? extends Record> type, Function<PropertyItem, ValueEditor> editor) {
        byRecord.put(type, editor);
    }

    boolean editsWhole(ValueType type) {
        return type instanceof ValueType.Scalar
                || type instanceof ValueType.Choice
                || (type instanceof ValueType.Struct struct
                        && (struct.isTuple() || byRecord.containsKey(struct.type())));
    }

    /** Creates a row's editor; null for a row with nothing to edit on the row itself. */
    @Nullable
    ValueEditor editorFor(PropertyItem item) {
        InspectorRow row = item.row().get();
        MultiSelectionValue shown = row.shown();
        if (shown == null || !shown.isPresent()) {
            return null;
        } else if (row.kind() == InspectorRow.Kind.PREVIEW) {
            return new SpriteSheetPreview(item);
        } else if (row.isRange()) {
            return new RangeEditor(item, this);
        }
        return switch (shown.type()) {
            case ValueType.Scalar scalar ->
                switch (scalar) {
                    case NUMBER, COUNT -> new NumberEditor(item);
                    case FLAG -> new BooleanEditor(item);
                    case TEXT, SEED ->
                        LaunchGroupPicker.appliesTo(shown.first())
                                ? new LaunchGroupPicker(item)
                                : RigNamePicker.appliesTo(shown.first())
                                        ? new RigNamePicker(item)
                                        : new NameOrSeedEditor(item);
                    case OPAQUE -> null;
                };
            case ValueType.Choice _ -> new EnumEditor(item);
            case ValueType.Family _ -> row.kind() == InspectorRow.Kind.MODULE ? null : new ModuleTypePicker(item);
            case ValueType.ListOf _ -> new ListHeaderEditor(item);
            case ValueType.Reference(String list) when new AssetKey(list, 0).isFile() -> new AssetFilePicker(item);
            case ValueType.Reference _ -> row.asset() == null ? new AssetReferencePicker(item) : null;
            case ValueType.Struct struct
            when byRecord.containsKey(struct.type()) ->
                byRecord.get(struct.type()).apply(item);
            case ValueType.Struct struct -> struct.isTuple() ? new VectorEditor(item) : null;
            case ValueType.Maybe _ -> null;
        };
    }
}
