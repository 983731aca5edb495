package mote.editor.viewport;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.HBox;
import mote.app.EventSchedule;
import mote.base.json.JsonWriter;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.Widgets;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** The buttons that stop and trigger the effect at the playhead. */
final class PhaseButtons extends HBox {
    private final PlaybackModel playback;
    private final HBox triggers = Widgets.toolbar();

    PhaseButtons(PlaybackModel playback, CommandRegistry commands) {
        this.playback = playback;
        getStyleClass().addAll("tools", "phase-buttons");
        ObservableValue<Boolean> hasEvents =
                playback.events().schedule().map(schedule -> !schedule.events().isEmpty());
        // A scenario has its own stops and triggers.
        ObservableValue<Boolean> isAlone = playback.scenario().map(_ -> false).orElse(true);
        isAlone.subscribe(alone -> Widgets.show(this, alone));
        ObservableValue<List<String>> names =
                playback.status().map(status -> status.instance().triggers());
        Command stop = new Command("Stop the effect at the playhead", playback::stopEffect)
                .keys("X")
                .enabledWhen(isAlone);
        Command trigger = new Command(
                        "Fire the first trigger at the playhead",
                        () -> playback.trigger(names.getValue().getFirst()))
                .keys("T")
                .enabledWhen(isAlone.flatMap(alone -> names.map(all -> alone && !all.isEmpty())));
        Command clear = new Command(
                        "Clear the stop and triggers", () -> playback.events().set(EventSchedule.NONE))
                .keys("Shift+X")
                .enabledWhen(hasEvents);
        commands.add("Play", stop, trigger, clear);

        ButtonBase stopButton = stop.button(Material2MZ.STOP);
        stopButton.setId("stop-effect");
        stopButton.setText("Stop");
        stopButton.setMinWidth(USE_PREF_SIZE);
        ButtonBase clearButton = clear.button(Material2AL.CLEAR);
        clearButton.setId("clear-events");
        hasEvents.subscribe(clearButton::setVisible);
        names.subscribe(all -> triggers.getChildren()
                .setAll(all.stream().map(this::triggerButton).toList()));
        getChildren().addAll(stopButton, triggers, clearButton);
    }

    private Button triggerButton(String name) {
        Button button = Widgets.button(
                Material2AL.FLASH_ON,
                "Fire the trigger " + JsonWriter.quote(name) + " at the playhead",
                () -> playback.trigger(name));
        button.setMnemonicParsing(false);
        button.setText(name);
        return Widgets.styled(button, "trigger");
    }
}
