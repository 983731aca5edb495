package mote.editor.panel.curve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
import mote.editor.context.LibraryActions;
import mote.editor.context.ValueClipboard;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.ui.canvas.AgeMarker;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.CurveOrGradientRef;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.MouseDragHandler;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.RepaintingCanvas;
import mote.editor.ui.canvas.SelectedCurvesOrGradients;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Curve.Interpolation;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** The curve editor. */
public final class CurvePanel extends StackPane {
    /** Pixels between a framed curve and the edges of the plot. */
    private static final double PADDING = 14;

    private final SelectedCurvesOrGradients<Curve> properties;
    private final CurveController controller;
    private final LibraryActions library;
    private final RepaintingCanvas canvas = new RepaintingCanvas(this::paint, "plot");
    private final NumberField time;
    private final NumberField value;
    private final DropDown interpolation = new DropDown(this::interpolationItems);
    private final BooleanProperty broken = new SimpleBooleanProperty();
    private final HBox keyTools;
    private final AgeMarker ages;
    private List<JsonPath> curves = List.of();
    private PlottedCurve.@Nullable KeyRef hovered;

    public CurvePanel(EditorContext context) {
        Document document = context.document();
        Selection selection = context.selection();
        library = new LibraryActions(context);
        BooleanProperty snap = context.settings().flag("curves.snap", false);
        properties = new SelectedCurvesOrGradients<>(document, selection, Curve.class);
        controller = new CurveController(document, properties, snap::get);
        time = field(
                "time",
                NumberFieldSpec.ANY.within(0, 1),
                Curve.Key::time,
                (key, typed) -> CurveKeyMath.moved(key, typed, key.value()));
        value = field(
                "value",
                NumberFieldSpec.ANY.within(-1e6, 1e6),
                Curve.Key::value,
                (key, typed) -> CurveKeyMath.moved(key, key.time(), typed));
        ToggleButton breakButton = Widgets.toggle(
                Material2AL.CALL_SPLIT,
                "Break the tangents, to make a corner. Or hold Alt while dragging one.",
                broken);
        breakButton.setOnAction(_ -> breakTangents(broken.get()));
        keyTools = Widgets.styled(
                new HBox(
                        CanvasPanelControls.captioned("Time", time),
                        CanvasPanelControls.captioned("Value", value),
                        interpolation,
                        Widgets.toolbar(
                                breakButton,
                                Widgets.button(
                                        Material2AL.GESTURE,
                                        "Ease the tangents, so that the curve flows through the keys",
                                        controller::easeSelected),
                                Widgets.button(Material2AL.HORIZONTAL_RULE, "Flatten the tangents", this::flatten),
                                Widgets.button(
                                        Material2OutlinedAL.DELETE,
                                        "Delete the keys  (Delete)",
                                        controller::deleteSelected))),
                "key-tools");
        Button add = CanvasPanelControls.dropDown(
                Material2AL.ADD,
                "Add",
                "Add a curve to the emitter",
                () -> CurveOrGradientRef.addMenuItems(Curve.class, document, selection));
        PanelToolbar header = new PanelToolbar(
                Widgets.toolbar(
                        add,
                        CanvasPanelControls.dropDown(
                                Material2MZ.SHOW_CHART,
                                "Presets",
                                "Give the active curve a preset shape",
                                this::presetItems)),
                keyTools,
                Widgets.toolbar(
                        CanvasPanelControls.snapToggle(snap),
                        Widgets.button(
                                Material2AL.CENTER_FOCUS_STRONG,
                                "Frame the selected keys, or all  (F)",
                                refreshing(controller::frame)),
                        CanvasPanelControls.help(
                                "Double-click: add a key",
                                "Drag on empty space: box-select keys",
                                "Shift: add to the selection, or drag along one axis",
                                "Middle or right drag: pan",
                                "Wheel: zoom (Shift: values only; Ctrl: time only)",
                                "Esc: cancel a drag")));
        getStyleClass().addAll("curves", "canvas-panel");
        ages = new AgeMarker(
                context.playback(),
                selection,
                properties,
                () -> controller.plot().time());
        getChildren()
                .addAll(
                        new BorderPane(
                                new StackPane(canvas, ages),
                                header,
                                null,
                                null,
                                new CurveList(properties, controller, refreshing(controller::frameAll))),
                        CanvasPanelControls.emptyState(properties, Curve.class, document, selection));
        listen(new ValueClipboard(context));
        properties.subscribe(() -> {
            List<JsonPath> now =
                    properties.all().stream().map(CurveOrGradientRef::address).toList();
            if (!now.equals(curves)) {
                curves = now;
                controller.frameAll();
            }
            add.setDisable(CurveOrGradientRef.moteEmitters(document, selection).isEmpty());
            refresh();
        });
    }

    CurveController controller() {
        return controller;
    }

