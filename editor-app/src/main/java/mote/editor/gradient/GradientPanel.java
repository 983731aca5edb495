package mote.editor.gradient;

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
import mote.curve.Gradient;
import mote.editor.control.Chooser;
import mote.editor.control.ColorPanel;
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
import mote.editor.sketch.Pointer;
import mote.editor.studio.Studio;
import mote.spi.Rgba;
import org.kordamp.ikonli.material2.Material2MZ;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** The gradient editor, with a colour picker that is always open beside it. */
public final class GradientPanel extends StackPane {
    private final Channels<Gradient> channels;
    private final GradientDesk desk;
    private final Easel easel;
    private final Chooser which;
    private final NumberField position;
    private final NumberField opacity;
    private final HBox opacityTools;
    private final Button delete;
    private final ColorPanel picker;

    public GradientPanel(Studio studio) {
        BooleanProperty snap = studio.settings().flag("gradient.snap", false);
        channels = new Channels<>(studio.document(), studio.selection(), Gradient.class);
        desk = new GradientDesk(channels, snap::get);
        easel = new Easel(pen -> GradientPicture.paint(pen, desk), "plot");
        which = new Chooser(() -> gradients(studio));
        position = new NumberField(Quantity.ANY.within(0, 1), desk::changeTime);
        position.setId("stop-position");
        opacity = new NumberField(
                Quantity.ANY.within(0, 1),
                () -> desk.changeValue(desk.picked().orElseThrow())
                        .part(value -> (double) value.a(), (_, alpha) -> new Rgba(1, 1, 1, alpha.floatValue())));
        opacity.setId("stop-opacity");
        opacityTools = Fittings.captioned("Opacity", opacity);
        delete = Widgets.button(Material2OutlinedAL.DELETE, "Delete the stop  (Delete)", desk::deletePicked);
        picker = new ColorPanel(() -> desk.changeValue(desk.pickedColor().orElseThrow())).withoutOpacity();
        ToolStrip header = new ToolStrip(
                Widgets.toolbar(
                        which,
                        Fittings.dropDown(
                                Material2MZ.PALETTE, "Palettes", "Give it ready-made colours", this::palettes),
                        Widgets.button(
                                Material2MZ.SWAP_HORIZ,
                                "Reverse the gradient",
                                () -> channels.change("Reverse gradient").make(Palette::reversed))),
                Widgets.toolbar(
                        Fittings.snapToggle(snap),
                        Fittings.help(
                                "Double-click above the bar: add an opacity stop",
                                "Double-click on or under it: add a colour stop",
                                "Alt-drag: copy a stop",
                                "Shift: drag along one axis",
                                "Esc: cancel a drag")));
        ToolStrip footer = Widgets.styled(
                new ToolStrip(
                        Widgets.styled(
                                new HBox(Fittings.captioned("Position", position), opacityTools, delete), "key-tools"),
                        Fittings.resolution(
                                channels,
                                Gradient::resolution,
                                (gradient, entries) -> new Gradient(gradient.colors(), gradient.alphas(), entries))),
                "footer");
        getStyleClass().addAll("gradients", "drawn-tool");
        getChildren()
                .addAll(
                        new BorderPane(new BorderPane(easel, header, null, footer, null), null, picker, null, null),
                        Fittings.vacancy(channels, Gradient.class, studio));
        listen();
        channels.subscribe(this::refresh);
    }

    GradientDesk desk() {
        return desk;
    }

    private void listen() {
        Hand hand = new Hand(easel, this::press, this::refresh);
        hand.key(desk::deletePicked, "Delete", "Backspace");
        hand.offer(pointer -> {
            Optional<Pin> stop = desk.stopAt(pointer);
            stop.ifPresent(desk::pick);
            refresh();
            MenuItem item = stop.isPresent()
                    ? Widgets.item("Delete the stop", desk::deletePicked)
                    : Widgets.item("Add a stop here", () -> desk.add(pointer).end());
            item.setDisable(stop.isPresent() && !desk.canDelete());
            return List.of(item);
        });
        easel.layoutBoundsProperty().subscribe(size -> desk.resize(size.getWidth(), size.getHeight()));
        easel.setOnMouseMoved(
                move -> easel.setCursor(desk.stopAt(Hand.pointer(move)).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
    }

    private Grab press(MouseEvent press) {
        Pointer pointer = Hand.pointer(press);
        if (press.getButton() != MouseButton.PRIMARY) {
            return Grab.NONE;
        }
        return press.getClickCount() == 2 && desk.stopAt(pointer).isEmpty() ? desk.add(pointer) : desk.press(pointer);
    }

    private List<Offer> gradients(Studio studio) {
        Stream<Offer> present = channels.all().stream()
                .map(channel -> Offer.of(channel.label(), () -> channels.activate(channel.address()))
                        .currentIf(channels.active().equals(Optional.of(channel)))
                        .pictured(() ->
                                picture(channels.valueAt(channel.address()).orElseThrow())));
        Stream<Offer> added = Channel.additions(Gradient.class, studio).stream()
                .filter(_ -> !Channel.moteEmitters(studio).isEmpty())
                .map(offer -> Offer.of("Add " + offer.label().toLowerCase(Locale.ROOT), offer.action()));
        return Stream.concat(present, added).toList();
    }

    private List<Offer> palettes() {
        return Palette.ALL.stream()
                .map(palette -> Offer.of(
                                palette.name(),
                                () -> channels.change("Recolour gradient").make(palette::color))
                        .pictured(() -> picture(new Gradient(palette.colors(), List.of(), 2))))
                .toList();
    }

    private static Easel picture(Gradient gradient) {
        return new Easel(pen -> GradientPicture.strip(pen, gradient, new Rectangle2D(0, 4, 56, 20)), "preset-picture");
    }

    private void refresh() {
        Gradient gradient = desk.gradient();
        which.show(channels.active().map(Channel::label).orElse(""));
        position.setDisable(desk.picked().isEmpty());
        delete.setDisable(!desk.canDelete());
        picker.setDisable(desk.pickedColor().isEmpty());
        Widgets.show(opacityTools, desk.picked().filter(Pin::opacity).isPresent());
        desk.picked().ifPresent(stop -> {
            position.show(stop.time(gradient));
            opacity.show(stop.value(gradient).a());
        });
        desk.pickedColor().ifPresent(stop -> picker.show(stop.value(gradient)));
        easel.repaint();
    }
}
