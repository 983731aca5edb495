package mote.editor.viewport;

import java.util.Arrays;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import mote.editor.playback.PlaybackModel;
import mote.editor.playback.PlaybackStatus;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.NumberExpressionParser;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** The controls of the preview's playback, with the time and the particle count. */
final class PlaybackBar extends StackPane {
    private static final double[] SPEEDS = {0.05, 0.1, 0.25, 0.5, 1, 2, 4};

    PlaybackBar(PlaybackModel playback, CommandRegistry commands) {
        getStyleClass().add("playback-bar");
        BooleanProperty playing = playback.playing();
        Command play = new Command("Play or pause", () -> playing.set(!playing.get()))
                .titled(playing.map(on -> on ? "Pause" : "Play"))
                .keys("Space");
        Command restart = new Command("Restart", playback::restart).keys("Shift+Space");
        Command back =
                new Command("Step back", () -> playback.step(-1)).keys("Comma").repeating();
        Command forward = new Command("Step forward", () -> playback.step(1))
                .keys("Period")
                .repeating();
        commands.add("Play", play, restart);
        Command motionPreview = Command.toggling("Motion preview", playback.motionPreview());
        commands.add("Play", back, forward);
        PhaseButtons phases = new PhaseButtons(playback, commands);
        commands.add("Play", motionPreview);

        ButtonBase playButton = play.button(Material2MZ.PAUSE);
        playButton.setId("play");
        playing.subscribe(on -> playButton.setGraphic(new FontIcon(on ? Material2MZ.PAUSE : Material2MZ.PLAY_ARROW)));
        Label time = Widgets.label("", "clock");
        time.textProperty().bind(playback.time().asString(Locale.ROOT, "%.2f s"));
        Label stats = Widgets.label("", "muted", "stats");
        stats.textProperty().bind(playback.status().map(PlaybackBar::describe));
        getChildren()
                .add(new PanelToolbar(
                        Widgets.toolbar(
                                restart.button(Material2MZ.SKIP_PREVIOUS),
                                back.button(Material2AL.CHEVRON_LEFT),
                                playButton,
                                forward.button(Material2AL.CHEVRON_RIGHT),
                                time,
                                speedChooser(playback.speed()),
                                motionPreview.button(Material2AL.ALL_INCLUSIVE),
                                phases),
                        Widgets.toolbar(new DetailChooser(playback), stats)));
    }

    private static DropDown speedChooser(DoubleProperty speed) {
        DropDown dropDown = new DropDown(() -> Arrays.stream(SPEEDS)
                .mapToObj(each ->
                        SearchItem.of(formatSpeed(each), () -> speed.set(each)).currentIf(each == speed.get()))
                .toList());
        dropDown.setId("speed");
        speed.subscribe(now -> dropDown.show(formatSpeed(now.doubleValue())));
        Widgets.tip(dropDown, () -> "How fast the preview plays. The effect is not changed.");
        return dropDown;
    }

    private static String formatSpeed(double speed) {
        return NumberExpressionParser.print(speed, 3) + "× speed";
    }

    private static String describe(PlaybackStatus status) {
        int count = status.particleCount();
        return status.catchingUp()
                ? "Simulating up to the playhead…"
                : String.format(
                        Locale.ROOT,
                        "%,d %s  ·  %.2f ms per step",
                        count,
                        count == 1 ? "particle" : "particles",
                        status.stepMillis());
    }
}
