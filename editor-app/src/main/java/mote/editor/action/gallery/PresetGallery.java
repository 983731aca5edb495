package mote.editor.action.gallery;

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
import mote.editor.action.file.FileCommands;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.Widgets;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;

/**
 * The preset gallery. It holds the dock layout, and replaces it from when it is opened until the project changes or it
 * is dismissed.
 */
public final class PresetGallery extends StackPane {
    /** All tiles advance together at this interval, so that the window is painted no more often. */
    private static final Duration FRAME_INTERVAL = Duration.millis(50);

    private final EditorContext context;
    private final FileCommands fileCommands;
    private final Node dockLayout;
    private final PresetActions actions;
    private final TileLoader tileLoader;
    private @Nullable OpenState openState;

    /** The state of the open gallery, and what to restore when it closes. */
    private record OpenState(
            PresetGrid presetGrid,
            List<PresetTile> builtIn,
            Timeline clock,
            boolean wasPlaying,
            @Nullable Node focused) {}

    public PresetGallery(EditorContext context, FileCommands fileCommands, Node dockLayout) {
        super(dockLayout);
        this.context = context;
        this.fileCommands = fileCommands;
        this.dockLayout = dockLayout;
        UserPresetStore store = new UserPresetStore(
                context.services(), context.settings().folder().resolve("presets"));
        actions = new PresetActions(context, fileCommands, store);
        tileLoader = new TileLoader(context.tasks(), store);
        context.document().projectProperty().subscribe((_, _) -> close());
        context.document().whenOpened(this::close);
        context.commands()
                .add(
                        "File",
                        new Command("Gallery", this::open).keys("Shortcut+Shift+O"),
                        new Command("Save as a preset…", () -> actions.askToSave(this::refresh)));
        context.commands()
                .add(
                        "Effect/Add a preset",
                        PresetEntry.builtIn().stream()
                                .map(preset -> new Command(preset.title(), () -> actions.add(preset)))
                                .toArray(Command[]::new));
    }

    public void open() {
        if (openState != null) {
            return;
        }
        Button back = new Button(
                "Back to " + context.document().location().getValue().title(), new FontIcon(Material2AL.CLOSE));
        back.setMnemonicParsing(false);
        back.setOnAction(_ -> close());
        PresetGrid presetGrid = new PresetGrid(actions::start, Widgets.styled(back, "tool"));
        BorderPane page = Widgets.styled(
                new BorderPane(presetGrid, null, null, null, new GallerySidebar(fileCommands)), "gallery");
        page.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                key.consume();
                close();
            }
        });
        BooleanProperty playing = context.playback().playing();
        OpenState opened = new OpenState(
                presetGrid,
                PresetEntry.builtIn().stream().map(this::tile).toList(),
                clockFor(presetGrid),
                playing.get(),
                getScene().getFocusOwner());
        openState = opened;
        playing.set(false);
        // A dock layout that was only hidden would still be styled and laid out, which is much of the startup time.
        getChildren().setAll(page);
        presetGrid.setTiles(opened.builtIn());
        presetGrid.startSearch();
        opened.clock().play();
        refresh();
    }

    public void close() {
        OpenState ended = openState;
        if (ended == null) {
            return;
        }
        openState = null;
        tileLoader.stop();
        ended.clock().stop();
        getChildren().setAll(dockLayout);
        Objects.requireNonNullElse(ended.focused(), dockLayout).requestFocus();
        if (ended.wasPlaying()) {
            context.playback().playing().set(true);
        }
    }

    private void refresh() {
        OpenState current = openState;
        if (current != null) {
            tileLoader.start(
                    own -> {
                        List<PresetTile> tiles = Stream.concat(own.stream().map(this::tile), current.builtIn().stream())
                                .toList();
                        current.presetGrid().setTiles(tiles);
                        return tiles;
                    },
                    failure ->
                            context.notice().set("Cannot list your own presets: " + BackgroundTasks.describe(failure)));
        }
    }

    private PresetTile tile(PresetEntry preset) {
        List<Button> tools = new ArrayList<>();
        if (preset instanceof PresetEntry.UserPreset own) {
            tools.add(Widgets.styled(
                    Widgets.button(
                            Material2AL.DELETE_OUTLINE,
                            "Remove this preset",
                            () -> actions.askToRemove(own, this::refresh)),
                    "remove"));
        }
        tools.add(Widgets.styled(
                Widgets.button(Material2AL.ADD, "Add to the open project", () -> actions.add(preset)), "add"));
        return new PresetTile(preset, () -> actions.start(preset), tools);
    }

    private static Timeline clockFor(PresetGrid presetGrid) {
        long start = System.nanoTime();
        Timeline clock =
                new Timeline(new KeyFrame(FRAME_INTERVAL, _ -> presetGrid.showAt((System.nanoTime() - start) / 1e9)));
        clock.setCycleCount(Animation.INDEFINITE);
        return clock;
    }
}
