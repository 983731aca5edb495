package mote.editor.panel.inspector;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.BindingEdits;
import mote.editor.model.edit.BindingLookup;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.control.Widgets;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Field;
import mote.model.parameter.ParameterBinder;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.spi.Rgba;
import mote.spi.Rotation;
import mote.spi.Vec3;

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

    private List<MenuItem> items() {
        Menu replace = submenu("Set by a parameter", ParameterBinding.Mode.REPLACE);
        return BindingLookup.canOnlyBeReplaced(value.first())
                ? List.of(replace)
                : List.of(
                        replace,
                        submenu("Multiplied by a parameter", ParameterBinding.Mode.MULTIPLY),
                        submenu("Offset by a parameter", ParameterBinding.Mode.ADD));
    }

    private Menu submenu(String title, ParameterBinding.Mode mode) {
        Menu menu = new Menu(title);
        for (Parameter parameter : project.parameters()) {
            if (ParameterBinder.isCompatible(parameter, value.first())) {
                menu.getItems().add(Widgets.item(parameter.name(), () -> bind(mode, _ -> parameter.name())));
            }
        }
        boolean isColor = value.value() instanceof Rgba || value.value() instanceof Gradient.Rgb;
        boolean isVector = value.value() instanceof Vec3 || value.value() instanceof Rotation;
        if (mode == ParameterBinding.Mode.MULTIPLY && isColor) {
            menu.getItems().add(newParameter("New colour parameter…", mode, Rgba.WHITE));
            menu.getItems().add(newParameter("New number parameter…", mode, 1f));
        } else {
            Object neutral = switch (mode) {
                case REPLACE -> value.value();
                case MULTIPLY -> 1f;
                case ADD -> isVector ? Vec3.ZERO : isColor ? new Rgba(0, 0, 0, 0) : (Object) 0f;
            };
            menu.getItems().add(newParameter("New parameter…", mode, neutral));
        }
        return menu;
    }

    /** The default is one that leaves the property as it is. */
    private MenuItem newParameter(String title, ParameterBinding.Mode mode, Object neutral) {
        String suggestion = item.getName().toLowerCase(Locale.ROOT);
        Consumer<String> add = name -> bind(mode, draft -> {
            String added = BindingEdits.addParameter(draft, name.isEmpty() ? suggestion : name, neutral);
            Field property = value.first().field();
            if (mode == ParameterBinding.Mode.REPLACE && property != null) {
                BindingEdits.copyRange(draft, property);
            }
            return added;
        });
        return Widgets.item(title, () -> item.context().prompts().askText("Parameter name", suggestion, "Add", add));
    }

    private void bind(ParameterBinding.Mode mode, Function<ProjectDraft, String> parameter) {
        item.folded().set(false);
        item.context().document().edit("Bind " + item.undoName() + " to a parameter", draft -> {
            String name = parameter.apply(draft);
            value.addresses().forEach(property -> BindingEdits.bind(draft, property, name, mode));
        });
    }
}
