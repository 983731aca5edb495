package mote.editor.viewport;

import atlantafx.base.controls.Spacer;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import mote.editor.camera.Orbit;
import mote.editor.camera.Projection;
import mote.editor.command.Command;
import mote.editor.control.Shade;
import mote.editor.control.Widgets;
import mote.editor.edit.AssetKey;
import mote.editor.playback.Cue;
import mote.editor.playback.Projector;
import mote.editor.playback.Screen;
import mote.editor.playback.Status;
import mote.editor.playback.Survey;
import mote.editor.studio.Chores;
import mote.editor.studio.Studio;
import mote.gl.render.Shot;
import mote.gl.render.Stage;
import mote.spi.Rgba;
import org.kordamp.ikonli.material2.Material2AL;

/** Asks the projector for a picture whenever anything that is in one changes, and shows what comes back. */
public final class Viewport extends BorderPane implements AutoCloseable {
    private static final int SAMPLES = 4;

    private final Studio studio;
    private final Projector projector;
    private final Chores.Latest surveys;
    private final PictureView picture = new PictureView();
    private final Pane overlay = new Pane();
    private final StackPane surface = Widgets.styled(new StackPane(picture, overlay), "surface");
    private final HBox tools = Widgets.toolbar();
    private final Label trouble = Widgets.label("", "trouble");
    private final ObjectProperty<Orbit> orbit = new SimpleObjectProperty<>(Orbit.HOME);
    private final ObjectProperty<Projection> projection =
            new SimpleObjectProperty<>(new Projection(Orbit.HOME.viewpoint(), 1, 1));
    private final ObservableValue<Number> scale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1.0);
    private final BooleanProperty grid;
    private boolean requestDue;

    public Viewport(Studio studio) {
        this.studio = studio;
        getStyleClass().add("viewport");
        grid = studio.settings().flag("viewport.grid", true);
        surveys = studio.chores().latest("mote-survey");
        projector = new Projector(new Glass(), Platform::runLater);

        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(surface.widthProperty());
        clip.heightProperty().bind(surface.heightProperty());
        overlay.setClip(clip);
        overlay.getChildren().add(new ProviderHandles(studio.transport(), projection, surface));
        trouble.setWrapText(true);
        trouble.visibleProperty().bind(trouble.textProperty().isNotEmpty());
        surface.getChildren().add(trouble);
        surface.setMinSize(0, 0);
        var _ = new CameraControls(surface, orbit);
        setCenter(surface);
        setTop(Widgets.styled(new HBox(tools, new Spacer(), viewTools()), "header"));
        setBottom(new TransportBar(studio.transport(), studio.commands()));

        Stream.of(
                        studio.transport().cue(),
                        studio.visibility().undrawn(),
                        orbit,
                        grid,
                        scale,
                        surface.layoutBoundsProperty(),
                        surface.backgroundProperty())
                .forEach(input -> input.subscribe(_ -> requestSoon()));
        orbit.subscribe(_ -> surveys.drop());
        studio.document().whenOpened(() -> {
            orbit.set(Orbit.HOME);
            frame(_ -> true);
        });
    }

    /**
     * A layer over the picture, of the same size. Its children must consume the presses that the camera is not to have.
     */
    public Pane overlay() {
        return overlay;
    }

    /** Between the world and the overlay, for the picture that is on show. */
    public ObservableValue<Projection> projection() {
        return projection;
    }

    /** The left of the bar above the picture. */
    public HBox tools() {
        return tools;
    }

    @Override
    public void close() {
        projector.close();
    }

    private HBox viewTools() {
        Command frame = new Command("Frame the selection", this::frameSelection).keys("F");
        Command showGrid = Command.toggling("Grid", grid).keys("G");
        studio.commands().add("View", frame, new Command("Frame everything", () -> frame(_ -> true)).keys("Shift+F"));
        studio.commands().add("View", showGrid);
        return Widgets.toolbar(showGrid.button(Material2AL.GRID_ON), frame.button(Material2AL.CENTER_FOCUS_STRONG));
    }

    private void frameSelection() {
        Set<Integer> emitters = studio.selection().assets().stream()
                .filter(AssetKey::isEmitter)
                .map(AssetKey::id)
                .collect(Collectors.toSet());
        frame(id -> emitters.isEmpty() || emitters.contains(id));
    }

    private void frame(IntPredicate emitters) {
        Cue cue = studio.transport().cue().getValue();
        surveys.ask(
                () -> Survey.of(cue, emitters),
                found -> found.ifPresent(box -> orbit.set(orbit.get().framing(box.least(), box.most(), aspect()))),
                // The projector plays the same effect, and will say what is wrong with it.
                _ -> {});
    }

    private float aspect() {
        return (float) (Math.max(surface.getWidth(), 1) / Math.max(surface.getHeight(), 1));
    }

    /**
     * Once for all that one event changes, so that the projector never sees a new project with the old one's images.
     */
    private void requestSoon() {
        if (!requestDue) {
            requestDue = true;
            Platform.runLater(this::request);
        }
    }

    private void request() {
        requestDue = false;
        Cue cue = studio.transport().cue().getValue();
        double pixels = scale.getValue().doubleValue();
        Shot shot = new Shot(
                (int) Math.max(1, Math.round(surface.getWidth() * pixels)),
                (int) Math.max(1, Math.round(surface.getHeight() * pixels)),
                SAMPLES,
                orbit.get().viewpoint(),
                cue.project().look(),
                new Stage(background(), grid.get()));
        projector.request(
                new Projector.Request(cue, shot, studio.visibility().undrawn().getValue()));
    }

    private Rgba background() {
        Background styled = surface.getBackground();
        Color color =
                styled != null && styled.getFills().getFirst().getFill() instanceof Color fill ? fill : Color.BLACK;
        return Shade.of(Rgba.WHITE).withColor(color).toRgba();
    }

    private final class Glass implements Screen {
        @Override
        public void show(ByteBuffer pixels, Shot shot) {
            picture.show(pixels, shot.width(), shot.height());
            Projection shown =
                    new Projection(shot.viewpoint(), Math.max(surface.getWidth(), 1), Math.max(surface.getHeight(), 1));
            if (!shown.equals(projection.get())) {
                projection.set(shown);
            }
        }

        @Override
        public void report(Status status) {
            studio.transport().report(status);
        }

        @Override
        public void explain(String words) {
            trouble.setText(words);
            overlay.setVisible(words.isEmpty());
        }
    }
}
