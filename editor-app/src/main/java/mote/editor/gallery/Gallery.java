package mote.editor.gallery;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import mote.editor.command.Command;
import mote.editor.control.Widgets;
import mote.editor.file.Filing;
import mote.editor.studio.Chores;
import mote.editor.studio.Studio;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;

/** Holds the workspace, and takes its place from when it is opened until the project changes or it is dismissed. */
public final class Gallery extends StackPane {
    /** All tiles turn on one beat, so that the window is painted no more often than this. */
    private static final Duration BEAT = Duration.millis(50);

    private final Studio studio;
    private final Filing filing;
    private final Node workspace;
    private final PresetActions actions;
    private final Curator curator;
    private @Nullable Visit visit;

    /** What there is only while it is open, and what it interrupted. */
    private record Visit(
            Wall wall,
            List<Tile> builtIn,
            Timeline clock,
            boolean wasPlaying,
            @Nullable Node focused) {}

    public Gallery(Studio studio, Filing filing, Node workspace) {
        super(workspace);
        this.studio = studio;
        this.filing = filing;
        this.workspace = workspace;
        Shelf shelf = new Shelf(studio.host(), studio.settings().folder().resolve("presets"));
        actions = new PresetActions(studio, filing, shelf);
        curator = new Curator(studio.chores(), shelf);
        studio.document().projectProperty().subscribe((_, _) -> close());
        studio.document().whenOpened(this::close);
        studio.commands()
                .add(
                        "File",
                        new Command("Gallery", this::open).keys("Shortcut+Shift+O"),
                        new Command("Save as a preset…", () -> actions.askToSave(this::refresh)));
        studio.commands()
                .add(
                        "Effect/Add a preset",
                        Preset.builtIn().stream()
                                .map(preset -> new Command(preset.title(), () -> actions.add(preset)))
                                .toArray(Command[]::new));
    }

    public void open() {
        if (visit != null) {
            return;
        }
        Button back =
                new Button("Back to " + studio.document().origin().getValue().title(), new FontIcon(Material2AL.CLOSE));
        back.setMnemonicParsing(false);
        back.setOnAction(_ -> close());
        Wall wall = new Wall(actions::start, Widgets.styled(back, "tool"));
        BorderPane page = Widgets.styled(new BorderPane(wall, null, null, null, new Sidebar(filing)), "gallery");
        page.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                key.consume();
                close();
            }
        });
        BooleanProperty playing = studio.transport().playing();
        Visit opened = new Visit(
                wall,
                Preset.builtIn().stream().map(this::tile).toList(),
                clockFor(wall),
                playing.get(),
                getScene().getFocusOwner());
        visit = opened;
        playing.set(false);
        // A workspace that was only hidden would still be styled and laid out, which is much of the editor's start.
        getChildren().setAll(page);
        wall.hang(opened.builtIn());
        wall.startSearch();
        opened.clock().play();
        refresh();
    }

    public void close() {
        Visit ended = visit;
        if (ended == null) {
            return;
        }
        visit = null;
        curator.stop();
        ended.clock().stop();
        getChildren().setAll(workspace);
        Objects.requireNonNullElse(ended.focused(), workspace).requestFocus();
        if (ended.wasPlaying()) {
            studio.transport().playing().set(true);
        }
    }

    private void refresh() {
        Visit current = visit;
        if (current != null) {
            curator.start(
                    own -> {
                        List<Tile> tiles = Stream.concat(own.stream().map(this::tile), current.builtIn().stream())
                                .toList();
                        current.wall().hang(tiles);
                        return tiles;
                    },
                    failure -> studio.notice().set("Cannot list your own presets: " + Chores.explain(failure)));
        }
    }

    private Tile tile(Preset preset) {
        List<Button> tools = new ArrayList<>();
        if (preset instanceof Preset.Own own) {
            tools.add(Widgets.styled(
                    Widgets.button(
                            Material2AL.DELETE_OUTLINE,
                            "Remove this preset",
                            () -> actions.askToRemove(own, this::refresh)),
                    "remove"));
        }
        tools.add(Widgets.styled(
                Widgets.button(Material2AL.ADD, "Add to the open project", () -> actions.add(preset)), "add"));
        return new Tile(preset, () -> actions.start(preset), tools);
    }

    private static Timeline clockFor(Wall wall) {
        long start = System.nanoTime();
        Timeline clock = new Timeline(new KeyFrame(BEAT, _ -> wall.showAt((System.nanoTime() - start) / 1e9)));
        clock.setCycleCount(Animation.INDEFINITE);
        return clock;
    }
}
