package mote.editor.panel.inspector;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SkinBase;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mote.base.json.JsonPath;
import mote.editor.ui.control.Widgets;
import org.controlsfx.control.PropertySheet;

/**
 * Shows a property sheet as a dense, indented stack. ControlsFX's own skin rebuilds every editor whenever an item is
 * added or removed, which would end the drag that caused it. This one keeps the rows of the items that stay, and builds
 * a row only when it scrolls into view.
 */
final class PropertySheetSkin extends SkinBase<PropertySheet> {
    private static final double MARGIN = 160;

    /** The height assumed for a row that has not been laid out yet. */
    private static final double DEFAULT_ROW_HEIGHT = 23;

    private final VBox stack = Widgets.styled(new VBox(), "rows");
    private final ScrollPane scroll = new ScrollPane(stack);
    private final Region marker = Widgets.styled(new Region(), "drop-marker");
    private final Map<PropertySheet.Item, RowView> views = new HashMap<>();

    PropertySheetSkin(PropertySheet sheet) {
        super(sheet);

        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);

        marker.setManaged(false);
        marker.setVisible(false);
        getChildren().addAll(scroll, marker);
        sheet.getItems().subscribe(this::refresh);

        Stream.of(scroll.vvalueProperty(), scroll.viewportBoundsProperty(), stack.heightProperty())
                .forEach(cause -> cause.subscribe(_ -> fillVisibleRows()));
        refresh();
    }

    /** Scrolls to an item and marks it until another is marked. */
    void reveal(PropertySheet.Item item) {
        getSkinnable().applyCss();
        getSkinnable().layout();
        views.forEach((each, view) -> Widgets.setPseudoClass(view, "revealed", each.equals(item)));
        RowView view = views.get(item);
        if (view != null) {
            scrollTo(view.getLayoutY() - scroll.getViewportBounds().getHeight() / 3);
        }
    }

    /** Scrolls as little as it takes to show an item with the rows beneath it. */
    void scrollIntoView(PropertySheet.Item item) {
        getSkinnable().applyCss();
        getSkinnable().layout();
        RowView view = Objects.requireNonNull(views.get(item));
        double top = scroll.getVvalue() * hidden(stack.getHeight());
        double bottom = view.getLayoutY() + extentOf(view) + DEFAULT_ROW_HEIGHT;
        scrollTo(Math.min(
                view.getLayoutY(),
                Math.max(top, bottom - scroll.getViewportBounds().getHeight())));
    }

    private void scrollTo(double top) {
        scroll.setVvalue(Math.clamp(top / Math.max(1, hidden(stack.getHeight())), 0, 1));
    }

    private double hidden(double height) {
        return Math.max(0, height - scroll.getViewportBounds().getHeight());
    }

    private void refresh() {
        List<PropertySheet.Item> items = getSkinnable().getItems();
        views.keySet().retainAll(new HashSet<>(items));
        List<RowView> wanted = items.stream()
                .map(item -> views.computeIfAbsent(item, this::viewOf))
                .toList();
        stack.getChildren().retainAll(new HashSet<>(wanted));
        for (int index = 0; index < wanted.size(); index++) {
            RowView view = wanted.get(index);
            if (index == stack.getChildren().size()
                    || !stack.getChildren().get(index).equals(view)) {
                stack.getChildren().remove(view);
                stack.getChildren().add(index, view);
            }
        }
        fillVisibleRows();
    }

    /** Builds the visible rows and a few more, so that Tab always has a next row to go to. */
    private void fillVisibleRows() {
        double seen = Math.max(scroll.getViewportBounds().getHeight(), MARGIN);
        double from = scroll.getVvalue() * hidden(stack.getHeight()) - MARGIN;
        double y = 0;
        for (PropertySheet.Item item : getSkinnable().getItems()) {
            RowView view = views.get(item);
            if (view != null) {
                if (!view.isFilled() && y >= from && y <= from + seen + 2 * MARGIN) {
                    view.fill((ValueEditor)
                            getSkinnable().getPropertyEditorFactory().call(item));
                }
                y += view.getHeight() > 0 ? view.getHeight() : DEFAULT_ROW_HEIGHT;
            }
        }
    }

    private RowView viewOf(PropertySheet.Item item) {
        PropertyItem propertyItem = (PropertyItem) item;
        RowView view = new RowView(propertyItem);
        if (propertyItem.row().get().kind() == InspectorRow.Kind.MODULE) {
            view.handle().setOnMouseDragged(drag -> markDrop(view, drag));
            view.handle().setOnMouseReleased(release -> drop(view, release));
        }
        return view;
    }

    private void markDrop(RowView dragged, MouseEvent drag) {
        RowView target = siblingAt(dragged, drag);
        int offset = indexOffset(dragged, target);
        marker.setVisible(offset != 0);
        Point2D top = getSkinnable().sceneToLocal(target.localToScene(0, offset > 0 ? extentOf(target) : 0));
        marker.resizeRelocate(top.getX(), top.getY() - 1, target.getWidth(), 2);
    }

    private void drop(RowView dragged, MouseEvent release) {
        if (marker.isVisible()) {
            marker.setVisible(false);
            RowMenu.shift(dragged.item(), indexOffset(dragged, siblingAt(dragged, release)));
        }
    }

    /** The module of the same stack that the pointer is over, or nearest to. */
    private RowView siblingAt(RowView dragged, MouseEvent mouse) {
        double y = stack.sceneToLocal(mouse.getSceneX(), mouse.getSceneY()).getY();
        return views.values().stream()
                .filter(view -> view.item().row().get().kind() == InspectorRow.Kind.MODULE)
                .filter(view -> entryOf(view).parent().equals(entryOf(dragged).parent()))
                .min(Comparator.comparingDouble(
                        view -> Math.max(view.getLayoutY() - y, y - view.getLayoutY() - extentOf(view))))
                .orElse(dragged);
    }

    /** The height of a row with all that is shown beneath it. */
    private double extentOf(RowView view) {
        String inside = view.getId() + "/";
        return views.values().stream()
                .filter(each -> each.equals(view) || each.getId().startsWith(inside))
                .mapToDouble(RowView::getHeight)
                .sum();
    }

    private static int indexOffset(RowView from, RowView to) {
        return Integer.parseInt(entryOf(to).last())
                - Integer.parseInt(entryOf(from).last());
    }

    private static JsonPath entryOf(RowView view) {
        return Objects.requireNonNull(view.item().row().get().slot()).first().address();
    }
}
