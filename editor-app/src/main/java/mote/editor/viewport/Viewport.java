package mote.editor.viewport;

import java.nio.ByteBuffer;
import java.util.ArrayList;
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
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import mote.editor.context.EditorContext;
import mote.editor.cost.CostMonitor;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.SelectedItem;
import mote.editor.playback.ComparisonMode;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.playback.FrameListener;
import mote.editor.playback.PlaybackStatus;
import mote.editor.playback.RenderThread;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.Widgets;
import mote.editor.viewport.camera.OrbitCamera;
import mote.editor.viewport.camera.ScreenProjection;
import mote.gl.render.FrameSettings;
import mote.model.project.Scenario;
import mote.spi.Vec3;
import org.kordamp.ikonli.material2.Material2MZ;

/** The 3D view. It requests a frame from the render thread whenever any input changes, and shows the result. */
public final class Viewport extends BorderPane implements AutoCloseable {
    private static final int SAMPLES = 4;

    private final EditorContext context;
    private final RenderThread renderThread;
    private final CostMonitor costMonitor;
    private final RenderedFrameView frameView = new RenderedFrameView();
    private final Pane overlay = new Pane();
    private final StackPane surface = Widgets.styled(new StackPane(frameView, overlay), "surface");
    private final HBox tools = Widgets.toolbar();
    private final HBox stageTools = Widgets.toolbar();
    private final Label errorLabel = Widgets.label("", "error-message");
    private final ObjectProperty<ScreenProjection> projection =
            new SimpleObjectProperty<>(new ScreenProjection(OrbitCamera.HOME.viewpoint(), 1, 1));
    private final ObservableValue<Number> scale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1.0);
    private final CameraCommands cameraCommands;
    private final EnvironmentSettings environment;
    private final BooleanProperty costs;
    private boolean requestDue;
    private boolean isPressOnFrame;

    public Viewport(EditorContext context) {
        this.context = context;
        getStyleClass().add("viewport");
        renderThread = new RenderThread(new FramePresenter(), Platform::runLater);
        costMonitor = new CostMonitor(context.costs());
        cameraCommands = new CameraCommands(context, surface);
        environment = new EnvironmentSettings(context, surface);
        var _ = new CameraMouseInput(surface, cameraCommands.orbit(), cameraCommands.planar());

        // A gizmo consumes its own presses.
        surface.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> isPressOnFrame = false);
        surface.addEventHandler(MouseEvent.MOUSE_PRESSED, _ -> isPressOnFrame = true);
        surface.setOnMouseClicked(this::selectClicked);
        surface.addEventFilter(MouseEvent.MOUSE_MOVED, this::reportPointer);

        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(projection.map(ScreenProjection::width));
        clip.heightProperty().bind(surface.heightProperty());
        overlay.setClip(clip);
        overlay.getChildren().add(new GamePointHandles(context, projection, surface));
        errorLabel.setWrapText(true);
        errorLabel.visibleProperty().bind(errorLabel.textProperty().isNotEmpty());
        costs = context.settings().flag("viewport.costs", false);
        ComparisonBar comparing = new ComparisonBar(context.comparison(), context.commands());
        var _ = new ConfettiPreview(context);
        surface.getChildren().addAll(new StatsOverlay(context, costs, environment.overdraw()), errorLabel, comparing);
        surface.setMinSize(0, 0);
        setCenter(surface);
        setTop(header(comparing.button(new ProjectSnapshots(context)::items)));
        setBottom(new PlaybackBar(context));
        cameraCommands
                .viewpoint()
                .subscribe(viewpoint -> context.playback()
                        .detail()
                        .setCameraDistance(viewpoint.position().length()));

        Stream.concat(
                        Stream.of(
                                context.playback().target(),
                                context.visibility().undrawn(),
                                context.comparison().activeSource(),
                                context.comparison().mode(),
                                cameraCommands.viewpoint(),
                                costs,
                                scale,
                                surface.layoutBoundsProperty()),
                        environment.inputs().stream())
                .forEach(input -> input.subscribe(_ -> requestSoon()));
    }

    /**
     * A layer over the frame, of the same size. Its children must consume the presses that should not move the camera.
     */
    public Pane overlay() {
        return overlay;
    }

    /** The projection between the world and the overlay, for the current frame. */
    public ObservableValue<ScreenProjection> projection() {
        return projection;
    }

    /** Moves the camera to the side of its target that a unit direction points to. */
    public void lookFrom(Vec3 side) {
        cameraCommands.lookFrom(side);
    }

    /** The left part of the viewport's toolbar. */
    public HBox tools() {
        return tools;
    }

    /** The part of that toolbar for the stage. */
    public HBox stageTools() {
        return stageTools;
    }

    /** Moves the camera to show the character and all that plays. */
    public void frameAll() {
        cameraCommands.frame(_ -> true);
    }

    @Override
    public void close() {
        renderThread.close();
        costMonitor.close();
    }

    private void reportPointer(MouseEvent move) {
        context.playback()
                .target()
                .getValue()
                .scenario()
                .filter(scenario ->
                        scenario.steps().stream().anyMatch(step -> step.motion() == Scenario.Motion.FOLLOW_POINTER))
                .ifPresent(scenario -> context.playback()
                        .pointer()
                        .set(projection.get().atDepthOf(scenario.target(), move.getX(), move.getY())));
    }

    /** Selects the emitter under a click. With Shift, it adds that to the selection or takes it out. */
    private void selectClicked(MouseEvent click) {
        double x = click.getX() / projection.get().width();
        if (!isPressOnFrame || !click.isStillSincePress() || click.getButton() != MouseButton.PRIMARY || x >= 1) {
            return;
        }
        renderThread.pick(
                x,
                click.getY() / surface.getHeight(),
                found -> found.map(id -> SelectedItem.of(AssetKey.emitter(id))).ifPresent(emitter -> {
                    List<SelectedItem> items = new ArrayList<>(
                            click.isShiftDown() ? context.selection().items().getValue() : List.of());
                    if (!items.removeIf(item -> item.asset().equals(emitter.asset()))) {
                        items.add(emitter);
                    }
                    context.selection().select(items);
                }));
        requestSoon();
    }

    private PanelToolbar header(Button compare) {
        HBox camera = cameraCommands.tools();
        HBox aids = environment.tools();
        Command showCosts = Command.toggling("Costs: overdraw, draw calls, particles and time", costs);
        context.commands().add("View", showCosts);
        aids.getChildren().addAll(showCosts.button(Material2MZ.SPEED), compare);
        return new PanelToolbar(tools, camera, stageTools, aids);
    }

    /**
     * Requests one frame for all that an event changes, so that the render thread never sees a new project with old
     * images.
     */
    private void requestSoon() {
        if (!requestDue) {
            requestDue = true;
            Platform.runLater(this::request);
        }
    }

    private void request() {
        requestDue = false;
        DesiredSimulationState target = context.playback().target().getValue();
        double pixels = scale.getValue().doubleValue();
        ComparisonMode mode = context.comparison().mode().getValue();
        FrameSettings frameSettings = new FrameSettings(
                (int) Math.max(1, Math.round(surface.getWidth() * pixels / mode.viewCount())),
                (int) Math.max(1, Math.round(surface.getHeight() * pixels)),
                SAMPLES,
                cameraCommands.viewpoint().getValue(),
                target.project().look(),
                environment.environment());
        renderThread.request(new RenderThread.Request(
                target,
                frameSettings,
                environment.overdraw().getValue(),
                context.visibility().undrawn().getValue(),
                context.comparison().activeSource().getValue(),
                mode));
        if (costs.get() || environment.overdraw().getValue() || target.project().budget() != null) {
            costMonitor.measure(target, frameSettings.viewpoint());
        } else {
            costMonitor.clear();
        }
    }

    private final class FramePresenter implements FrameListener {
        @Override
        public void show(List<ByteBuffer> frames, FrameSettings frameSettings) {
            frameView.show(frames, frameSettings.width(), frameSettings.height());
            ScreenProjection shown = new ScreenProjection(
                    frameSettings.viewpoint(),
                    Math.max(surface.getWidth() / frames.size(), 1),
                    Math.max(surface.getHeight(), 1));
            if (!shown.equals(projection.get())) {
                projection.set(shown);
            }
        }

        @Override
        public void report(PlaybackStatus status) {
            context.playback().report(status);
        }

        @Override
        public void showError(String message) {
            errorLabel.setText(message);
            overlay.setVisible(message.isEmpty());
        }
    }
}
