package mote.editor.graph;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import mote.editor.control.Offer;
import mote.editor.control.SearchPopup;
import mote.editor.control.ToolStrip;
import mote.editor.control.Widgets;
import mote.editor.edit.AssetKey;
import mote.editor.sketch.Easel;
import mote.editor.sketch.Fittings;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Hand;
import mote.editor.sketch.Pen;
import mote.editor.sketch.Pointer;
import mote.editor.studio.Studio;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** The emitter graph. */
public final class GraphPanel extends BorderPane {
    /** The least zoom that the graph opens at. One too large for that opens on the selection instead. */
    private static final double READABLE = 0.6;

    private static final int DEEPEST_OFFERED = 8;

    private final GraphEdits edits;
    private final GraphDesk desk;
    private final Easel easel = new Easel(this::paint, "plot");
    private final Label refusal = Widgets.label("", "refusal");

    /** Until the designer touches it, the view keeps the cards in sight. */
    private boolean following = true;

    /** @param enlarge gives the panel more room, or takes it back */
    public GraphPanel(Studio studio, Runnable enlarge) {
        edits = new GraphEdits(studio.document(), studio.selection(), refusal::setText);
        desk = new GraphDesk(studio.selection(), edits, refusal::setText, this::ask);
        CheckBox allParts = new CheckBox("Show all parts");
        allParts.setFocusTraversable(false);
        allParts.selectedProperty().bindBidirectional(studio.settings().flag("graph.allParts", false));
        allParts.selectedProperty().subscribe(all -> {
            edits.showAllParts(all);
            follow();
        });
        Widgets.tip(allParts, () -> "Otherwise a force or any other part has a card only if it is shared or unused.");
        setTop(new ToolStrip(
                Widgets.toolbar(
                        Fittings.worded(
                                Material2AL.ADD, "Emitter", "Add an emitter that nothing starts yet", this::addEmitter),
                        Fittings.worded(
                                Material2AL.ACCOUNT_TREE, "Arrange", "Lay the cards out afresh", this::arrange)),
                allParts,
                Widgets.toolbar(
                        Widgets.button(
                                Material2AL.CENTER_FOCUS_STRONG,
                                "Frame everything  (Home; F for the selection)",
                                this::frameAll),
                        Fittings.worded(
                                Material2MZ.UNFOLD_MORE, "Resize", "Make this panel larger, or as it was", enlarge),
                        Fittings.help(
                                "Drag from a port: wire it",
                                "Drop a wire on empty space: see what fits",
                                "Click a wire, then Delete: cut it",
                                "Drag on empty space: select in a box",
                                "Middle or right drag: pan",
                                "Wheel: zoom",
                                "Esc: cancel a drag"))));
        refusal.visibleProperty().bind(refusal.textProperty().isNotEmpty());
        refusal.setMouseTransparent(true);
        StackPane.setAlignment(refusal, Pos.BOTTOM_CENTER);
        StackPane.setMargin(refusal, new Insets(8));
        setCenter(new StackPane(easel, refusal));
        getStyleClass().addAll("graph", "drawn-tool");
        listen();
        studio.document().whenOpened(this::follow);
        studio.document().projectProperty().subscribe(_ -> {
            refusal.setText("");
            easel.repaint();
        });
        studio.selection().picks().subscribe(_ -> {
            following |= !easel.isPressed()
                    && desk.picked().stream().map(desk.board()::cardOf).noneMatch(this::isInSight)
                    && !desk.picked().isEmpty();
            easel.repaint();
        });
    }

    GraphDesk desk() {
        return desk;
    }

