package mote.editor.panel.inspector;

import java.math.BigInteger;
import java.util.Objects;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** Edits a name, or a seed, which has more digits than a number field can hold. */
final class NameOrSeedEditor extends ValueEditor {
    private final TextField field = new TextField();
    private final HBox box = Widgets.styled(new HBox(field), "vector");
    private String shown = "";

    NameOrSeedEditor(PropertyItem item) {
        super(item);
        HBox.setHgrow(field, Priority.ALWAYS);
        field.setPrefWidth(0);
        field.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                field.setText(shown);
            }
            if (key.getCode() == KeyCode.ESCAPE || key.getCode() == KeyCode.ENTER) {
                // Move the focus out of the field, so that the next Undo is the document's.
                accept();
                box.requestFocus();
            }
        });
        field.focusedProperty().subscribe((_, _) -> accept());
        if (isSeed()) {
            box.getChildren()
                    .add(Widgets.button(
                            Material2OutlinedAL.CASINO,
                            "New random seed",
                            () -> item.edit(
                                    "New random seed",
                                    item.values(),
                                    (draft, seed) -> new AssetCreator(draft).reseed(seed))));
        }
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        String text = values.value() instanceof Long seed ? Long.toUnsignedString(seed) : (String) values.value();
        shown = values.isMixed() ? "" : text;
        field.setText(shown);
        field.setPromptText(values.isMixed() ? "— Mixed" : generatedName(values.first()));
    }

    private String generatedName(Node name) {
        Document document = propertyItem.context().document();
        return Objects.requireNonNull(name.parent()).value() instanceof Asset<?>
                ? AssetKey.containing(name.address(), document.project())
                        .map(document::titleOf)
                        .orElse("")
                : "";
    }

    private boolean isSeed() {
        return propertyItem.values().type() == ValueType.Scalar.SEED;
    }

    private void accept() {
        String typed = field.getText().strip();
        if (field.getText().equals(shown)) {
            return;
        } else if (!isSeed()) {
            propertyItem.setValue(typed);
        } else if (typed.matches("-?\\d{1,20}")) {
            propertyItem.setValue(new BigInteger(typed).longValue());
        }
        field.setText(shown);
    }
}
