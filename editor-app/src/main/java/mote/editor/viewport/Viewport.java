package mote.editor.viewport;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import mote.editor.camera.Orbit;
import mote.editor.camera.Projection;
import mote.editor.command.Command;
import mote.editor.control.ToolStrip;
import mote.editor.control.Widgets;
import mote.editor.playback.Cue;
import mote.editor.playback.Projector;
import mote.editor.playback.Screen;
import mote.editor.playback.Showing;
import mote.editor.playback.Status;
import mote.editor.studio.Studio;
import mote.gl.render.Shot;
import mote.spi.Vec3;
import org.kordamp.ikonli.material2.Material2MZ;

/** Asks the projector for a picture whenever anything that is in one changes, and shows what comes back. */
public final class Viewport extends BorderPane implements AutoCloseable {
    private static final int SAMPLES = 4;

    private final Studio studio;
    private final Projector projector;
    private final PictureView picture = new PictureView();
    private final Pane overlay = new Pane();
    private final StackPane surface = Widgets.styled(new StackPane(picture, overlay), "surface");
    private final HBox tools = Widgets.toolbar();
    private final Label trouble = Widgets.label("", "trouble");
    private final ObjectProperty<Projection> projection =
            new SimpleObjectProperty<>(new Projection(Orbit.HOME.viewpoint(), 1, 1));
    private final ObservableValue<Number> scale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1.0);
    private final Framing framing;
    private final Scenery scenery;
    private final BooleanProperty costs;
    private boolean requestDue;

    public Viewport(Studio studio) {
        this.studio = studio;
        getStyleClass().add("viewport");
        projector = new Projector(new Glass(), Platform::runLater);
        framing = new Framing(studio, surface);
        scenery = new Scenery(studio, surface);
        var _ = new CameraControls(surface, framing.orbit(), framing.planar());

        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(projection.map(Projection::width));
        clip.heightProperty().bind(surface.heightProperty());
        overlay.setClip(clip);
        overlay.getChildren().add(new ProviderHandles(studio, projection, surface));
        trouble.setWrapText(true);
        trouble.visibleProperty().bind(trouble.textProperty().isNotEmpty());
        costs = studio.settings().flag("viewport.costs", false);
        ComparisonBar comparing = new ComparisonBar(studio.comparison(), studio.commands());
        var _ = new ConfettiView(studio);
        surface.getChildren().addAll(new Readouts(studio, costs, scenery.overdraw()), trouble, comparing);
        surface.setMinSize(0, 0);
        setCenter(surface);
        setTop(header(comparing.button(new Snapshots(studio)::offers)));
        setBottom(new TransportBar(studio.transport(), studio.commands()));

        Stream.concat(
                        Stream.of(
                                studio.transport().cue(),
                                studio.visibility().undrawn(),
                                studio.comparison().rival(),
                                studio.comparison().showing(),
                                framing.viewpoint(),
                                costs,
                                scale,
                                surface.layoutBoundsProperty()),
                        scenery.inputs().stream())
                .forEach(input -> input.subscribe(_ -> requestSoon()));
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

    /** Turns the camera to the side of its target that a direction of length 1 points to. */
    public void lookFrom(Vec3 side) {
        framing.lookFrom(side);
    }

    /** The left of the bar above the picture. */
    public HBox tools() {
        return tools;
    }

    @Override
    public void close() {
        projector.close();
    }

    private ToolStrip header(Button compare) {
        HBox camera = framing.tools();
        HBox aids = scenery.tools();
        Command showCosts = Command.toggling("Costs: overdraw, draw calls, particles and time", costs);
        studio.commands().add("View", showCosts);
        aids.getChildren().addAll(showCosts.button(Material2MZ.SPEED), compare);
        return new ToolStrip(tools, camera, aids);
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
        Showing showing = studio.comparison().showing().getValue();
        Shot shot = new Shot(
                (int) Math.max(1, Math.round(surface.getWidth() * pixels / showing.pictures())),
                (int) Math.max(1, Math.round(surface.getHeight() * pixels)),
                SAMPLES,
                framing.viewpoint().getValue(),
                cue.project().look(),
                scenery.stage());
        projector.request(new Projector.Request(
                cue,
                shot,
                scenery.staging(),
                studio.visibility().undrawn().getValue(),
                studio.comparison().rival().getValue(),
                showing,
                costs.get() || scenery.overdraw().getValue()));
    }

    private final class Glass implements Screen {
        @Override
        public void show(List<ByteBuffer> pictures, Shot shot) {
            picture.show(pictures, shot.width(), shot.height());
            Projection shown = new Projection(
                    shot.viewpoint(),
                    Math.max(surface.getWidth() / pictures.size(), 1),
                    Math.max(surface.getHeight(), 1));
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
