package mote.editor.ui.dock;

import javafx.beans.property.DoubleProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.layout.Region;
import mote.editor.ui.control.Widgets;

/**
 * Two regions with a divider between them. Unlike a split pane it keeps the side's size in pixels as the window
 * changes, and gives all its room to one region while the other is invisible.
 */
final class DockSplitter extends Region {
    private static final double GAP = 2;
    private static final double DIVIDER_WIDTH = 6;
    private static final double MIN_SIZE = 110;

    private final Region main;
    private final Region side;
    private final Side edge;
    private final DoubleProperty size;
    private final Region divider = Widgets.styled(new Region(), "sash");

    DockSplitter(Region main, Side edge, Region side, DoubleProperty size) {
        this.main = main;
        this.side = side;
        this.edge = edge;
        this.size = size;
        getChildren().addAll(main, side, divider);
        visibleProperty().bind(main.visibleProperty().or(side.visibleProperty()));
        divider.visibleProperty().bind(main.visibleProperty().and(side.visibleProperty()));
        divider.visibleProperty().subscribe(_ -> requestLayout());
        size.subscribe(_ -> requestLayout());
        divider.setCursor(edge.isVertical() ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        divider.setOnMouseDragged(drag -> {
            Point2D at = sceneToLocal(drag.getSceneX(), drag.getSceneY());
            double along = edge.isVertical() ? at.getX() : at.getY();
            size.set(clampSize(isSideFirst() ? along : length() - along));
        });
    }

    @Override
    protected void layoutChildren() {
        if (!divider.isVisible()) {
            place(main.isVisible() ? main : side, 0, length());
            return;
        }
        double taken = snapSizeX(clampSize(size.get()));
        double border = isSideFirst() ? taken : length() - taken - GAP;
        place(isSideFirst() ? side : main, 0, border);
        place(isSideFirst() ? main : side, border + GAP, length() - border - GAP);
        place(divider, border + (GAP - DIVIDER_WIDTH) / 2, DIVIDER_WIDTH);
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computeMinHeight(double width) {
        return 0;
    }

    private double clampSize(double wanted) {
        return Math.min(Math.max(wanted, MIN_SIZE), Math.max(length() / 2, length() - 2 * MIN_SIZE));
    }

    double length() {
        return edge.isVertical() ? getWidth() : getHeight();
    }

    private boolean isSideFirst() {
        return edge == Side.LEFT || edge == Side.TOP;
    }

    private void place(Region region, double from, double extent) {
        if (edge.isVertical()) {
            region.resizeRelocate(from, 0, extent, getHeight());
        } else {
            region.resizeRelocate(0, from, getWidth(), extent);
        }
    }
}