    private void listen() {
        Hand hand = new Hand(
                easel,
                press -> {
                    following = false;
                    refusal.setText("");
                    Pointer pointer = Hand.pointer(press);
                    if (press.getButton() != MouseButton.PRIMARY) {
                        return desk.pan(pointer);
                    }
                    return desk.notedAt(pointer)
                            .map(wire -> Grab.of(_ -> {}, () -> ask(depths(wire), pointer)))
                            .orElseGet(() -> desk.press(pointer));
                },
                easel::repaint);
        hand.key(desk::deletePicked, "Delete", "Backspace");
        hand.key(() -> desk.pick(List.copyOf(desk.board().cards().keySet())), "Shortcut+A");
        hand.key(this::frameAll, "Home");
        hand.key(
                () -> frame(
                        desk.picked().isEmpty()
                                ? desk.board().cards().values()
                                : desk.picked().stream()
                                        .map(desk.board()::cardOf)
                                        .toList()),
                "F");
        hand.offer(this::menu);
        easel.heightProperty().subscribe(_ -> follow());
        easel.setOnScroll(wheel -> {
            if (!hand.isHolding()) {
                look(desk.view().zoomed(new Point2D(wheel.getX(), wheel.getY()), 1 / Hand.zoomOf(wheel)));
            }
        });
        easel.setOnMouseMoved(move -> {
            Pointer pointer = Hand.pointer(move);
            easel.setCursor(
                    desk.portAt(pointer).isPresent()
                            ? Cursor.CROSSHAIR
                            : desk.notedAt(pointer).isPresent() ? Cursor.HAND : Cursor.DEFAULT);
        });
    }

    private List<MenuItem> menu(Pointer pointer) {
        Optional<Card> card = desk.cardAt(pointer);
        Optional<Wire> wire = desk.wireAt(pointer);
        if (card.isPresent()) {
            if (!desk.picked().contains(card.get().asset())) {
                desk.pick(List.of(card.get().asset()));
            }
            return List.of(Widgets.item("Delete", () -> edits.delete(desk.picked())));
        } else if (wire.isPresent()) {
            return List.of(Widgets.item("Cut the wire", () -> edits.cut(wire.get())));
        }
        return List.of(
                Widgets.item(
                        "Add an emitter here",
                        () -> edits.addEmitter(desk.view().placeAt(pointer.at()))),
                Widgets.item("Arrange", this::arrange),
                Widgets.item("Frame everything", this::frameAll));
    }

    private List<Offer> depths(Wire wire) {
        return IntStream.rangeClosed(1, DEEPEST_OFFERED)
                .mapToObj(limit -> Offer.of("Depth " + limit, () -> edits.limitDepth(wire, limit))
                        .noting((limit + 1) + " generations")
                        .currentIf(limit == wire.depthLimit()))
                .toList();
    }

    private void ask(List<Offer> offers, Pointer pointer) {
        Point2D screen = easel.localToScreen(pointer.at());
        new SearchPopup(offers).showAt(easel, screen.getX(), screen.getY(), 300);
    }

    private void addEmitter() {
        Card model = new Card(
                AssetKey.emitter(0),
                desk.view().placeAt(new Point2D(easel.getWidth() * 0.6, easel.getHeight() / 3)),
                List.of(),
                List.of());
        edits.addEmitter(Arranger.clearOf(desk.board().cards().values(), model).plug());
    }

    private void arrange() {
        edits.arrange();
        frameAll();
    }

    private void follow() {
        following = true;
        easel.repaint();
    }

    private void frameAll() {
        frame(desk.board().cards().values());
    }

    private void frame(Collection<Card> cards) {
        look(View.framing(cards, easel.getWidth(), easel.getHeight()));
    }

    private void look(View view) {
        following = false;
        desk.look(view);
        easel.repaint();
    }

    private boolean isInSight(Card card) {
        return easel.getLayoutBounds()
                .contains(desk.view().pixelOf(card.corner().add(card.bounds().getWidth() / 2, Card.HEADER)));
    }

    private void paint(Pen pen) {
        if (following) {
            Collection<Card> cards = desk.board().cards().values();
            View whole = View.framing(cards, easel.getWidth(), easel.getHeight());
            desk.look(
                    whole.zoom() >= READABLE
                            ? whole
                            : desk.picked().stream()
                                    .map(desk.board()::cardOf)
                                    .findFirst()
                                    .or(() -> cards.stream().findFirst())
                                    .map(card -> View.on(
                                            card.bounds(),
                                            View.around(cards),
                                            0.85,
                                            easel.getWidth(),
                                            easel.getHeight()))
                                    .orElse(whole));
        }
        new GraphPicture(pen, desk, easel.getWidth(), easel.getHeight()).paint();
    }
}
