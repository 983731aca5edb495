package mote.editor.inspector;

import java.math.BigInteger;
import java.util.Objects;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import mote.editor.control.Widgets;
import mote.editor.document.Document;
import mote.editor.edit.Additions;
import mote.editor.edit.AssetKey;
import mote.project.Asset;
import mote.schema.Node;
import mote.schema.ValueType;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** Edits a name, or a seed, which has more digits than a number field can hold. */
final class TextEditor extends ValueEditor {
    private final TextField field = new TextField();
    private final HBox box = Widgets.styled(new HBox(field), "vector");
    private String shown = "";

    TextEditor(Setting setting) {
        super(setting);
        HBox.setHgrow(field, Priority.ALWAYS);
        field.setPrefWidth(0);
        field.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                field.setText(shown);
            }
            if (key.getCode() == KeyCode.ESCAPE || key.getCode() == KeyCode.ENTER) {
                // Out of the field, so that the next Undo is the document's.
                accept();
                box.requestFocus();
            }
        });
        field.focusedProperty().subscribe((_, _) -> accept());
        if (isSeed()) {
            box.getChildren()
                    .add(Widgets.button(
                            Material2OutlinedAL.CASINO,
                            "Roll a new seed",
                            () -> setting.edit(
                                    "Roll a new seed",
                                    setting.values(),
                                    (draft, seed) -> new Additions(draft).reseed(seed))));
        }
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(Bundle values) {
        String text = values.value() instanceof Long seed ? Long.toUnsignedString(seed) : (String) values.value();
        shown = values.isMixed() ? "" : text;
        field.setText(shown);
        field.setPromptText(values.isMixed() ? "— Mixed" : madeUpName(values.first()));
    }

    private String madeUpName(Node name) {
        Document document = setting.studio().document();
        return Objects.requireNonNull(name.parent()).value() instanceof Asset<?>
                ? AssetKey.around(name.address(), document.project())
                        .map(document::titleOf)
                        .orElse("")
                : "";
    }

    private boolean isSeed() {
        return setting.values().type() == ValueType.Scalar.SEED;
    }

    private void accept() {
        String typed = field.getText().strip();
        if (field.getText().equals(shown)) {
            return;
        } else if (!isSeed()) {
            setting.setValue(typed);
        } else if (typed.matches("-?\\d{1,20}")) {
            setting.setValue(new BigInteger(typed).longValue());
        }
        field.setText(shown);
    }
}
