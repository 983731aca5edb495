package mote.editor.ui.canvas;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** Turns a node's mouse events into {@link DragGesture}s. Esc cancels a drag, and other keys are ignored during one. */
public final class MouseDragHandler {
    /** How many pixels the mouse may move before a click becomes a drag. */
    private static final double DRAG_THRESHOLD = 2;

    /** One notch of the wheel, which is 40 pixels, scales the visible range by 0.87. */
    private static final double ZOOM_PER_PIXEL = Math.log(0.87) / 40;

    private final Node node;
    private @Nullable DragGesture gesture;
    private Point2D last = Point2D.ZERO;
    private boolean dragged;

    /**
     * @param begin returns null for a press that it does not handle, which then propagates
     * @param changed runs after every event that a gesture receives
     */
    public MouseDragHandler(Node node, Function<MouseEvent, @Nullable DragGesture> begin, Runnable changed) {
        this.node = node;
        node.addEventHandler(MouseEvent.MOUSE_PRESSED, press -> {
            if (gesture == null) {
                node.requestFocus();
                last = pointer(press).at();
                dragged = false;
                gesture = begin.apply(press);
            }
            if (gesture != null) {
                press.consume();
                changed.run();
            }
        });
        node.addEventHandler(MouseEvent.MOUSE_DRAGGED, drag -> {
            if (gesture != null) {
                updateGesture(drag);
                changed.run();
                drag.consume();
            }
        });
        node.addEventHandler(MouseEvent.MOUSE_RELEASED, release -> {
            // A busy window does not receive every move, and the last position matters most.
            updateGesture(release);
            finishGesture(DragGesture::end, changed);
        });
        node.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (gesture != null) {
                key.consume();
                if (key.getCode() == KeyCode.ESCAPE) {
                    finishGesture(DragGesture::cancel, changed);
                }
            }
        });
    }

    public static PointerState pointer(MouseEvent mouse) {
        return new PointerState(
                new Point2D(mouse.getX(), mouse.getY()),
                mouse.isShiftDown(),
                mouse.isShortcutDown(),
                mouse.isAltDown());
    }

    /** The zoom factor of a scroll: below 1 for scrolling up. Some systems report a scroll with Shift as horizontal. */
    public static double zoomOf(ScrollEvent wheel) {
        return Math.exp((wheel.getDeltaY() == 0 ? wheel.getDeltaX() : wheel.getDeltaY()) * ZOOM_PER_PIXEL);
    }

    public boolean isDragging() {
        return gesture != null;
    }

    /** Shows a menu at a right click. A right drag is left for panning. */
    public void setContextMenu(Function<PointerState, List<MenuItem>> items) {
        ContextMenu menu = new ContextMenu();
        node.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> menu.hide());
        node.addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            if (click.getButton() == MouseButton.SECONDARY && !dragged) {
                menu.getItems().setAll(items.apply(pointer(click)));
                menu.show(node, click.getScreenX(), click.getScreenY());
            }
        });
        // Otherwise the dock's own menu would open as well.
        node.setOnContextMenuRequested(ContextMenuEvent::consume);
    }

    /** Binds keys while the node has the focus, ahead of the window's shortcuts. */
    public void key(Runnable action, String... combinations) {
        node.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (Arrays.stream(combinations).map(KeyCombination::valueOf).anyMatch(each -> each.match(key))) {
                key.consume();
                action.run();
            }
        });
    }

    private void updateGesture(MouseEvent mouse) {
        PointerState pointer = pointer(mouse);
        if (gesture != null && pointer.at().distance(last) > (dragged ? 0 : DRAG_THRESHOLD)) {
            dragged = true;
            last = pointer.at();
            gesture.update(pointer);
        }
    }

    private void finishGesture(Consumer<DragGesture> ending, Runnable changed) {
        DragGesture held = gesture;
        gesture = null;
        if (held != null) {
            ending.accept(held);
            changed.run();
        }
    }
}
