package mote.editor.viewport;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import mote.asset.Pixels;
import mote.asset.Triangles;
import mote.editor.command.Command;
import mote.editor.control.Change;
import mote.editor.control.Chooser;
import mote.editor.control.ColorPanel;
import mote.editor.control.Offer;
import mote.editor.control.Shade;
import mote.editor.control.Widgets;
import mote.editor.playback.Staging;
import mote.editor.studio.Chores;
import mote.editor.studio.FileDialogs;
import mote.editor.studio.Settings;
import mote.editor.studio.Studio;
import mote.gl.render.Stage;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** What the effect is seen against, and with. It is the designer's preference, not part of the project. */
final class Scenery {
    private final Studio studio;
    private final Region surface;
    private final BooleanProperty grid;
    private final BooleanProperty floor;
    private final BooleanProperty person;
    private final BooleanProperty overdraw = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Rgba> color = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Pixels> backdrop = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Triangles> model = new SimpleObjectProperty<>();
    private final Chooser chooser = new Chooser(this::backgrounds);

    /** Until a colour is picked, the background is the one that the stylesheet gives the surface. */
    Scenery(Studio studio, Region surface) {
        this.studio = studio;
        this.surface = surface;
        Settings settings = studio.settings();
        grid = settings.flag("viewport.grid", true);
        floor = settings.flag("viewport.floor", false);
        person = settings.flag("viewport.person", false);
        Shade.of(Rgba.WHITE)
                .withHex(settings.text("viewport.background", ""))
                .map(Shade::toRgba)
                .ifPresent(color::set);
        color.subscribe((_, picked) -> settings.put(
                "viewport.background", picked == null ? "" : Shade.of(picked).hex()));
        chooser.show("Background");
    }

    List<ObservableValue<?>> inputs() {
        return List.of(grid, floor, person, overdraw, color, backdrop, model, surface.backgroundProperty());
    }

    ObservableValue<Boolean> overdraw() {
        return overdraw;
    }

    Stage stage() {
        return new Stage(background(), grid.get(), backdrop.get());
    }

    Staging staging() {
        return new Staging(floor.get(), person.get(), model.get(), overdraw.get());
    }

    /** Adds its commands, and returns their controls. */
    HBox tools() {
        Command showGrid = Command.toggling("Grid", grid).keys("G");
        Command showFloor = Command.toggling("Floor", floor);
        Command showPerson = Command.toggling("A person, for scale", person);
        Command showOverdraw = Command.toggling("Overdraw", overdraw).keys("O");
        studio.commands().add("View", showGrid, showFloor, showPerson, showOverdraw);
        studio.commands()
                .add(
                        "View/Reference mesh",
                        new Command(
                                "Choose a model…",
                                () -> load(
                                        "Choose a model to judge the effect against",
                                        FileDialogs.Kind.MODELS,
                                        studio.host().newAssetLoader()::readModel,
                                        model::set)),
                        new Command("Remove", () -> model.set(null)).when(model.isNotNull()));
        studio.commands()
                .add(
                        "View/Background",
                        backgrounds().stream()
                                .map(offer -> new Command(offer.label(), offer.action()))
                                .toArray(Command[]::new));
        return Widgets.toolbar(
                chooser,
                showGrid.button(Material2AL.GRID_ON),
                showFloor.button(Material2OutlinedAL.LAYERS),
                showPerson.button(Material2AL.ACCESSIBILITY),
                showOverdraw.button(Material2MZ.WHATSHOT));
    }

    private List<Offer> backgrounds() {
        return List.of(
                Offer.of("Dark", () -> paint(null)),
                Offer.of("Grey", () -> paint(new Rgba(0.18f, 0.18f, 0.18f, 1))),
                Offer.of("White", () -> paint(Rgba.WHITE)),
                Offer.of("A colour…", this::pickColor),
                Offer.of("A screenshot…", this::pickScreenshot));
    }

    private void paint(@Nullable Rgba plain) {
        backdrop.set(null);
        color.set(plain);
    }

    private void pickColor() {
        paint(background());
        ColorPanel panel = new ColorPanel(() -> Change.of(this::background, this::paint));
        panel.show(background());
        panel.popUpBelow(chooser);
    }

    private void pickScreenshot() {
        load(
                "Choose a screenshot of the game",
                FileDialogs.Kind.IMAGES,
                studio.host().newAssetLoader()::readImage,
                backdrop::set);
    }

    private interface Decoder<T> {
        T decode(Path file) throws IOException;
    }

    private <T> void load(String title, FileDialogs.Kind kind, Decoder<T> decoder, Consumer<T> then) {
        Path folder = studio.document().origin().getValue().folder();
        studio.files()
                .toOpen(title, kind, folder)
                .ifPresent(file -> studio.chores()
                        .run(
                                "Loading " + file.getFileName(),
                                () -> decoder.decode(file),
                                then,
                                failure -> studio.prompts()
                                        .tell(
                                                "Cannot use " + file.getFileName(),
                                                "Mote cannot read it: " + Chores.explain(failure) + ".")));
    }

    private Rgba background() {
        Background styled = surface.getBackground();
        Color usual =
                styled != null && styled.getFills().getFirst().getFill() instanceof Color fill ? fill : Color.BLACK;
        return Objects.requireNonNullElse(
                color.get(), Shade.of(Rgba.WHITE).withColor(usual).toRgba());
    }
}
