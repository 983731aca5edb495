package mote.editor.ui.dock;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleBiFunction;
import javafx.geometry.Side;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;

/** Where a panel is until the user drags it. */
public enum DockPosition {
    LEFT,
    LOWER_LEFT,
    BOTTOM,
    BOTTOM_RIGHT,
    RIGHT,
    LOWER_RIGHT;

    /** On a screen narrower than this many pixels the side docks start smaller, to leave the viewport some room. */
    private static final double NARROW_SCREEN = 1280;

    private static final double LARGE_SCREEN = 1800;

    /** On a screen lower than this many pixels the left docks share one place, or the outliner would show few rows. */
    private static final double SHORT_SCREEN = 850;

    /**
     * Returns the layout of panels at these positions.
     *
     * @param sizeOf takes a divider's name and its default size in pixels, and returns the size to use
     */
    static DockTree layoutOf(Map<String, DockPosition> positions, ToDoubleBiFunction<String, Double> sizeOf) {
        double screen = Screen.getPrimary().getVisualBounds().getWidth();
        double leftWidth = sizeOf.applyAsDouble("left", screen < NARROW_SCREEN ? 180.0 : 250.0);
        double rightWidth =
                sizeOf.applyAsDouble("right", screen < NARROW_SCREEN ? 310.0 : screen < LARGE_SCREEN ? 380.0 : 440.0);
        DockTree left = Screen.getPrimary().getVisualBounds().getHeight() < SHORT_SCREEN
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
                sizeOf.applyAsDouble("bottomRight", 0.48 * (screen - rightWidth)));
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
