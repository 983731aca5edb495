package mote.editor.inspector;

import javafx.scene.Node;
import org.controlsfx.property.editor.PropertyEditor;

/** The control on the right of a row. {@link #setValue} only shows; edits go through the {@link Setting}. */
public abstract class ValueEditor implements PropertyEditor<Bundle> {
    protected final Setting setting;

    protected ValueEditor(Setting setting) {
        this.setting = setting;
    }

    @Override
    public final Bundle getValue() {
        return setting.values();
    }

    /** Offers the row's label, for an editor that can be worked by dragging it. */
    public void adopt(Node label) {}

    /** Whether it shows its own unit, which otherwise follows the label. */
    public boolean showsUnit() {
        return false;
    }
}
