package mote.editor.panel.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.BindingEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.control.Widgets;
import mote.model.parameter.ParameterBinder;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.spi.Rgba;

/** The part of a row's menu that binds its value to a parameter. */
final class ParameterBindingMenu {
    private final PropertyItem item;
    private final MultiSelectionValue value;
    private final Project project;

    private ParameterBindingMenu(PropertyItem item, MultiSelectionValue value) {
        this.item = item;
        this.value = value;
        project = item.context().document().project();
    }

    /** The menu items; empty for a value that cannot be bound. */
    static List<MenuItem> of(PropertyItem item) {
        MultiSelectionValue value = item.row().get().value();
        boolean possible = value != null
                && item.dialects().mote()
                && ParameterBinder.isBindable(value.first())
                && AssetKey.containing(
                                value.first().address(),
                                item.context().document().project())
                        .isPresent();
        return value != null && possible ? new ParameterBindingMenu(item, value).items() : List.of();
    }

    static Optional<ParameterBinding> bindingOf(PropertyItem item) {
        return Optional.ofNullable(item.row().get().value())
                .flatMap(value -> BindingEdits.bindingOf(
                        value.first(), item.context().document().project()));
    }

    private List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>();
        items.add(submenu("Set by a parameter", ParameterBinding.Mode.REPLACE));
        items.add(submenu("Multiplied by a parameter", ParameterBinding.Mode.MULTIPLY));
        bindingOf(item)
                .ifPresent(binding -> items.add(Widgets.item(
                        "Unbind from " + binding.parameter(),
                        () -> item.edit("Unbind from " + binding.parameter(), value, BindingEdits::unbind))));
        return items;
    }

    private Menu submenu(String title, ParameterBinding.Mode mode) {
        Menu menu = new Menu(title);
        for (Parameter parameter : project.parameters()) {
            if (ParameterBinder.isCompatible(parameter, value.first())) {
                menu.getItems().add(Widgets.item(parameter.name(), () -> bind(mode, _ -> parameter.name())));
            }
        }
        String suggestion = item.getName().toLowerCase(Locale.ROOT);
        Object neutral =
                mode == ParameterBinding.Mode.REPLACE ? value.value() : value.value() instanceof Rgba ? Rgba.WHITE : 1f;
        menu.getItems()
                .add(Widgets.item(
                        "New parameter…",
                        () -> item.context()
                                .prompts()
                                .askText(
                                        "Parameter name",
                                        suggestion,
                                        "Add",
                                        name -> bind(
                                                mode,
                                                draft -> BindingEdits.addParameter(
                                                        draft, name.isEmpty() ? suggestion : name, neutral)))));
        return menu;
    }

    private void bind(ParameterBinding.Mode mode, Function<ProjectDraft, String> parameter) {
        item.context().document().edit("Bind " + item.undoName() + " to a parameter", draft -> {
            String name = parameter.apply(draft);
            value.addresses().forEach(property -> BindingEdits.bind(draft, property, name, mode));
        });
    }
}
