package mote.editor.ui.control;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/** Picks a colour by hue, saturation, brightness, opacity and intensity, or by its hex code. Drags apply live. */
public final class ColorPanel extends VBox {
    private final Supplier<ValueEditSession<Rgba>> changes;
    private final Pad tone =
            new Pad("tone", (hdrColor, at) -> hdrColor.withSaturationAndBrightness(at.getX(), 1 - at.getY()));
    private final Pad hue = new Pad("strip", (hdrColor, at) -> hdrColor.withHue(359.9 * at.getX()));
    private final Pad opacity =
            new Pad("strip", (hdrColor, at) -> hdrColor.withAlpha(Math.rint(100 * at.getX()) / 100));
    private final TextField hex = Widgets.styled(new TextField(), "hex");
    private final NumberField alpha = field(NumberFieldSpec.ANY.within(0, 1), HdrColor::alpha, HdrColor::withAlpha);
    private final NumberField intensity =
            field(NumberFieldSpec.of("×").within(1, Float.MAX_VALUE), HdrColor::intensity, HdrColor::withIntensity);

    /** Stored separately from the RGBA value, which loses its hue when grey and its intensity when dark. */
    private HdrColor hdrColor = HdrColor.of(Rgba.WHITE);

    public ColorPanel(Supplier<ValueEditSession<Rgba>> changes) {
        this.changes = changes;
        getStyleClass().add("color-panel");
        hue.paint(linearGradient(
                true,
                IntStream.rangeClosed(0, 6)
                        .mapToObj(sixth -> Color.hsb(60 * sixth, 1, 1))
                        .toArray(Color[]::new)));
        hex.setOnAction(_ -> acceptHex());
        hex.focusedProperty().subscribe((_, _) -> acceptHex());
        GridPane numbers = Widgets.styled(new GridPane(), "numbers");
        numbers.addRow(0, caption("Hex"), caption("Opacity"), caption("Intensity"));
        numbers.addRow(1, hex, alpha, intensity);
        for (int percent : new int[] {38, 29, 33}) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(percent);
            numbers.getColumnConstraints().add(column);
        }
        Widgets.tip(intensity, () -> "Above 1 it is brighter than the screen's white, and glows.");
        getChildren().addAll(tone, hue, opacity, numbers);
        refresh();
    }

    /** For a colour whose opacity is kept elsewhere, as a gradient stop's is. */
    public ColorPanel withoutOpacity() {
        GridPane numbers = (GridPane) hex.getParent();
        getChildren().remove(opacity);
        numbers.getChildren().clear();
        numbers.getColumnConstraints().removeLast();
        numbers.getColumnConstraints().forEach(column -> column.setPercentWidth(50));
        numbers.addRow(0, caption("Hex"), caption("Intensity"));
        numbers.addRow(1, hex, intensity);
        setVgrow(tone, Priority.ALWAYS);
        return this;
    }

    public void show(Rgba color) {
        if (!hdrColor.toRgba().equals(color)) {
            HdrColor given = HdrColor.of(color);
            hdrColor = given.saturation() == 0 ? given.withHue(hdrColor.hue()) : given;
        }
        refresh();
    }

    /** Shows it in a popup below a node. It is not modal: a click elsewhere closes it. */
    public void popUpBelow(Node anchor) {
        Popup popup = new Popup();
        popup.getContent().add(Widgets.styled(new StackPane(this), "floating"));
        popup.setAutoHide(true);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
        Bounds bounds = anchor.localToScreen(anchor.getLayoutBounds());
        popup.show(anchor.getScene().getWindow(), bounds.getMaxX(), bounds.getMaxY() + 2);
        requestFocus();
    }

    private void refresh() {
        tone.paint(
                linearGradient(true, Color.WHITE, Color.hsb(hdrColor.hue(), 1, 1)),
                linearGradient(false, Color.TRANSPARENT, Color.BLACK));
        tone.point(hdrColor.saturation(), 1 - hdrColor.brightness());
        hue.point(hdrColor.hue() / 360, 0.5);
        opacity.paint(
                Checkerboard.PAINT, linearGradient(true, hdrColor.withAlpha(0).translucent(), hdrColor.opaque()));
        opacity.point(Math.clamp(hdrColor.alpha(), 0, 1), 0.5);
        hex.setText(hdrColor.hex());
        alpha.show(hdrColor.alpha());
        intensity.show(hdrColor.intensity());
    }

    private void acceptHex() {
        if (!hex.getText().equals(hdrColor.hex())) {
            hdrColor.withHex(hex.getText()).ifPresent(typed -> change().apply(_ -> typed));
            refresh();
        }
    }

    private ValueEditSession<HdrColor> change() {
        HdrColor start = hdrColor;
        return changes.get().part(_ -> start, (_, picked) -> {
            hdrColor = picked;
            refresh();
            return picked.toRgba();
        });
    }

    private NumberField field(
            NumberFieldSpec spec, Function<HdrColor, Double> read, BiFunction<HdrColor, Double, HdrColor> write) {
        return new NumberField(spec, () -> change().part(read, write));
    }

    private static Label caption(String text) {
        return Widgets.label(text, "muted", "small-print");
    }

    private static Paint linearGradient(boolean horizontal, Color... colors) {
        List<Stop> stops = IntStream.range(0, colors.length)
                .mapToObj(i -> new Stop(i / (colors.length - 1.0), colors[i]))
                .toList();
        return new LinearGradient(0, 0, horizontal ? 1 : 0, horizontal ? 0 : 1, true, CycleMethod.NO_CYCLE, stops);
    }

    /** A surface with a ring that is dragged over it. Positions run from 0 to 1. */
    private final class Pad extends Pane {
        private final Region ring = Widgets.styled(new Region(), "ring");
        private Point2D at = Point2D.ZERO;
        private @Nullable ValueEditSession<HdrColor> drag;

        Pad(String style, BiFunction<HdrColor, Point2D, HdrColor> pick) {
            getStyleClass().add(style);
            getChildren().add(ring);
            EventHandler<MouseEvent> follow = mouse -> {
                Point2D under = new Point2D(
                        Math.clamp(mouse.getX() / getWidth(), 0, 1), Math.clamp(mouse.getY() / getHeight(), 0, 1));
                drag = drag == null ? change() : drag;
                drag.update(start -> pick.apply(start, under));
            };
            setOnMousePressed(follow);
            setOnMouseDragged(follow);
            setOnMouseReleased(_ -> {
                if (drag != null) {
                    drag.commit();
                    drag = null;
                }
            });
        }

        void paint(Paint... layers) {
            setBackground(new Background(Arrays.stream(layers)
                    .map(layer -> new BackgroundFill(layer, new CornerRadii(3), null))
                    .toArray(BackgroundFill[]::new)));
        }

        void point(double x, double y) {
            at = new Point2D(x, y);
            requestLayout();
        }

        @Override
        protected void layoutChildren() {
            ring.autosize();
            ring.relocate(at.getX() * getWidth() - ring.getWidth() / 2, at.getY() * getHeight() - ring.getHeight() / 2);
        }
    }
}
