package mote.editor.retouch;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import mote.editor.command.Command;
import mote.editor.control.Change;
import mote.editor.control.NumberField;
import mote.editor.control.Prompts;
import mote.editor.control.Quantity;
import mote.editor.control.Widgets;
import mote.editor.document.Gesture;
import mote.editor.edit.Additions;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.studio.Studio;
import mote.json.Address;

/** Asks how much, and shows the result while the designer decides. */
public final class RetouchCommands {
    private static final Quantity FACTOR = Quantity.of("×").within(0.01, 100);

    private final Studio studio;

    public RetouchCommands(Studio studio) {
        this.studio = studio;
        ObservableValue<Boolean> confetti = Bindings.createBooleanBinding(
                () -> !new Retouch(
                                new Draft(
                                        studio.document().schema(),
                                        studio.document().project()),
                                subjects())
                        .confettiEmitters()
                        .isEmpty(),
                studio.selection().picks(),
                studio.document().history());
        studio.commands()
                .add(
                        "Effect",
                        new Command(
                                        "Shift hue…",
                                        () -> ask(
                                                "Shift hue",
                                                Quantity.of("°").within(-360, 360),
                                                false,
                                                Retouch::shiftHue))
                                .keys("Shortcut+U"),
                        new Command(
                                "Scale size…",
                                () -> ask("Scale size", FACTOR, true, (retouch, factor) -> retouch.scale(factor, 1))),
                        new Command(
                                "Change speed…",
                                () -> ask("Change speed", FACTOR, true, (retouch, factor) -> retouch.scale(1, factor))),
                        new Command("Re-roll", () -> reroll(confetti.getValue())).keys("Shortcut+R"),
                        new Command("Convert to the Mote dialect", this::convert).when(confetti));
    }

    /** A factor's slider runs from a quarter to four times, evenly in ratio. */
    private void ask(String name, Quantity quantity, boolean factor, BiConsumer<Retouch, Double> retouch) {
        List<AssetKey> subjects = subjects();
        Gesture gesture = studio.document().begin(name);
        DoubleProperty amount = new SimpleDoubleProperty(factor ? 1 : 0);
        NumberField field = new NumberField(quantity, () -> Change.of(amount::get, amount::set));
        Slider slider = factor ? new Slider(-2, 2, 0) : new Slider(-180, 180, 0);
        amount.subscribe(now -> {
            field.show(now.doubleValue());
            if (!slider.isPressed()) {
                slider.setValue(factor ? Math.log(now.doubleValue()) / Math.log(2) : now.doubleValue());
            }
            gesture.update(draft -> retouch.accept(new Retouch(draft, subjects), now.doubleValue()));
        });
        slider.valueProperty().subscribe((_, place) -> {
            if (slider.isPressed()) {
                amount.set(
                        factor
                                ? Math.rint(100 * Math.pow(2, place.doubleValue())) / 100
                                : Math.rint(place.doubleValue()));
            }
        });
        slider.setFocusTraversable(false);
        HBox.setHgrow(slider, Priority.ALWAYS);
        field.setPrefWidth(80);
        String whom =
                subjects.size() == 1 ? studio.document().titleOf(subjects.getFirst()) : subjects.size() + " items";
        studio.prompts()
                .askAside(
                        name + " of " + whom,
                        Widgets.styled(new HBox(slider, field), "form-line"),
                        new Prompts.Answer("Apply", gesture::commit),
                        new Prompts.Answer("Cancel", gesture::cancel));
        field.startTyping();
    }

    /**
     * A {@code confetti} launch has no seed of its own, so with one among the subjects the whole project is re-rolled.
     */
    private void reroll(boolean everything) {
        List<AssetKey> subjects = subjects();
        studio.document().edit("Re-roll", draft -> {
            if (everything) {
                new Additions(draft).reseed(Address.parse("seed"));
            } else {
                new Retouch(draft, subjects).reroll();
            }
        });
    }

    private void convert() {
        List<AssetKey> subjects = subjects();
        studio.document().edit("Convert to the Mote dialect", draft -> new Retouch(draft, subjects).convertToMote());
        studio.notice()
                .set("Converted. Timing is kept, modules with an equivalent are replaced, and random values are"
                        + " rolled anew.");
    }

    /** The selected emitters and effects; failing any, the effect on show. */
    private List<AssetKey> subjects() {
        List<AssetKey> picked = studio.selection().contents().stream()
                .filter(asset -> asset.isEmitter() || asset.isEffect())
                .toList();
        return picked.isEmpty()
                ? Stream.ofNullable(studio.transport().effect().getValue())
                        .map(AssetKey::effect)
                        .toList()
                : picked;
    }
}
