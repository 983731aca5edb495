package mote.editor.ui.canvas;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.util.Subscription;
import mote.editor.ui.control.Widgets;

/** A canvas that repaints on request: at most once a frame, and only while it is visible. */
public final class RepaintingCanvas extends Region {
    private final Consumer<CanvasPen> painter;
    private final Canvas canvas = new Canvas();

    /** Invisible nodes, one for each set of style classes, from which the stylesheets' values are read. */
    private final Map<String, Text> styles = new HashMap<>();

    private final AnimationTimer nextFrame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            stop();
            paint();
        }
    };

    private Subscription untilShown = Subscription.EMPTY;

    public RepaintingCanvas(Consumer<CanvasPen> painter, String... styleClasses) {
        this.painter = painter;
        getStyleClass().addAll(styleClasses);
        canvas.setManaged(false);
        getChildren().add(canvas);
        sceneProperty().subscribe(this::repaint);
    }

    public void repaint() {
        nextFrame.start();
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            paint();
        }
    }

    private void paint() {
        untilShown.unsubscribe();
        Optional<Node> hidden = Stream.<Node>iterate(this, Objects::nonNull, Node::getParent)
                .filter(node -> !node.isVisible())
                .findFirst();
        if (hidden.isPresent()) {
            untilShown = hidden.get().visibleProperty().subscribe(this::repaint);
        } else if (isInAnOpenWindow() && getWidth() > 0 && getHeight() > 0) {
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
            painter.accept(new CanvasPen(graphics, classes -> styles.computeIfAbsent(classes, this::resolveStyle)));
        }
    }

    /** A closed window has dropped its stylesheets, so no style could be resolved. */
    private boolean isInAnOpenWindow() {
        return getScene() != null
                && getScene().getWindow() != null
                && getScene().getWindow().isShowing();
    }

    private Text resolveStyle(String classes) {
        Text style = Widgets.styled(new Text(), ("pen " + classes).strip().split(" +", -1));
        style.setManaged(false);
        style.setVisible(false);
        getChildren().add(style);
        style.applyCss();
        style.fillProperty().subscribe(this::repaint);
        style.strokeProperty().subscribe(this::repaint);
        return style;
    }
}
