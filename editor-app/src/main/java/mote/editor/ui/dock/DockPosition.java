package mote.editor.ui.dock;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleBiFunction;
import javafx.geometry.Dimension2D;
import javafx.geometry.Side;
import org.jspecify.annotations.Nullable;

/** Where a panel is until the user drags it. */
public enum DockPosition {
    LEFT,
    LOWER_LEFT,
    BOTTOM,
    BOTTOM_RIGHT,
    RIGHT,
    LOWER_RIGHT;

    /** In a window narrower than this many pixels the side docks start smaller, to leave the viewport some room. */
    private static final double NARROW_WINDOW = 1280;

    private static final double LARGE_WINDOW = 1800;

    /** In a window lower than this many pixels the left docks share one place, or the outliner would show few rows. */
    private static final double SHORT_WINDOW = 850;

    /**
     * Returns the layout of panels at these positions, for a window of a size.
     *
     * @param sizeOf takes a divider's name and its default size in pixels, and returns the size to use
     */
    static DockTree layoutOf(
            Map<String, DockPosition> positions, Dimension2D window, ToDoubleBiFunction<String, Double> sizeOf) {
        double width = window.getWidth();
        double leftWidth = sizeOf.applyAsDouble("left", width < NARROW_WINDOW ? 180.0 : 250.0);
        double rightWidth =
                sizeOf.applyAsDouble("right", width < NARROW_WINDOW ? 310.0 : width < LARGE_WINDOW ? 380.0 : 440.0);
        DockTree left = window.getHeight() < SHORT_WINDOW
                ? tabsOf(positions, LEFT, LOWER_LEFT)
                : DockTree.join(
                        tabsOf(positions, LEFT),
                        Side.BOTTOM,
                        tabsOf(positions, LOWER_LEFT),
                        sizeOf.applyAsDouble("lowerLeft", 170.0));
        DockTree right = DockTree.join(
                tabsOf(positions, RIGHT),
                Side.BOTTOM,
                tabsOf(positions, LOWER_RIGHT),
                sizeOf.applyAsDouble("lowerRight", 260.0));
        DockTree bottom = DockTree.join(
                tabsOf(positions, BOTTOM),
                Side.RIGHT,
                tabsOf(positions, BOTTOM_RIGHT),
                sizeOf.applyAsDouble("bottomRight", 0.46 * (width - rightWidth)));
        DockTree top = DockTree.join(new DockTree.Center(), Side.LEFT, left, leftWidth);
        return Objects.requireNonNull(DockTree.join(
                DockTree.join(top, Side.BOTTOM, bottom, sizeOf.applyAsDouble("bottom", 250.0)),
                Side.RIGHT,
                right,
                rightWidth));
    }

    private static @Nullable DockTree tabsOf(Map<String, DockPosition> positions, DockPosition... wanted) {
        List<String> titles = positions.keySet().stream()
                .filter(title -> Arrays.asList(wanted).contains(positions.get(title)))
                .toList();
        return titles.isEmpty() ? null : new DockTree.Tabs(titles);
    }
}
