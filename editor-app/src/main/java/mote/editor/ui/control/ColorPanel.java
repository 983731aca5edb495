package mote.editor.ui.control;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.BorderPane;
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
import org.kordamp.ikonli.material2.Material2AL;

/** Picks a colour by dragging, by its numbers or its hex code, from swatches or from the screen. Drags apply live. */
public final class ColorPanel extends BorderPane {
    private static final NumberFieldSpec PERCENT = new NumberFieldSpec("%", 0, 100, true);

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

    private final List<NumberField> rgb = IntStream.range(0, 3)
            .mapToObj(channel -> field(
                    new NumberFieldSpec("", 0, 255, true),
                    color -> color.channel(channel),
                    (color, level) -> color.withChannel(channel, level)))
            .toList();
    private final List<NumberField> hsv = List.of(
            field(new NumberFieldSpec("°", 0, 360, true), HdrColor::hue, HdrColor::withHue),
            field(
                    PERCENT,
                    color -> 100 * color.saturation(),
                    (color, percent) -> color.withSaturationAndBrightness(percent / 100, color.brightness())),
            field(
                    PERCENT,
                    color -> 100 * color.brightness(),
                    (color, percent) -> color.withSaturationAndBrightness(color.saturation(), percent / 100)));
    private final Label opacityCaption = caption("Opacity");
    private final VBox pads = Widgets.styled(new VBox(tone, hue, opacity), "pads");
    private final VBox fields = Widgets.styled(new VBox(), "fields");

    /** Stored separately from the RGBA value, which loses its hue when grey and its intensity when dark. */
    private HdrColor hdrColor = HdrColor.of(Rgba.WHITE);

    public ColorPanel(Supplier<ValueEditSession<Rgba>> changes, ColorSwatches swatches) {
        this.changes = changes;
        getStyleClass().add("color-panel");
        intensity.getStyleClass().add("intensity");
        hue.paint(linearGradient(
                true,
                IntStream.rangeClosed(0, 6)
                        .mapToObj(sixth -> Color.hsb(60 * sixth, 1, 1))
                        .toArray(Color[]::new)));
        hex.setOnAction(_ -> acceptHex());
        hex.focusedProperty().subscribe((_, _) -> acceptHex());
        hex.setOnKeyTyped(_ -> Platform.runLater(() -> {
            if (hex.getText().matches("#?\\p{XDigit}{6}")) {
                acceptHex();
            }
        }));
        Button eyedropper = Widgets.styled(
                Widgets.button(
                        Material2AL.COLORIZE,
                        "Pick a colour from the screen",
                        () -> Eyedropper.pick(this, picked -> change().apply(color -> color.withColor(picked)))),
                "pick");
        Widgets.tip(intensity, () -> "Above 1 it is brighter than the screen's white, and glows.");
        GridPane numbers = Widgets.styled(new GridPane(), "numbers");
        numbers.addRow(0, eyedropper);
        numbers.add(hex, 1, 0, 3, 1);
        numbers.addRow(1, caption("RGB"), rgb.get(0), rgb.get(1), rgb.get(2));
        numbers.addRow(2, caption("HSV"), hsv.get(0), hsv.get(1), hsv.get(2));
        numbers.addRow(3, caption("Intensity"), intensity, opacityCaption, alpha);
        GridPane.setHalignment(opacityCaption, HPos.RIGHT);
        for (int percent : new int[] {22, 26, 26, 26}) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(percent);
            numbers.getColumnConstraints().add(column);
        }
        fields.getChildren()
                .addAll(
                        numbers,
                        new SwatchGrid(
                                swatches,
                                () -> hdrColor.toRgba(),
                                saved -> change().apply(
                                                color -> HdrColor.of(saved).withAlpha(color.alpha()))));
        VBox.setVgrow(tone, Priority.ALWAYS);
        setCenter(pads);
        setBottom(fields);
        refresh();
    }

    /** For a colour whose opacity is kept elsewhere, as a gradient stop's is. */
    public ColorPanel withoutOpacity() {
        Stream.of(opacity, opacityCaption, alpha).forEach(part -> Widgets.show(part, false));
        return this;
    }

    /** For a wide, low panel. */
    public ColorPanel sideBySide() {
        setBottom(null);
        setRight(fields);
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
        // So that a code can be typed at once.
        hex.requestFocus();
        hex.selectAll();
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
        if (hdrColor.withHex(hex.getText())
                .filter(typed -> hex.isFocused() && typed.hex().equals(hdrColor.hex()))
                .isEmpty()) {
            hex.setText(hdrColor.hex());
        }
        for (int channel = 0; channel < 3; channel++) {
            rgb.get(channel).show(hdrColor.channel(channel));
        }
        hsv.get(0).show(Math.rint(hdrColor.hue()));
        hsv.get(1).show(Math.rint(100 * hdrColor.saturation()));
        hsv.get(2).show(Math.rint(100 * hdrColor.brightness()));
        alpha.show(hdrColor.alpha());
        intensity.show(hdrColor.intensity());
    }

    private void acceptHex() {
        hdrColor.withHex(hex.getText())
                .filter(typed -> !typed.hex().equals(hdrColor.hex()) || typed.alpha() != hdrColor.alpha())
                .ifPresent(typed -> change().apply(_ -> typed));
        refresh();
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
                requestFocus();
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
