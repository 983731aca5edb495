package mote.editor.panel.graph;

import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import mote.base.json.JsonPath;
import mote.editor.panel.inspector.MultiSelectionValue;
import mote.editor.panel.inspector.PropertyItem;
import mote.editor.panel.inspector.ValueEditor;
import mote.model.material.MaterialGraph;

/** A material's graph in the inspector: a button that opens it. */
public final class MaterialGraphRow extends ValueEditor {
    private final Button button = new Button();

    public MaterialGraphRow(PropertyItem item, Consumer<JsonPath> open) {
        super(item);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(_ -> open.accept(getValue().first().address()));
    }

    @Override
    public Region getEditor() {
        return button;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        int nodes = ((MaterialGraph) values.value()).nodes().size();
        button.setText("Edit " + nodes + (nodes == 1 ? " node" : " nodes"));
    }
}
