package mote.editor.action.adjust;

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
import mote.base.json.JsonPath;
import mote.editor.context.EditorContext;
import mote.editor.model.document.EditInProgress;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.PromptOverlay;
import mote.editor.ui.control.ValueEditSession;
import mote.editor.ui.control.Widgets;

/** The Effect menu's commands that adjust whole emitters. They ask for an amount, and preview the result live. */
public final class EmitterAdjustCommands {
    private static final NumberFieldSpec FACTOR = NumberFieldSpec.of("×").within(0.01, 100);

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
                                        "Shift hue…",
                                        () -> ask(
                                                "Shift hue",
                                                NumberFieldSpec.of("°").within(-360, 360),
                                                false,
                                                EmitterAdjuster::shiftHue))
                                .keys("Shortcut+U"),
                        new Command(
                                "Scale size…",
                                () -> ask("Scale size", FACTOR, true, (adjuster, factor) -> adjuster.scale(factor, 1))),
                        new Command(
                                "Change speed…",
                                () -> ask(
                                        "Change speed",
                                        FACTOR,
                                        true,
                                        (emitterAdjuster, factor) -> emitterAdjuster.scale(1, factor))),
                        new Command("Randomise seed", () -> reseed(confetti.getValue())).keys("Shortcut+R"),
                        new Command("Convert to the Mote dialect", this::convert)
                                .enabledWhen(confetti)
                                .shownWhen(context.document()
                                        .projectProperty()
                                        .map(DialectPropertyFilter::involvesConfetti)));
    }

    /** Asks for an amount. A factor's slider is logarithmic, from a quarter to four times. */
    private void ask(String name, NumberFieldSpec spec, boolean factor, BiConsumer<EmitterAdjuster, Double> adjuster) {
        List<AssetKey> targets = targets();
        EditInProgress gesture = context.document().begin(name);
        DoubleProperty amount = new SimpleDoubleProperty(factor ? 1 : 0);
        NumberField field = new NumberField(spec, () -> ValueEditSession.of(amount::get, amount::set));
        Slider slider = factor ? new Slider(-2, 2, 0) : new Slider(-180, 180, 0);
        amount.subscribe(now -> {
            field.show(now.doubleValue());
            if (!slider.isPressed()) {
                slider.setValue(factor ? Math.log(now.doubleValue()) / Math.log(2) : now.doubleValue());
            }
            gesture.update(draft -> adjuster.accept(new EmitterAdjuster(draft, targets), now.doubleValue()));
        });
        slider.valueProperty().subscribe((_, position) -> {
            if (slider.isPressed()) {
                amount.set(
                        factor
                                ? Math.rint(100 * Math.pow(2, position.doubleValue())) / 100
                                : Math.rint(position.doubleValue()));
            }
        });
        slider.setFocusTraversable(false);
        HBox.setHgrow(slider, Priority.ALWAYS);
        field.setPrefWidth(80);
        String targetName =
                targets.size() == 1 ? context.document().titleOf(targets.getFirst()) : targets.size() + " items";
        context.prompts()
                .askAtBottom(
                        name + " of " + targetName,
                        Widgets.styled(new HBox(slider, field), "form-line"),
                        new PromptOverlay.Answer("Apply", gesture::commit),
                        new PromptOverlay.Answer("Cancel", gesture::cancel));
        field.startTyping();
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
        return selected.isEmpty()
                ? Stream.ofNullable(context.playback().effect().getValue())
                        .map(AssetKey::effect)
                        .toList()
                : selected;
    }
}
