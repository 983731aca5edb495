package mote.editor.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import mote.editor.EditorWindowFixture;

/** The base of UI tests of a canvas panel. Positions are in the pixels of its plot. */
public abstract class CanvasPanelFixture extends EditorWindowFixture {
    /** Brings a panel to the front, and returns it once its plot has a size. */
    protected <T> T panel(String title, String selector, Class<T> type) {
        clickOn(find(
                title,
                () -> lookup(".tab-handle").queryAll().stream().filter(tab -> title.equals(((Label) tab).getText()))));
        find(selector + " .plot");
        nextFrame();
        return type.cast(find(selector));
    }

    /** Returns once whatever was waiting to be painted has been. */
    protected void nextFrame() {
        AtomicInteger frames = new AtomicInteger();
        interact(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (frames.incrementAndGet() == 2) {
                    stop();
                }
            }
        }.start());
        waitUntil("a frame has been drawn", () -> frames.get() >= 2);
    }

    /** Moves the pointer, and waits so that it has arrived before anything is pressed, however busy the machine. */
    protected void pointAt(Node plot, Point2D position) {
        moveTo(onFx(() -> plot.localToScreen(position)));
        nextFrame();
    }

    protected void dragOver(Node plot, Point2D from, Point2D to) {
        pointAt(plot, from);
        press(MouseButton.PRIMARY);
        pointAt(plot, to);
        release(MouseButton.PRIMARY);
    }

    /**
     * Chooses from the plot's context menu. A double click is not used, since its timing depends on the machine's load.
     */
    protected void chooseAt(Node plot, Point2D position, String item) {
        pointAt(plot, position);
        clickOn(MouseButton.SECONDARY);
        choose(item);
    }

    protected void expectSteps(String... names) {
        waitUntil(
                "there are " + names.length + " undo steps",
                () -> context.document().history().getValue().steps().size() > names.length);
        assertThat(undoSteps()).containsExactly(names);
    }
}
