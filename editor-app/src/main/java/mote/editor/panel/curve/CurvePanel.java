package mote.editor.panel.curve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import mote.base.json.JsonPath;
import mote.editor.context.EditorContext;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.CanvasWidgets;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.MouseDragHandler;
import mote.editor.ui.canvas.NamedProperty;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.RepaintingCanvas;
import mote.editor.ui.canvas.SelectedProperties;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Curve.Link;
import mote.kernel.curve.Curve.Point;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** The curve editor. */
public final class CurvePanel extends StackPane {
    /** Pixels between a framed curve and the edges of the plot. */
    private static final double PADDING = 14;

    private final SelectedProperties<Curve> channels;
    private final CurveController controller;
    private final RepaintingCanvas canvas = new RepaintingCanvas(this::paint, "plot");
    private final NumberField time;
    private final NumberField value;
    private final DropDown link = new DropDown(this::links);
    private final BooleanProperty broken = new SimpleBooleanProperty();
    private final HBox keyTools;
    private List<JsonPath> curves = List.of();
    private PlottedCurve.@Nullable KeyRef hovered;

    public CurvePanel(EditorContext context) {
        BooleanProperty snap = context.settings().flag("curves.snap", false);
        channels = new SelectedProperties<>(context.document(), context.selection(), Curve.class);
        controller = new CurveController(context.document(), channels, snap::get);
        time = field(
                "time",
                NumberFieldSpec.ANY.within(0, 1),
                Point::time,
                (key, typed) -> CurveKeyMath.moved(key, typed, key.value()));
        value = field(
                "value",
                NumberFieldSpec.ANY.within(-1e6, 1e6),
                Point::value,
                (key, typed) -> CurveKeyMath.moved(key, key.time(), typed));
        ToggleButton breaker = Widgets.toggle(
                Material2AL.CALL_SPLIT,
                "Break the tangents, to make a corner. Or hold Alt while dragging one.",
                broken);
        breaker.setOnAction(_ -> breakTangents(broken.get()));
        keyTools = Widgets.styled(
                new HBox(
                        CanvasWidgets.captioned("Time", time),
                        CanvasWidgets.captioned("Value", value),
                        link,
                        Widgets.toolbar(
                                breaker,
                                Widgets.button(
                                        Material2AL.GESTURE,
                                        "Ease the tangents, so that the curve flows through the keys",
                                        controller::easePicked),
                                Widgets.button(Material2AL.HORIZONTAL_RULE, "Flatten the tangents", this::flatten),
                                Widgets.button(
                                        Material2OutlinedAL.DELETE,
                                        "Delete the keys  (Delete)",
                                        controller::deletePicked))),
                "key-tools");
        Button add = CanvasWidgets.dropDown(
                Material2AL.ADD,
                "Add",
                "Add a curve to the emitter",
                () -> NamedProperty.additions(Curve.class, context.document(), context.selection()));
        PanelToolbar header = new PanelToolbar(
                Widgets.toolbar(
                        add,
                        CanvasWidgets.dropDown(
                                Material2MZ.SHOW_CHART,
                                "Presets",
                                "Give the active curve a preset shape",
                                this::shapes)),
                keyTools,
                Widgets.toolbar(
                        CanvasWidgets.snapToggle(snap),
                        Widgets.button(
                                Material2AL.CENTER_FOCUS_STRONG,
                                "Frame the selected keys, or all  (F)",
                                then(controller::frame)),
                        CanvasWidgets.help(
                                "Double-click: add a key",
                                "Drag on empty space: box-select keys",
                                "Shift: add to the selection, or drag along one axis",
                                "Middle or right drag: pan",
                                "Wheel: zoom (Shift: values only; Ctrl: time only)",
                                "Esc: cancel a drag")));
        getStyleClass().addAll("curves", "canvas-panel");
        getChildren()
                .addAll(
                        new BorderPane(
                                canvas,
                                header,
                                null,
                                null,
                                new CurveList(channels, controller, then(controller::frameAll))),
                        CanvasWidgets.vacancy(channels, Curve.class, context.document(), context.selection()));
        listen();
        channels.subscribe(() -> {
            List<JsonPath> now =
                    channels.all().stream().map(NamedProperty::address).toList();
            if (!now.equals(curves)) {
                curves = now;
                controller.frameAll();
            }
            add.setDisable(NamedProperty.moteEmitters(context.document(), context.selection())
                    .isEmpty());
            refresh();
        });
    }

    CurveController controller() {
        return controller;
    }

