package mote.editor.action.adjust;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import mote.base.json.JsonPath;
import mote.editor.context.EditorContext;
import mote.editor.model.document.EditInProgress;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.PromptOverlay;
import mote.editor.ui.control.Widgets;

/** The Effect menu's commands that adjust whole emitters. They ask for an amount, and preview the result live. */
public final class EmitterAdjustCommands {

    private final EditorContext context;

    public EmitterAdjustCommands(EditorContext context) {
        this.context = context;
        ObservableValue<Boolean> confetti = Bindings.createBooleanBinding(
                () -> !new EmitterAdjuster(
                                new ProjectDraft(
                                        context.document().schema(),
                                        context.document().project()),
                                targets())
                        .confettiEmitters()
                        .isEmpty(),
                context.selection().items(),
                context.document().history());
        context.commands()
                .add(
                        "Effect",
                        new Command(
                                        "Adjust colours…",
                                        () -> ask(
                                                "Adjust colours",
                                                (adjuster, amounts) ->
                                                        adjuster.adjustColors(amounts[0], amounts[1], amounts[2]),
                                                AmountRow.hue(),
                                                AmountRow.linearFactor("Saturation"),
                                                AmountRow.factor("Brightness")))
                                .keys("Shortcut+U"),
                        new Command(
                                "Scale size…",
                                () -> ask(
                                        "Scale size",
                                        (adjuster, amounts) -> adjuster.scale(amounts[0], 1),
                                        AmountRow.factor("Size"))),
                        new Command(
                                "Change speed…",
                                () -> ask(
                                        "Change speed",
                                        (adjuster, amounts) -> adjuster.scale(1, amounts[0]),
                                        AmountRow.factor("Speed"))),
                        new Command("Randomise seed", () -> reseed(confetti.getValue())).keys("Shortcut+R"),
                        new Command("Convert to the Mote dialect", this::convert)
                                .enabledWhen(confetti)
                                .shownWhen(context.document()
                                        .projectProperty()
                                        .map(DialectPropertyFilter::involvesConfetti)));
    }

    /** Asks for some amounts. It adjusts the whole effect unless several emitters are selected, since one always is. */
    private void ask(String name, BiConsumer<EmitterAdjuster, double[]> adjust, AmountRow... rows) {
        List<AssetKey> selected = targets();
        CheckBox onlySelected = new CheckBox("Only "
                + (selected.size() == 1
                        ? context.document().titleOf(selected.getFirst())
                        : "the " + selected.size() + " selected"));
        onlySelected.setMnemonicParsing(false);
        onlySelected.setSelected(selected.size() > 1);
        Widgets.show(onlySelected, !selected.equals(currentEffect()));
        EditInProgress gesture = context.document().begin(name);
        Runnable preview = () -> gesture.update(draft -> adjust.accept(
                new EmitterAdjuster(draft, onlySelected.isSelected() ? selected : currentEffect()),
                Arrays.stream(rows).mapToDouble(row -> row.amount().get()).toArray()));
        Arrays.stream(rows).forEach(row -> row.amount().subscribe(preview));
        onlySelected.selectedProperty().subscribe(preview);
        VBox form = Widgets.styled(new VBox(rows), "form");
        form.getChildren().add(onlySelected);
        context.prompts()
                .askAtBottom(
                        name,
                        form,
                        new PromptOverlay.Answer("Apply", gesture::commit),
                        new PromptOverlay.Answer("Cancel", gesture::cancel));
        rows[0].startTyping();
    }

    /**
     * A {@code confetti} launch has no seed of its own, so if one is among the targets the whole project is reseeded.
     */
    private void reseed(boolean everything) {
        List<AssetKey> targets = targets();
        context.document().edit("Randomise seed", draft -> {
            if (everything) {
                new AssetCreator(draft).reseed(JsonPath.parse("seed"));
            } else {
                new EmitterAdjuster(draft, targets).reseed();
            }
        });
    }

    private void convert() {
        List<AssetKey> targets = targets();
        context.document()
                .edit("Convert to the Mote dialect", draft -> new EmitterAdjuster(draft, targets).convertToMote());
        context.notice()
                .set("Converted. Timing is kept, modules with an equivalent are replaced, and random values are"
                        + " sampled anew.");
    }

    /** The selected emitters and effects, or if there are none the current effect. */
    private List<AssetKey> targets() {
        List<AssetKey> selected = context.selection().contents().stream()
                .filter(asset -> asset.isEmitter() || asset.isEffect())
                .toList();
        return selected.isEmpty() ? currentEffect() : selected;
    }

    private List<AssetKey> currentEffect() {
        return Stream.ofNullable(context.playback().effect().getValue())
                .map(AssetKey::effect)
                .toList();
    }
}
