package mote.editor.viewport;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import mote.base.json.JsonPath;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.playback.EffectBounds;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import mote.editor.viewport.camera.OrbitCamera;
import mote.model.project.Project;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.kordamp.ikonli.material2.Material2AL;

/** The viewport camera's state, and the commands that move it. */
final class CameraCommands {
    /** The height in pixels that is assumed for a view that has not been laid out yet. */
    private static final double MIN_VIEW_HEIGHT = 300;

    private final EditorContext context;
    private final Region surface;
    private final BackgroundTasks.LatestOnly boundsRequests;
    private final ObjectProperty<OrbitCamera> orbit = new SimpleObjectProperty<>(OrbitCamera.HOME);

    private final BooleanProperty orthographic = new SimpleBooleanProperty();

    private final ObservableValue<Viewpoint> viewpoint = Bindings.createObjectBinding(
            () -> orthographic.get()
                    ? orbit.get().viewpoint().toOrthographic()
                    : orbit.get().viewpoint(),
            orbit,
            orthographic);

    /** Whether the project is 2D, in which case the camera is orthographic and at the front. */
    private final BooleanProperty planar = new SimpleBooleanProperty();

    private record AxisView(String name, String keys, float yaw, float pitch) {}

    private static final List<AxisView> AXIS_VIEWS = List.of(
            new AxisView("Front", "1", 0, 0),
            new AxisView("Back", "Shortcut+1", 180, 0),
            new AxisView("Right", "3", 90, 0),
            new AxisView("Left", "Shortcut+3", -90, 0),
            new AxisView("Top", "7", 0, 90),
            new AxisView("Bottom", "Shortcut+7", 0, -90));

    CameraCommands(EditorContext context, Region surface) {
        this.context = context;
        this.surface = surface;
        boundsRequests = context.tasks().latestOnly("mote-bounds");
        orbit.subscribe(_ -> boundsRequests.cancel());
        context.document().whenOpened(this::resetCamera);
        context.document().projectProperty().subscribe(project -> planar.set(project.plane() != null));
        planar.subscribe(this::resetCamera);
        surface.heightProperty().subscribe((before, _) -> {
            if (planar.get() && orbit.get().equals(pixelPerfect(before.doubleValue()))) {
                resetCamera();
            }
        });
    }

    ObservableValue<Boolean> planar() {
        return planar;
    }

    ObjectProperty<OrbitCamera> orbit() {
        return orbit;
    }

    ObservableValue<Viewpoint> viewpoint() {
        return viewpoint;
    }

    /** Adds its commands, and returns their controls. */
    HBox tools() {
        Command frame = new Command("Frame selection", this::frameSelection).keys("F");
        CommandRegistry commands = context.commands();
        commands.add("View", frame, new Command("Frame all", () -> frame(_ -> true)).keys("Shift+F"));
        commands.add(
                "View/Look from",
                AXIS_VIEWS.stream()
                        .map(axisView -> new Command(axisView.name(), () -> face(axisView))
                                .enabledWhen(planar.not())
                                .keys(axisView.keys(), axisView.keys().replaceFirst("\\d", "Numpad $0")))
                        .toArray(Command[]::new));
        commands.add("View/Look from", new Command("Default camera", this::resetCamera).keys("0", "Numpad 0"));
        Command toggleOrthographic = Command.toggling("Orthographic", orthographic)
                .keys("5", "Numpad 5")
                .enabledWhen(planar.not());
        commands.add("View", toggleOrthographic, new Command("Set as default camera", this::saveAsDefault));

        DropDown dropDown = new DropDown(() -> Stream.concat(
                        AXIS_VIEWS.stream().map(axisView -> SearchItem.of(axisView.name(), () -> face(axisView))),
                        Stream.of(SearchItem.of("Default camera", this::resetCamera)))
                .toList());
        dropDown.setId("aspect");
        dropDown.disableProperty().bind(planar);
        orbit.subscribe(now -> dropDown.show(AXIS_VIEWS.stream()
                .filter(axisView -> now.facing(axisView.yaw(), axisView.pitch()).equals(now))
                .map(AxisView::name)
                .findFirst()
                .orElse("Free view")));
        return Widgets.toolbar(
                dropDown,
                toggleOrthographic.button(Material2AL.CROP_SQUARE),
                frame.button(Material2AL.CENTER_FOCUS_STRONG));
    }

    /** Moves the camera to the side of its target that a unit direction points to. */
    void lookFrom(Vec3 side) {
        orbit.set(orbit.get().facing((float) Math.toDegrees(Math.atan2(side.x(), side.z())), (float)
                Math.toDegrees(Math.asin(side.y()))));
    }

    private void face(AxisView axisView) {
        orbit.set(orbit.get().facing(axisView.yaw(), axisView.pitch()));
    }

    /**
     * The camera that shows one pixel of a 2D game as one pixel of a view this high. Resizing keeps that scale until
     * the user moves the camera.
     */
    private OrbitCamera pixelPerfect(double pixelsHigh) {
        return OrbitCamera.of(
                Viewpoint.enlarged(context.document().project(), (int) Math.max(pixelsHigh, MIN_VIEW_HEIGHT)));
    }

    private void resetCamera() {
        orthographic.set(planar.get());
        Project project = context.document().project();
        if (planar.get()) {
            orbit.set(pixelPerfect(surface.getHeight()));
            boundsRequests.cancel();
            return;
        }
        orbit.set(project.camera() == null ? OrbitCamera.HOME : OrbitCamera.of(Viewpoint.of(project)));
        boundsRequests.cancel();
        if (project.camera() == null) {
            frame(_ -> true);
        }
    }

    private void saveAsDefault() {
        Viewpoint view = orbit.get().viewpoint();
        context.document().edit("Set default camera", draft -> {
            JsonPath camera = JsonPath.parse("camera");
            new AssetCreator(draft).enableWithDefault(camera);
            draft.set(camera.then("eye"), view.position());
            draft.set(camera.then("target"), view.target());
            draft.set(camera.then("fieldOfView"), view.fieldOfView());
        });
    }

    private void frameSelection() {
        Set<Integer> emitters = context.selection().contents().stream()
                .filter(AssetKey::isEmitter)
                .map(AssetKey::id)
                .collect(Collectors.toSet());
        frame(id -> emitters.isEmpty() || emitters.contains(id));
    }

    void frame(IntPredicate emitters) {
        DesiredSimulationState target = context.playback().target().getValue();
        boundsRequests.submit(
                () -> EffectBounds.of(target, emitters),
                found -> found.ifPresent(box -> orbit.set(orbit.get().framing(box.min(), box.max(), aspectRatio()))),
                // The render thread plays the same effect, and will report what is wrong with it.
                _ -> {});
    }

    private float aspectRatio() {
        return (float) (Math.max(surface.getWidth(), 1) / Math.max(surface.getHeight(), 1));
    }
}