    private void listen(ValueClipboard clipboard) {
        MouseDragHandler dragHandler = new MouseDragHandler(canvas, this::press, this::refresh);
        dragHandler.key(controller::deleteSelected, "Delete", "Backspace");
        clipboard.handleKeys(dragHandler, properties);
        dragHandler.key(refreshing(controller::frame), "F");
        dragHandler.key(refreshing(controller::frameAll), "Home");
        dragHandler.key(refreshing(() -> controller.select(controller.keys().toList())), "Shortcut+A");
        dragHandler.setContextMenu(this::menu);
        canvas.layoutBoundsProperty()
                .subscribe(size -> controller.setPlot(new PlotTransform(
                        controller
                                .plot()
                                .time()
                                .withPixels(
                                        CurvePainter.LEFT_MARGIN + PADDING, Math.max(size.getWidth() - PADDING, 100)),
                        controller
                                .plot()
                                .value()
                                .withPixels(
                                        Math.max(size.getHeight() - CurvePainter.BOTTOM_MARGIN - PADDING, 30),
                                        PADDING))));
        canvas.setOnScroll(wheel -> {
            if (!dragHandler.isDragging()) {
                double zoom = MouseDragHandler.zoomOf(wheel);
                controller.setPlot(new PlotTransform(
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
                    Widgets.item("Add a key here", refreshing(() -> controller.addKey(pointer))),
                    Widgets.item("Frame all", refreshing(controller::frameAll)));
        } else if (!controller.selected().contains(key.get())) {
            refreshing(() -> controller.select(List.of(key.get()))).run();
        }
        List<MenuItem> items = new ArrayList<>();
        interpolationItems().forEach(item -> items.add(Widgets.item(item.label(), item.action())));
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Widgets.item(
                        broken.get() ? "Join the tangents" : "Break the tangents", () -> breakTangents(!broken.get())),
                Widgets.item("Ease the tangents", controller::easeSelected),
                Widgets.item("Flatten the tangents", this::flatten),
                new SeparatorMenuItem(),
                Widgets.item("Delete", controller::deleteSelected)));
        return items;
    }

    private void breakTangents(boolean apart) {
        controller
                .changeSelected(apart ? "Break tangents" : "Join tangents")
                .apply(key -> CurveKeyMath.broken(key, apart));
    }

    private void flatten() {
        controller.changeSelected("Flatten tangents").apply(key -> CurveKeyMath.sloped(key, 0, 0, false));
    }

    private List<SearchItem> interpolationItems() {
        return Arrays.stream(Interpolation.values())
                .map(each -> SearchItem.of(
                        nameOf(each),
                        () -> controller
                                .changeSelected("Change interpolation")
                                .apply(key -> CurveKeyMath.withInterpolation(key, each))))
                .toList();
    }

    private static String nameOf(Interpolation interpolation) {
        return switch (interpolation) {
            case BEZIER -> "Smooth";
            case LINEAR -> "Linear";
            case CONSTANT -> "Step";
        };
    }

    private List<SearchItem> presetItems() {
        Stream<SearchItem> builtIn = CurvePreset.ALL.stream()
                .map(preset -> SearchItem.of(preset.name(), refreshing(() -> {
                            controller.applyPreset(preset);
                            controller.frameAll();
                        }))
                        .withIcon(() -> thumbnail(new Curve(preset.keys(), null, 2))));
        Stream<SearchItem> saved = library.itemsFor(Curve.class, properties, CurvePanel::thumbnail).stream()
                .map(item -> item.withAction(refreshing(() -> {
                    item.action().run();
                    controller.frameAll();
                })));
        return Stream.concat(builtIn, saved).toList();
    }

    private static RepaintingCanvas thumbnail(Curve curve) {
        return new RepaintingCanvas(pen -> CurveRow.drawThumbnail(pen, List.of(curve), 56, 28), "preset-thumbnail");
    }

    private NumberField field(
            String name,
            NumberFieldSpec spec,
            Function<Curve.Key, Float> read,
            BiFunction<Curve.Key, Double, Curve.Key> write) {
        NumberField field = new NumberField(
                spec,
                () -> controller
                        .changeSelected("Change key " + name)
                        .part(
                                key -> Double.valueOf(read.apply(key).toString()),
                                (key, typed) -> write.apply(key, typed)));
        field.setId("key-" + name);

        return field;
    }

    /** Wraps an action so that the panel refreshes after it. */
    private Runnable refreshing(Runnable action) {
        return () -> {
            action.run();
            refresh();
        };
    }

    private void refresh() {
        List<Curve.Key> selected = controller.selectedPoints();
        CanvasPanelControls.setBlank(keyTools, selected.isEmpty());
        broken.set(!selected.isEmpty() && selected.stream().allMatch(CurveKeyMath::isBroken));
        if (!selected.isEmpty()) {
            if (value.isFocusWithin()) {
                controller.setPlot(
                        controller.plot().including(selected.getFirst().value()));
            }
            Predicate<Function<Curve.Key, Object>> differ =
                    part -> selected.stream().map(part).distinct().count() > 1;
            time.show(selected.getFirst().time(), differ.test(Curve.Key::time));
            value.show(selected.getFirst().value(), differ.test(Curve.Key::value));
            interpolation.show(nameOf(selected.getFirst().interpolation()), differ.test(Curve.Key::interpolation));
        }
        canvas.repaint();
    }

    private void paint(CanvasPen pen) {
        ages.place();
        CurvePainter.paint(pen, controller, curves, hovered, canvas.getWidth(), canvas.getHeight());
    }
}
