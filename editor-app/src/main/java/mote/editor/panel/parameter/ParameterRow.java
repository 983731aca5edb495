package mote.editor.panel.parameter;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import mote.editor.context.EditorContext;
import mote.editor.context.LibraryActions;
import mote.editor.panel.curve.CurvePanel;
import mote.editor.panel.curve.CurveRow;
import mote.editor.panel.gradient.GradientPanel;
import mote.editor.panel.gradient.GradientRow;
import mote.editor.playback.ParameterPreview;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.RepaintingCanvas;
import mote.editor.ui.control.ColorField;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.ValueEditSession;
import mote.editor.ui.control.Widgets;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Field;
import mote.kernel.schema.ValueType;
import mote.model.project.Parameter;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** One parameter: its name and its buttons, above the control that sets its value in the preview. */
final class ParameterRow extends VBox {
    private static final double NUMBER_WIDTH = 62;

    private final EditorContext context;
    private final ParameterPreview preview;
    private final Parameter parameter;
    private final Button reset;
    private final Button setAsDefault;

    /** What shows the value in each of the row's controls. */
    private final List<Runnable> displays = new ArrayList<>();

    private boolean refreshing;

    ParameterRow(EditorContext context, Parameter parameter, Runnable showSettings) {
        this.context = context;
        this.parameter = parameter;
        preview = context.playback().parameterPreview();
        setId("parameter-" + parameter.name());
        getStyleClass().add("parameter");
        Label name = Widgets.label(parameter.name(), "name");
        reset = Widgets.styled(
                Widgets.button(Material2MZ.REPLAY, "Reset to the default", () -> preview.reset(parameter.name())),
                "reset");
        setAsDefault = CanvasPanelControls.textButton(
                Material2AL.CHECK,
                "Set as default",
                "Save this value in the project",
                () -> preview.setAsDefault(parameter));
        Button settings = Widgets.button(
                Material2MZ.TUNE, "Show it in the inspector, to rename or remove it or set its range", showSettings);
        Region control = switch (parameter) {
            case Parameter.Amount amount -> slider(amount);
            case Parameter.Vector _ -> vector();
            case Parameter.Tint _ -> color();
            case Parameter.GradientValue _ -> gradient();
            case Parameter.CurveValue _ -> curve();
        };
        name.setLabelFor(control);
        getChildren().addAll(Widgets.toolbar(name, new Spacer(), setAsDefault, reset, settings), control);
    }

    Parameter parameter() {
        return parameter;
    }

    void refresh() {
        boolean differs = preview.differsFromDefault(parameter);
        Widgets.setPseudoClass(this, "previewed", differs);
        Widgets.show(reset, differs);
        Widgets.show(setAsDefault, differs);
        refreshing = true;
        displays.forEach(Runnable::run);
        refreshing = false;
    }

    /** Without a range, the slider runs from 0 to twice the default, and any number can be typed. */
    private Region slider(Parameter.Amount amount) {
        float min = amount.clamp(-Float.MAX_VALUE);
        float max = amount.clamp(Float.MAX_VALUE);
        double far = amount.value() == 0 ? 1 : 2.0 * amount.value();
        Slider slider =
                amount.range() == null ? new Slider(Math.min(0, far), Math.max(0, far), 0) : new Slider(min, max, min);
        double span = slider.getMax() - slider.getMin();
        slider.getStyleClass().add(Styles.SMALL);
        slider.setBlockIncrement(span / 20);
        slider.valueProperty().subscribe((_, dragged) -> {
            if (!refreshing) {
                preview.set(parameter, amount.clamp(rounded(dragged.doubleValue(), span)));
            }
        });
        NumberField field = new NumberField(
                NumberFieldSpec.ANY.within(min, max),
                () -> change(Float.class).part(ParameterRow::shown, (_, typed) -> typed.floatValue()));
        field.setMinWidth(NUMBER_WIDTH);
        field.setPrefWidth(NUMBER_WIDTH);
        HBox.setHgrow(slider, Priority.ALWAYS);
        displays.add(() -> {
            slider.setValue(value(Float.class));
            field.show(shown(value(Float.class)));
        });
        return Widgets.styled(new HBox(slider, field), "captioned");
    }

    private Region vector() {
        HBox box = Widgets.styled(new HBox(), "vector");
        ValueType.Struct type = ValueType.Struct.of(Vec3.class);
        for (Field component : type.fields()) {
            Function<Object, Double> read = vector -> shown((Float) Objects.requireNonNull(component.get(vector)));
            NumberField field = new NumberField(
                    NumberFieldSpec.ANY.within(-Float.MAX_VALUE, Float.MAX_VALUE),
                    () -> change(Object.class)
                            .part(read, (vector, typed) -> type.with(vector, component, typed.floatValue())));
            field.setPrefWidth(0);
            HBox.setHgrow(field, Priority.ALWAYS);
            box.getChildren().add(Widgets.styled(field, "component", component.key()));
            displays.add(() -> field.show(read.apply(value(Vec3.class))));
        }
        return box;
    }

    private Region color() {
        ColorField field = new ColorField(() -> change(Rgba.class), new LibraryActions(context));
        displays.add(() -> field.show(value(Rgba.class), false));
        return field;
    }

    private Region gradient() {
        return thumbnail(
                "gradient",
                GradientPanel::new,
                (pen, box) -> GradientRow.drawThumbnail(
                        pen, List.of(value(Gradient.class)), box.getWidth(), box.getHeight()));
    }

    private Region curve() {
        return thumbnail(
                "curve",
                CurvePanel::new,
                (pen, box) ->
                        CurveRow.drawThumbnail(pen, List.of(value(Curve.class)), box.getWidth(), box.getHeight()));
    }

    private Region thumbnail(
            String noun, Function<EditorContext, Region> panel, BiConsumer<CanvasPen, Region> painter) {
        StackPane box = new StackPane();
        RepaintingCanvas canvas = new RepaintingCanvas(pen -> painter.accept(pen, box), "well", noun + "-thumbnail");
        CanvasPanelControls.makeButton(
                canvas, "Try another " + noun, () -> PreviewEditor.open(context, parameter, panel));
        displays.add(canvas::repaint);
        box.getChildren().add(canvas);
        return box;
    }

    private <T> T value(Class<T> type) {
        return type.cast(preview.valueOf(parameter));
    }

    private <T> ValueEditSession<T> change(Class<T> type) {
        return ValueEditSession.of(() -> value(type), value -> preview.set(parameter, value));
    }

    /** Converts through the float's shortest decimal text, so that 0.1 shows as 0.1. */
    private static double shown(Float number) {
        return Double.parseDouble(number.toString());
    }

    /** Rounds to the power of ten that gives a slider between 100 and 1,000 positions. */
    private static float rounded(double number, double span) {
        double step = Math.pow(10, Math.floor(Math.log10(span)) - 2);
        return (float) (Math.round(number / step) * step);
    }
}
