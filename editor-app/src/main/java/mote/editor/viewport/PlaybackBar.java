package mote.editor.viewport;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.playback.MarkerSounds;
import mote.editor.playback.PlaybackModel;
import mote.editor.playback.PlaybackStatus;
import mote.editor.playback.SystemSpeaker;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.NumberExpressionParser;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** The controls of the preview's playback, with the time and the particle count. */
final class PlaybackBar extends StackPane {
    private static final double[] SPEEDS = {0.05, 0.1, 0.25, 0.5, 1, 2, 4};

    PlaybackBar(EditorContext context) {
        PlaybackModel playback = context.playback();
        CommandRegistry commands = context.commands();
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
        Command motionPreview = Command.toggling("Motion preview", playback.motionPreview())
                .enabledWhen(playback.scenario().map(_ -> false).orElse(true));
        commands.add("Play", back, forward);
        PhaseButtons phases = new PhaseButtons(playback, commands);
        BooleanProperty muted = context.settings().flag("playback.muted", false);
        var _ = new MarkerSounds(context.document(), playback, muted, new SystemSpeaker());
        commands.add("Play", motionPreview, Command.toggling("Mute sounds", muted));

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
                                scenarioChooser(context.document(), playback),
                                motionPreview.button(Material2AL.ALL_INCLUSIVE),
                                phases),
                        Widgets.toolbar(new DetailChooser(playback), stats)));
    }

    /** It is shown only for a project that has scenarios. */
    private static DropDown scenarioChooser(Document document, PlaybackModel playback) {
        Function<@Nullable Integer, String> titleOf =
                id -> id == null ? "Effect alone" : document.titleOf(new AssetKey(AssetLibrary.SCENARIOS, id));
        DropDown dropDown = new DropDown(() -> Stream.<@Nullable Integer>concat(
                        Stream.of((Integer) null),
                        document.project().assets().scenarios().stream().map(Asset::id))
                .map(id -> SearchItem.of(titleOf.apply(id), () -> playback.showScenario(id))
                        .currentIf(Objects.equals(id, playback.scenario().getValue())))
                .toList());
        dropDown.setId("scenario");
        Widgets.tip(dropDown, () -> "What the preview plays.");
        Stream.of(document.projectProperty(), playback.scenario())
                .forEach(input -> input.subscribe(_ -> {
                    dropDown.show(titleOf.apply(playback.scenario().getValue()));
                    Widgets.show(
                            dropDown, !document.project().assets().scenarios().isEmpty());
                }));
        return dropDown;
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
