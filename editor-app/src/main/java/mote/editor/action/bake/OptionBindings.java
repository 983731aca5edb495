package mote.editor.action.bake;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mote.bake.options.OptionValues;

/** How each of the command line's options is read from its row of a {@link BakeForm}, and shown in it. */
final class OptionBindings {
    private final Map<String, Binding> bindings = new LinkedHashMap<>();

    /** Loaded options may say more than the rows can. Each holds until its row differs from how it showed them. */
    private OptionValues loaded = OptionValues.NONE;

    private OptionValues loadedAsShown = OptionValues.NONE;

    private record Binding(BooleanSupplier applies, Supplier<String> value, Consumer<String> show) {}

    /** An empty value leaves the option out, as does a row that does not apply. */
    void add(String option, BooleanSupplier applies, Supplier<String> value, Consumer<String> show) {
        bindings.put(option, new Binding(applies, value, show));
    }

    /** Shows options in their rows, and leaves the other rows as they are. */
    void show(OptionValues options) {
        bindings.forEach((name, binding) ->
                options.first(name).ifPresent(_ -> binding.show.accept(String.join(",", options.all(name)))));
    }

    /** Takes the options that the rows now stand for. */
    void setLoaded(OptionValues options) {
        loaded = options;
        loadedAsShown = shownOptions();
    }

    void forgetLoaded() {
        loaded = OptionValues.NONE;
        loadedAsShown = OptionValues.NONE;
    }

    OptionValues options() {
        OptionValues shown = shownOptions();
        OptionValues options = loaded;
        for (String name : bindings.keySet()) {
            options = shown.all(name).equals(loadedAsShown.all(name)) ? options : options.with(name, shown.all(name));
        }
        return options;
    }

    private OptionValues shownOptions() {
        OptionValues options = OptionValues.NONE;
        for (Map.Entry<String, Binding> entry : bindings.entrySet()) {
            Binding binding = entry.getValue();
            String value = binding.applies.getAsBoolean() ? binding.value.get() : "";
            options = value.isEmpty() ? options : options.with(entry.getKey(), value);
        }
        return options;
    }
}
