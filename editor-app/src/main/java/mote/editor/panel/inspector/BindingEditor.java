package mote.editor.panel.inspector;

import java.util.Arrays;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import mote.editor.model.edit.BindingEdits;
import mote.editor.model.edit.BindingLookup;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** Edits one binding of a property: its mode, whether it is remapped, and whether it is there at all. */
final class BindingEditor extends ValueEditor {
    private final DropDown mode = new DropDown(this::modes);
    private final Button remap = Widgets.styled(
            Widgets.button(Material2MZ.SHOW_CHART, "Remap the parameter with a curve", this::addRemap), "remap");
    private final HBox box;

    BindingEditor(PropertyItem item) {
        super(item);
        Button remove = Widgets.button(Material2AL.CLOSE, "Remove the binding", () -> remove(item));
        box = Widgets.styled(new HBox(mode, remap, Widgets.styled(remove, "remove")), "vector");
        mode.setPrefWidth(0);
        HBox.setHgrow(mode, Priority.ALWAYS);
    }

    /** Returns a binding as a term of a formula, such as "× intensity". */
    static String termOf(ParameterBinding binding) {
        String operator = switch (binding.mode()) {
            case REPLACE -> "= ";
            case MULTIPLY -> "× ";
            case ADD -> "+ ";
        };
        return operator + binding.parameter();
    }

    static void remove(PropertyItem item) {
        item.edit(
                "Unbind from " + ((ParameterBinding) item.values().value()).parameter(),
                item.values(),
                ProjectDraft::removeElement);
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        ParameterBinding binding = (ParameterBinding) values.value();
        MultiSelectionValue modes = values.child("mode").orElseThrow();
        mode.show(EnumEditor.labelOf(binding.mode()), modes.isMixed());
        mode.setDisable(BindingLookup.propertyOf(values.first())
                .filter(BindingLookup::canOnlyBeReplaced)
                .isPresent());
        Widgets.show(
                remap,
                propertyItem.row().get().children().isEmpty()
                        && propertyItem
                                        .context()
                                        .document()
                                        .project()
                                        .parameter(binding.parameter())
                                        .orElse(null)
                                instanceof Parameter.Amount);
    }

    private List<SearchItem> modes() {
        MultiSelectionValue modes = getValue().child("mode").orElseThrow();
        return Arrays.stream(ParameterBinding.Mode.values())
                .map(each -> SearchItem.of(
                                EnumEditor.labelOf(each),
                                () -> propertyItem.edit(
                                        "Change binding mode", modes, (draft, address) -> draft.set(address, each)))
                        .currentIf(each == modes.value()))
                .toList();
    }

    private void addRemap() {
        MultiSelectionValue curves = getValue().child("remap").orElseThrow();
        propertyItem.edit("Add remapping curve", getValue(), BindingEdits::addRemap);
        propertyItem.context().selection().focus().set(curves.first().address());
    }
}
