package mote.editor.panel.gradient;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import mote.editor.context.EditorContext;
import mote.editor.context.LibraryActions;
import mote.editor.context.ValueClipboard;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.ui.canvas.AgeMarker;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CurveOrGradientRef;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.MouseDragHandler;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.RepaintingCanvas;
import mote.editor.ui.canvas.SelectedCurvesOrGradients;
import mote.editor.ui.control.ColorField;
import mote.editor.ui.control.ColorPanel;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import mote.kernel.curve.Gradient;
import mote.spi.Rgba;
import org.kordamp.ikonli.material2.Material2MZ;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** The gradient editor, with a colour picker beside it if there is room. */
public final class GradientPanel extends StackPane {
    /** In pixels. A narrower panel has a colour field in place of the picker. */
    private static final double PICKER_FROM_WIDTH = 700;

    private final SelectedCurvesOrGradients<Gradient> properties;
    private final GradientController controller;
    private final LibraryActions library;
    private final RepaintingCanvas canvas;
    private final DropDown gradientChooser;
    private final NumberField position;
    private final NumberField opacity;
    private final HBox opacityTools;
    private final Button delete;
    private final ColorPanel picker;
    private final ColorField colorField;

    public GradientPanel(EditorContext context) {
        Document document = context.document();
        Selection selection = context.selection();
        library = new LibraryActions(context);
        BooleanProperty snap = context.settings().flag("gradient.snap", false);
        properties = new SelectedCurvesOrGradients<>(document, selection, Gradient.class);
        controller = new GradientController(properties, snap::get);
        canvas = new RepaintingCanvas(pen -> GradientPainter.paint(pen, controller), "plot");
        gradientChooser = new DropDown(() -> gradients(document, selection));
        position = new NumberField(NumberFieldSpec.ANY.within(0, 1), controller::changeTime);
        position.setId("stop-position");
        opacity = new NumberField(
                NumberFieldSpec.ANY.within(0, 1),
                () -> controller
                        .changeValue(controller.selected().orElseThrow())
                        .part(value -> (double) value.a(), (_, alpha) -> new Rgba(1, 1, 1, alpha.floatValue())));
        opacity.setId("stop-opacity");
        opacityTools = CanvasPanelControls.captioned("Opacity", opacity);
        delete = Widgets.button(Material2OutlinedAL.DELETE, "Delete the stop  (Delete)", controller::deleteSelected);
        picker = new ColorPanel(
                        () -> controller.changeValue(controller.selectedColor().orElseThrow()), library)
                .withoutOpacity()
                .sideBySide();
        colorField = new ColorField(
                        () -> controller.changeValue(controller.selectedColor().orElseThrow()), library)
                .withoutOpacity();
        widthProperty().subscribe(width -> {
            Widgets.show(picker, width.doubleValue() >= PICKER_FROM_WIDTH);
            Widgets.show(colorField, !picker.isVisible());
        });
        PanelToolbar header = new PanelToolbar(
                Widgets.toolbar(
                        gradientChooser,
                        CanvasPanelControls.dropDown(
                                Material2MZ.PALETTE, "Presets", "Give the gradient preset colours", this::presetItems),
                        Widgets.button(
                                Material2MZ.SWAP_HORIZ,
                                "Reverse the gradient",
                                () -> properties.change("Reverse gradient").apply(GradientPreset::reversed))),
                Widgets.toolbar(
                        CanvasPanelControls.snapToggle(snap),
                        CanvasPanelControls.help(
                                "Double-click above the bar: add an opacity stop",
                                "Double-click on or under it: add a colour stop",
                                "Alt-drag: copy a stop",
                                "Shift: drag along one axis",
                                "Esc: cancel a drag")));
        PanelToolbar footer = Widgets.styled(
                new PanelToolbar(
                        Widgets.styled(
                                new HBox(
                                        CanvasPanelControls.captioned("Position", position),
                                        colorField,
                                        opacityTools,
                                        delete),
                                "key-tools"),
                        CanvasPanelControls.resolution(
                                properties,
                                Gradient::resolution,
                                (gradient, entries) -> new Gradient(gradient.colors(), gradient.alphas(), entries))),
                "footer");
        getStyleClass().addAll("gradients", "canvas-panel");
        getChildren()
                .addAll(
                        new BorderPane(
                                new BorderPane(
                                        new StackPane(
                                                canvas,
                                                new AgeMarker(
                                                        context.playback(), selection, properties, controller::time)),
                                        header,
                                        null,
                                        footer,
                                        null),
                                null,
                                picker,
                                null,
                                null),
                        CanvasPanelControls.emptyState(properties, Gradient.class, document, selection));
        listen(new ValueClipboard(context));
        properties.subscribe(this::refresh);
    }

