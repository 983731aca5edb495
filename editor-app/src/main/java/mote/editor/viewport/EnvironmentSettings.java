package mote.editor.viewport;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.context.LibraryActions;
import mote.editor.model.settings.EditorSettings;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.ColorPanel;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.HdrColor;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.ValueEditSession;
import mote.editor.ui.control.Widgets;
import mote.gl.render.ViewBackground;
import mote.model.asset.RgbaImage;
import mote.spi.Rgba;
import mote.stage.StageLighting;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** The viewport's background and viewing aids. They are user preferences, not part of the project. */
final class EnvironmentSettings {
    private final EditorContext context;
    private final Region surface;
    private final BooleanProperty grid;

    private final BooleanProperty overdraw = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Rgba> color = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable RgbaImage> backdrop = new SimpleObjectProperty<>();

    private final DropDown dropDown = new DropDown(this::backgrounds);

    /** Until a colour is picked, the background is the one that the stylesheet gives the surface. */
    EnvironmentSettings(EditorContext context, Region surface) {
        this.context = context;
        this.surface = surface;
        EditorSettings settings = context.settings();
        grid = settings.flag("viewport.grid", true);

        HdrColor.of(Rgba.WHITE)
                .withHex(settings.text("viewport.background", ""))
                .map(HdrColor::toRgba)
                .ifPresent(color::set);
        color.subscribe((_, picked) -> settings.put(
                "viewport.background", picked == null ? "" : HdrColor.of(picked).hex()));
        dropDown.show("Background");
    }

    List<ObservableValue<?>> inputs() {
        return List.of(grid, overdraw, color, backdrop, surface.backgroundProperty());
    }

    ObservableValue<Boolean> overdraw() {
        return overdraw;
    }

    /** A stage by day or at dusk has a sky of its own. */
    ViewBackground environment() {
        Rgba sky = StageLighting.of(
                        context.document().project().stageOrDefault().lighting())
                .sky();
        return new ViewBackground(sky == null ? background() : sky, grid.get(), backdrop.get());
    }

    /** Adds its commands, and returns their controls. */
    HBox tools() {
        Command showGrid = Command.toggling("Grid", grid).keys("G");

        Command showOverdraw = Command.toggling("Overdraw", overdraw).keys("O");
        context.commands().add("View", showGrid, showOverdraw);
        context.commands()
                .add(
                        "View/Background",
                        backgrounds().stream()
                                .map(item -> new Command(item.label(), item.action()))
                                .toArray(Command[]::new));
        return Widgets.toolbar(
                dropDown, showGrid.button(Material2AL.GRID_ON), showOverdraw.button(Material2MZ.WHATSHOT));
    }

    private List<SearchItem> backgrounds() {
        return List.of(
                SearchItem.of("Dark", () -> setColor(null)),
                SearchItem.of("Grey", () -> setColor(new Rgba(0.18f, 0.18f, 0.18f, 1))),
                SearchItem.of("White", () -> setColor(Rgba.WHITE)),
                SearchItem.of("Colour…", this::pickColor),
                SearchItem.of("Screenshot…", this::pickScreenshot));
    }

    private void setColor(@Nullable Rgba plain) {
        backdrop.set(null);
        color.set(plain);
    }

    private void pickColor() {
        setColor(background());
        ColorPanel panel = new ColorPanel(
                () -> ValueEditSession.of(this::background, this::setColor), new LibraryActions(context));
        panel.show(background());
        panel.popUpBelow(dropDown);
    }

    private void pickScreenshot() {
        Path folder = context.document().location().getValue().folder();
        context.files()
                .chooseToOpen("Choose a screenshot of the game", FileDialogs.Kind.IMAGES, folder)
                .ifPresent(file -> context.tasks()
                        .run(
                                "Loading " + file.getFileName(),
                                () -> context.services().newAssetLoader().readImage(file),
                                backdrop::set,
                                failure -> context.prompts()
                                        .showMessage(
                                                "Cannot use " + file.getFileName(),
                                                "Mote cannot read it: " + BackgroundTasks.describe(failure) + ".")));
    }

    private Rgba background() {
        Background styled = surface.getBackground();
        Color themeColor =
                styled != null && styled.getFills().getFirst().getFill() instanceof Color fill ? fill : Color.BLACK;
        return Objects.requireNonNullElse(
                color.get(), HdrColor.of(Rgba.WHITE).withColor(themeColor).toRgba());
    }
}
