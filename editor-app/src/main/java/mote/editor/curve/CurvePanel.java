package mote.editor.curve;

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
import mote.curve.Curve;
import mote.curve.Curve.Link;
import mote.curve.Curve.Point;
import mote.editor.control.Chooser;
import mote.editor.control.NumberField;
import mote.editor.control.Offer;
import mote.editor.control.Quantity;
import mote.editor.control.ToolStrip;
import mote.editor.control.Widgets;
import mote.editor.sketch.Channel;
import mote.editor.sketch.Channels;
import mote.editor.sketch.Easel;
import mote.editor.sketch.Fittings;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Hand;
import mote.editor.sketch.Pen;
import mote.editor.sketch.Pointer;
import mote.editor.studio.Studio;
import mote.json.Address;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** The curve editor. */
public final class CurvePanel extends StackPane {
    /** Pixels between a framed curve and the edges of the plot. */
    private static final double PADDING = 14;

    private final Channels<Curve> channels;
    private final CurveDesk desk;
    private final Easel easel = new Easel(this::paint, "plot");
    private final NumberField time;
    private final NumberField value;
    private final Chooser link = new Chooser(this::links);
    private final BooleanProperty broken = new SimpleBooleanProperty();
    private final HBox keyTools;
    private List<Address> curves = List.of();
    private Track.@Nullable Knot hovered;

    public CurvePanel(Studio studio) {
        BooleanProperty snap = studio.settings().flag("curves.snap", false);
        channels = new Channels<>(studio.document(), studio.selection(), Curve.class);
        desk = new CurveDesk(studio.document(), channels, snap::get);
        time = field(
                "time", Quantity.ANY.within(0, 1), Point::time, (key, typed) -> Keys.moved(key, typed, key.value()));
        value = field(
                "value",
                Quantity.ANY.within(-1e6, 1e6),
                Point::value,
                (key, typed) -> Keys.moved(key, key.time(), typed));
        ToggleButton breaker = Widgets.toggle(
                Material2AL.CALL_SPLIT,
                "Break the tangents, to make a corner. Or hold Alt while dragging one.",
                broken);
        breaker.setOnAction(_ -> breakTangents(broken.get()));
        keyTools = Widgets.styled(
                new HBox(
                        Fittings.captioned("Time", time),
                        Fittings.captioned("Value", value),
                        link,
                        Widgets.toolbar(
                                breaker,
                                Widgets.button(
                                        Material2AL.GESTURE,
                                        "Ease the tangents, so that the curve flows through the keys",
                                        desk::easePicked),
                                Widgets.button(Material2AL.HORIZONTAL_RULE, "Flatten the tangents", this::flatten),
                                Widgets.button(
                                        Material2OutlinedAL.DELETE, "Delete the keys  (Delete)", desk::deletePicked))),
                "key-tools");
        Button add = Fittings.dropDown(
                Material2AL.ADD, "Add", "Add a curve to the emitter", () -> Channel.additions(Curve.class, studio));
        ToolStrip header = new ToolStrip(
                Widgets.toolbar(
                        add,
                        Fittings.dropDown(
                                Material2MZ.SHOW_CHART,
                                "Shapes",
                                "Give the active curve a ready-made shape",
                                this::shapes)),
                keyTools,
                Widgets.toolbar(
                        Fittings.snapToggle(snap),
                        Widgets.button(
                                Material2AL.CENTER_FOCUS_STRONG,
                                "Frame the picked keys, or all  (F)",
                                then(desk::frame)),
                        Fittings.help(
                                "Double-click: add a key",
                                "Drag on empty space: pick keys in a box",
                                "Shift: pick more, or drag along one axis",
                                "Middle or right drag: pan",
                                "Wheel: zoom (Shift: values only; Ctrl: time only)",
                                "Esc: cancel a drag")));
        getStyleClass().addAll("curves", "drawn-tool");
        getChildren()
                .addAll(
                        new BorderPane(easel, header, null, null, new CurveList(channels, desk, then(desk::frameAll))),
                        Fittings.vacancy(channels, Curve.class, studio));
        listen();
        channels.subscribe(() -> {
            List<Address> now = channels.all().stream().map(Channel::address).toList();
            if (!now.equals(curves)) {
                curves = now;
                desk.frameAll();
            }
            add.setDisable(Channel.moteEmitters(studio).isEmpty());
            refresh();
        });
    }

    CurveDesk desk() {
        return desk;
    }