    GradientController controller() {
        return controller;
    }

    private void listen(ValueClipboard clipboard) {
        MouseDragHandler dragHandler = new MouseDragHandler(canvas, this::press, this::refresh);
        dragHandler.key(controller::deleteSelected, "Delete", "Backspace");
        clipboard.handleKeys(dragHandler, properties);
        dragHandler.setContextMenu(pointer -> {
            Optional<GradientStopRef> stop = controller.stopAt(pointer);
            stop.ifPresent(controller::select);
            refresh();
            MenuItem item = stop.isPresent()
                    ? Widgets.item("Delete the stop", controller::deleteSelected)
                    : Widgets.item(
                            "Add a stop here", () -> controller.add(pointer).end());
            item.setDisable(stop.isPresent() && !controller.canDelete());
            return List.of(item);
        });
        canvas.layoutBoundsProperty().subscribe(size -> controller.resize(size.getWidth(), size.getHeight()));
        canvas.setOnMouseMoved(move -> canvas.setCursor(
                controller.stopAt(MouseDragHandler.pointer(move)).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
    }

    private DragGesture press(MouseEvent press) {
        PointerState pointer = MouseDragHandler.pointer(press);
        if (press.getButton() != MouseButton.PRIMARY) {
            return DragGesture.NONE;
        }
        return press.getClickCount() == 2 && controller.stopAt(pointer).isEmpty()
                ? controller.add(pointer)
                : controller.press(pointer);
    }

    private List<SearchItem> gradients(Document document, Selection selection) {
        Stream<SearchItem> present = properties.all().stream()
                .map(property -> SearchItem.of(property.label(), () -> properties.activate(property.address()))
                        .currentIf(properties.active().equals(Optional.of(property)))
                        .withIcon(() ->
                                thumbnail(properties.valueAt(property.address()).orElseThrow())));
        Stream<SearchItem> added = CurveOrGradientRef.addMenuItems(Gradient.class, document, selection).stream()
                .filter(_ ->
                        !CurveOrGradientRef.moteEmitters(document, selection).isEmpty())
                .map(item -> SearchItem.of("Add " + item.label().toLowerCase(Locale.ROOT), item.action()));
        return Stream.concat(present, added).toList();
    }

    private List<SearchItem> presetItems() {
        Stream<SearchItem> builtIn = GradientPreset.ALL.stream()
                .map(preset -> SearchItem.of(
                                preset.name(),
                                () -> properties.change("Recolour gradient").apply(preset::applyTo))
                        .withIcon(() -> thumbnail(new Gradient(preset.colors(), List.of(), 2))));
        return Stream.concat(builtIn, library.itemsFor(Gradient.class, properties, GradientPanel::thumbnail).stream())
                .toList();
    }

    private static RepaintingCanvas thumbnail(Gradient gradient) {
        return new RepaintingCanvas(
                pen -> GradientPainter.strip(pen, gradient, new Rectangle2D(0, 4, 56, 20)), "preset-thumbnail");
    }

    private void refresh() {
        Gradient gradient = controller.gradient();
        gradientChooser.show(properties.active().map(CurveOrGradientRef::label).orElse(""));
        position.setDisable(controller.selected().isEmpty());
        delete.setDisable(!controller.canDelete());
        picker.setDisable(controller.selectedColor().isEmpty());
        colorField.setDisable(picker.isDisable());
        Widgets.show(
                opacityTools,
                controller.selected().filter(GradientStopRef::opacity).isPresent());
        controller.selected().ifPresent(stop -> {
            position.show(stop.time(gradient));
            opacity.show(stop.value(gradient).a());
        });
        controller.selectedColor().ifPresent(stop -> {
            picker.show(stop.value(gradient));
            colorField.show(stop.value(gradient), false);
        });
        canvas.repaint();
    }
}
