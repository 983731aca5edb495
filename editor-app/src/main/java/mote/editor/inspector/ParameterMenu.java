package mote.editor.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import mote.editor.control.Widgets;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.Following;
import mote.parameter.Bindings;
import mote.project.Binding;
import mote.project.Parameter;
import mote.project.Project;
import mote.spi.Rgba;

/** The part of a row's menu that ties its value to a parameter. */
final class ParameterMenu {
    private final Setting setting;
    private final Bundle value;
    private final Project project;

    private ParameterMenu(Setting setting, Bundle value) {
        this.setting = setting;
        this.value = value;
        project = setting.studio().document().project();
    }

    /** Empty for a value that cannot follow a parameter. */
    static List<MenuItem> of(Setting setting) {
        Bundle value = setting.row().get().value();
        boolean possible = value != null
                && setting.dialects().mote()
                && Bindings.isBindable(value.first())
                && AssetKey.around(
                                value.first().address(),
                                setting.studio().document().project())
                        .isPresent();
        return value != null && possible ? new ParameterMenu(setting, value).items() : List.of();
    }

    static Optional<Binding> bindingOf(Setting setting) {
        return Optional.ofNullable(setting.row().get().value())
                .flatMap(value -> Following.bindingOf(
                        value.first(), setting.studio().document().project()));
    }

    private List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>();
        items.add(submenu("Set by a parameter", Binding.Mode.REPLACE));
        items.add(submenu("Multiplied by a parameter", Binding.Mode.MULTIPLY));
        bindingOf(setting)
                .ifPresent(binding -> items.add(Widgets.item(
                        "Stop following " + binding.parameter(),
                        () -> setting.edit("Stop following " + binding.parameter(), value, Following::unbind))));
        return items;
    }

    private Menu submenu(String title, Binding.Mode mode) {
        Menu menu = new Menu(title);
        for (Parameter parameter : project.parameters()) {
            if (Bindings.suits(parameter, value.first())) {
                menu.getItems().add(Widgets.item(parameter.name(), () -> bind(mode, _ -> parameter.name())));
            }
        }
        String suggestion = setting.getName().toLowerCase(Locale.ROOT);
        Object neutral = mode == Binding.Mode.REPLACE ? value.value() : value.value() instanceof Rgba ? Rgba.WHITE : 1f;
        menu.getItems()
                .add(Widgets.item(
                        "New parameter…",
                        () -> setting.studio()
                                .prompts()
                                .askText(
                                        "What will the game call it?",
                                        suggestion,
                                        "Add",
                                        name -> bind(
                                                mode,
                                                draft -> Following.addParameter(
                                                        draft, name.isEmpty() ? suggestion : name, neutral)))));
        return menu;
    }

    private void bind(Binding.Mode mode, Function<Draft, String> parameter) {
        setting.studio().document().edit("Tie " + setting.subject() + " to a parameter", draft -> {
            String name = parameter.apply(draft);
            value.addresses().forEach(property -> Following.bind(draft, property, name, mode));
        });
    }
}
