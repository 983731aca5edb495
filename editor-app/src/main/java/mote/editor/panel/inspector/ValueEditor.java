package mote.editor.panel.inspector;

import javafx.scene.Node;
import org.controlsfx.property.editor.PropertyEditor;

/** The control on the right of a row. {@link #setValue} only shows; edits go through the {@link PropertyItem}. */
public abstract class ValueEditor implements PropertyEditor<MultiSelectionValue> {
    protected final PropertyItem propertyItem;

    protected ValueEditor(PropertyItem item) {
        this.propertyItem = item;
    }

    @Override
    public final MultiSelectionValue getValue() {
        return propertyItem.values();
    }

    /** Receives the row's label, for an editor whose value can be changed by dragging it. */
    public void attachLabel(Node label) {}

    /** Whether it shows its own unit, which otherwise follows the label. */
    public boolean showsUnit() {
        return false;
    }
}
