package mote.editor.ui.dock;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import org.jspecify.annotations.Nullable;

/**
 * Where a dragged tab would land.
 *
 * @param target the viewport or the tabs under the pointer
 * @param edge null to join the tabs
 * @param bounds the room that the panel would take, on the screen
 */
record DropZone(DockTree target, @Nullable Side edge, Rectangle2D bounds) {
    /** The fraction of a part, along each edge, in which a drop splits it. */
    private static final double EDGE_FRACTION = 0.25;

    private static final double TAB_STRIP_HEIGHT = 30;

    /** In pixels. */
    private static final double MAX_SIZE = 400;

    /** Empty if the point is outside the part, or in the middle of the viewport, where a panel floats. */
    static Optional<DropZone> at(Point2D point, DockTree part, Rectangle2D area) {
        if (!area.contains(point)) {
            return Optional.empty();
        }
        double x = (point.getX() - area.getMinX()) / area.getWidth();
        double y = (point.getY() - area.getMinY()) / area.getHeight();
        double nearest = Math.min(Math.min(x, 1 - x), Math.min(y, 1 - y));
        boolean isTabs = part instanceof DockTree.Tabs;
        if (nearest > EDGE_FRACTION || (isTabs && point.getY() < area.getMinY() + TAB_STRIP_HEIGHT)) {
            return isTabs ? Optional.of(new DropZone(part, null, area)) : Optional.empty();
        }
        Side edge = nearest == x ? Side.LEFT : nearest == 1 - x ? Side.RIGHT : nearest == y ? Side.TOP : Side.BOTTOM;
        double width = edge.isVertical() ? Math.min(area.getWidth() / 2, MAX_SIZE) : area.getWidth();
        double height = edge.isVertical() ? area.getHeight() : Math.min(area.getHeight() / 2, MAX_SIZE);
        return Optional.of(new DropZone(
                part,
                edge,
                new Rectangle2D(
                        edge == Side.RIGHT ? area.getMaxX() - width : area.getMinX(),
                        edge == Side.BOTTOM ? area.getMaxY() - height : area.getMinY(),
                        width,
                        height)));
    }

    /** In pixels, across the edge. */
    double size() {
        return edge != null && edge.isVertical() ? bounds.getWidth() : bounds.getHeight();
    }
}