    private void listen() {
        MouseDragHandler dragHandler = new MouseDragHandler(canvas, this::press, this::refresh);
        dragHandler.key(controller::deletePicked, "Delete", "Backspace");
        dragHandler.key(then(controller::frame), "F");
        dragHandler.key(then(controller::frameAll), "Home");
        dragHandler.key(then(() -> controller.pick(controller.keys().toList())), "Shortcut+A");
        dragHandler.offer(this::menu);
        canvas.layoutBoundsProperty()
                .subscribe(size -> controller.look(new PlotTransform(
                        controller
                                .plot()
                                .time()
                                .between(CurvePainter.GUTTER + PADDING, Math.max(size.getWidth() - PADDING, 100)),
                        controller
                                .plot()
                                .value()
                                .between(Math.max(size.getHeight() - CurvePainter.FOOT - PADDING, 30), PADDING))));
        canvas.setOnScroll(wheel -> {
            if (!dragHandler.isHolding()) {
                double zoom = MouseDragHandler.zoomOf(wheel);
                controller.look(new PlotTransform(
                        controller.plot().time().zoomed(wheel.getX(), wheel.isShiftDown() ? 1 : zoom),
                        controller.plot().value().zoomed(wheel.getY(), wheel.isShortcutDown() ? 1 : zoom)));
                canvas.repaint();
            }
        });
        canvas.setOnMouseMoved(move -> {
            PlottedCurve.KeyRef under =
                    controller.keyAt(MouseDragHandler.pointer(move)).orElse(null);
            if (!Objects.equals(under, hovered)) {
                hovered = under;
                canvas.repaint();
            }
        });
    }

    private DragGesture press(MouseEvent press) {
        PointerState pointer = MouseDragHandler.pointer(press);
        if (press.getButton() != MouseButton.PRIMARY) {
            return controller.pan(pointer);
        } else if (press.getClickCount() == 2 && controller.keyAt(pointer).isEmpty()) {
            controller.addKey(pointer);
            return DragGesture.NONE;
        }
        return controller.press(pointer);
    }

    private List<MenuItem> menu(PointerState pointer) {
        Optional<PlottedCurve.KeyRef> key = controller.keyAt(pointer);
        if (key.isEmpty()) {
            return List.of(
                    Widgets.item("Add a key here", then(() -> controller.addKey(pointer))),
                    Widgets.item("Frame all", then(controller::frameAll)));
        } else if (!controller.picked().contains(key.get())) {
            then(() -> controller.pick(List.of(key.get()))).run();
        }
        List<MenuItem> items = new ArrayList<>();
        links().forEach(item -> items.add(Widgets.item(item.label(), item.action())));
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Widgets.item(
                        broken.get() ? "Join the tangents" : "Break the tangents", () -> breakTangents(!broken.get())),
                Widgets.item("Ease the tangents", controller::easePicked),
                Widgets.item("Flatten the tangents", this::flatten),
                new SeparatorMenuItem(),
                Widgets.item("Delete", controller::deletePicked)));
        return items;
    }

    private void breakTangents(boolean apart) {
        controller
                .changePicked(apart ? "Break tangents" : "Join tangents")
                .make(key -> CurveKeyMath.broken(key, apart));
    }

    private void flatten() {
        controller.changePicked("Flatten tangents").make(key -> CurveKeyMath.sloped(key, 0, 0, false));
    }

    private List<SearchItem> links() {
        return Arrays.stream(Link.values())
                .map(each -> SearchItem.of(
                        nameOf(each),
                        () -> controller
                                .changePicked("Change interpolation")
                                .make(key -> CurveKeyMath.linked(key, each))))
                .toList();
    }

    private static String nameOf(Link link) {
        return switch (link) {
            case BEZIER -> "Smooth";
            case LINEAR -> "Linear";
            case CONSTANT -> "Step";
        };
    }

    private List<SearchItem> shapes() {
        return CurvePreset.ALL.stream()
                .map(preset -> SearchItem.of(preset.name(), then(() -> {
                            controller.reshape(preset);
                            controller.frameAll();
                        }))
                        .pictured(() -> new RepaintingCanvas(
                                pen -> CurveRow.sketch(pen, List.of(new Curve(preset.keys(), null, 2)), 56, 28),
                                "preset-thumbnail")))
                .toList();
    }

    private NumberField field(
            String name, NumberFieldSpec spec, Function<Point, Float> read, BiFunction<Point, Double, Point> write) {
        NumberField field = new NumberField(
                spec,
                () -> controller
                        .changePicked("Change key " + name)
                        .part(
                                key -> Double.valueOf(read.apply(key).toString()),
                                (key, typed) -> write.apply(key, typed)));
        field.setId("key-" + name);

        return field;
    }

    /** Wraps an action so that the panel refreshes after it. */
    private Runnable then(Runnable action) {
        return () -> {
            action.run();
            refresh();
        };
    }

    private void refresh() {
        List<Point> picked = controller.pickedPoints();
        CanvasWidgets.vacate(keyTools, picked.isEmpty());
        broken.set(!picked.isEmpty() && picked.stream().allMatch(CurveKeyMath::isBroken));
        if (!picked.isEmpty()) {
            if (value.isFocusWithin()) {
                controller.look(controller.plot().reaching(picked.getFirst().value()));
            }
            Predicate<Function<Point, Object>> differ =
                    part -> picked.stream().map(part).distinct().count() > 1;
            time.show(picked.getFirst().time(), differ.test(Point::time));
            value.show(picked.getFirst().value(), differ.test(Point::value));
            link.show(nameOf(picked.getFirst().interpolation()), differ.test(Point::interpolation));
        }
        canvas.repaint();
    }

    private void paint(CanvasPen pen) {
        CurvePainter.paint(pen, controller, curves, hovered, canvas.getWidth(), canvas.getHeight());
    }
}
