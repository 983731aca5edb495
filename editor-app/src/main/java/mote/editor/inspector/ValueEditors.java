package mote.editor.inspector;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import mote.curve.Gradient;
import mote.editor.edit.AssetKey;
import mote.schema.ValueType;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/** Which editor each type of value gets. */
public final class ValueEditors {
    private final Map<Class<?>, Function<Setting, ValueEditor>> byRecord = new HashMap<>();

    public ValueEditors() {
        register(Rgba.class, ColorEditor::new);
        register(Gradient.Rgb.class, ColorEditor::new);
    }

    /** Has a record edited as one value, on one row, instead of by a row for each of its parts. */
    public void register(Class<? extends Record> type, Function<Setting, ValueEditor> editor) {
        byRecord.put(type, editor);
    }

    boolean editsWhole(ValueType type) {
        return type instanceof ValueType.Scalar
                || type instanceof ValueType.Choice
                || (type instanceof ValueType.Struct struct
                        && (struct.isTuple() || byRecord.containsKey(struct.type())));
    }

    /** Null for a row with nothing to edit on the line itself. */
    @Nullable
    ValueEditor editorFor(Setting setting) {
        Row row = setting.row().get();
        Bundle shown = row.shown();
        if (shown == null || !shown.isPresent()) {
            return null;
        } else if (row.rank() == Row.Rank.PREVIEW) {
            return new SheetPreview(setting);
        }
        return switch (shown.type()) {
            case ValueType.Scalar scalar ->
                switch (scalar) {
                    case NUMBER, COUNT -> new NumberEditor(setting);
                    case FLAG -> new FlagEditor(setting);
                    case TEXT, SEED ->
                        GroupEditor.suits(shown.first()) ? new GroupEditor(setting) : new TextEditor(setting);
                    case OPAQUE -> null;
                };
            case ValueType.Choice _ -> new ChoiceEditor(setting);
            case ValueType.Family _ -> row.rank() == Row.Rank.MODULE ? null : new TypeEditor(setting);
            case ValueType.ListOf _ -> new ListEditor(setting);
            case ValueType.Reference(String list) when new AssetKey(list, 0).isFile() -> new FileEditor(setting);
            case ValueType.Reference _ -> row.asset() == null ? new ReferenceEditor(setting) : null;
            case ValueType.Struct struct
            when byRecord.containsKey(struct.type()) ->
                byRecord.get(struct.type()).apply(setting);
            case ValueType.Struct struct -> struct.isTuple() ? new VectorEditor(setting) : null;
            case ValueType.Maybe _ -> null;
        };
    }
}