    private void listen() {
        Hand hand = new Hand(easel, this::press, this::refresh);
        hand.key(desk::deletePicked, "Delete", "Backspace");
        hand.key(then(desk::frame), "F");
        hand.key(then(desk::frameAll), "Home");
        hand.key(then(() -> desk.pick(desk.keys().toList())), "Shortcut+A");
        hand.offer(this::menu);
        easel.layoutBoundsProperty()
                .subscribe(size -> desk.look(new Plot(
                        desk.plot()
                                .time()
                                .between(CurvePicture.GUTTER + PADDING, Math.max(size.getWidth() - PADDING, 100)),
                        desk.plot()
                                .value()
                                .between(Math.max(size.getHeight() - CurvePicture.FOOT - PADDING, 30), PADDING))));
        easel.setOnScroll(wheel -> {
            if (!hand.isHolding()) {
                double zoom = Hand.zoomOf(wheel);
                desk.look(new Plot(
                        desk.plot().time().zoomed(wheel.getX(), wheel.isShiftDown() ? 1 : zoom),
                        desk.plot().value().zoomed(wheel.getY(), wheel.isShortcutDown() ? 1 : zoom)));
                easel.repaint();
            }
        });
        easel.setOnMouseMoved(move -> {
            Track.Knot under = desk.keyAt(Hand.pointer(move)).orElse(null);
            if (!Objects.equals(under, hovered)) {
                hovered = under;
                easel.repaint();
            }
        });
    }

    private Grab press(MouseEvent press) {
        Pointer pointer = Hand.pointer(press);
        if (press.getButton() != MouseButton.PRIMARY) {
            return desk.pan(pointer);
        } else if (press.getClickCount() == 2 && desk.keyAt(pointer).isEmpty()) {
            desk.addKey(pointer);
            return Grab.NONE;
        }
        return desk.press(pointer);
    }

    private List<MenuItem> menu(Pointer pointer) {
        Optional<Track.Knot> key = desk.keyAt(pointer);
        if (key.isEmpty()) {
            return List.of(
                    Widgets.item("Add a key here", then(() -> desk.addKey(pointer))),
                    Widgets.item("Frame everything", then(desk::frameAll)));
        } else if (!desk.picked().contains(key.get())) {
            then(() -> desk.pick(List.of(key.get()))).run();
        }
        List<MenuItem> items = new ArrayList<>();
        links().forEach(offer -> items.add(Widgets.item(offer.label(), offer.action())));
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Widgets.item(
                        broken.get() ? "Join the tangents" : "Break the tangents", () -> breakTangents(!broken.get())),
                Widgets.item("Ease the tangents", desk::easePicked),
                Widgets.item("Flatten the tangents", this::flatten),
                new SeparatorMenuItem(),
                Widgets.item("Delete", desk::deletePicked)));
        return items;
    }

    private void breakTangents(boolean apart) {
        desk.changePicked(apart ? "Break tangents" : "Join tangents").make(key -> Keys.broken(key, apart));
    }

    private void flatten() {
        desk.changePicked("Flatten tangents").make(key -> Keys.sloped(key, 0, 0, false));
    }

    private List<Offer> links() {
        return Arrays.stream(Link.values())
                .map(each -> Offer.of(
                        nameOf(each),
                        () -> desk.changePicked("Change interpolation").make(key -> Keys.linked(key, each))))
                .toList();
    }

    private static String nameOf(Link link) {
        return switch (link) {
            case BEZIER -> "Smooth";
            case LINEAR -> "Straight";
            case CONSTANT -> "Step";
        };
    }

    private List<Offer> shapes() {
        return Shape.ALL.stream()
                .map(shape -> Offer.of(shape.name(), then(() -> {
                            desk.reshape(shape);
                            desk.frameAll();
                        }))
                        .pictured(() -> new Easel(
                                pen -> CurveRow.sketch(pen, List.of(new Curve(shape.keys(), null, 2)), 56, 28),
                                "preset-picture")))
                .toList();
    }

    private NumberField field(
            String name, Quantity quantity, Function<Point, Float> read, BiFunction<Point, Double, Point> write) {
        NumberField field = new NumberField(
                quantity,
                () -> desk.changePicked("Change key " + name)
                        .part(
                                key -> Double.valueOf(read.apply(key).toString()),
                                (key, typed) -> write.apply(key, typed)));
        field.setId("key-" + name);

        return field;
    }

    /** The action, followed by showing what it did. */
    private Runnable then(Runnable action) {
        return () -> {
            action.run();
            refresh();
        };
    }

    private void refresh() {
        List<Point> picked = desk.pickedPoints();
        Fittings.vacate(keyTools, picked.isEmpty());
        broken.set(!picked.isEmpty() && picked.stream().allMatch(Keys::isBroken));
        if (!picked.isEmpty()) {
            if (value.isFocusWithin()) {
                desk.look(desk.plot().reaching(picked.getFirst().value()));
            }
            Predicate<Function<Point, Object>> differ =
                    part -> picked.stream().map(part).distinct().count() > 1;
            time.show(picked.getFirst().time(), differ.test(Point::time));
            value.show(picked.getFirst().value(), differ.test(Point::value));
            link.show(nameOf(picked.getFirst().interpolation()), differ.test(Point::interpolation));
        }
        easel.repaint();
    }

    private void paint(Pen pen) {
        CurvePicture.paint(pen, desk, curves, hovered, easel.getWidth(), easel.getHeight());
    }
}
