package mote.editor.ui.control;

import atlantafx.base.controls.Spacer;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A popup menu that is filtered by typing. */
public final class SearchPopup {
    /** With fewer items than this, the search field is hidden until a letter is typed. */
    private static final int MIN_ITEMS_FOR_SEARCH = 8;

    private static final double MAX_HEIGHT = 416;
    private static final double SEARCH_HEIGHT = 40;

    /** The characters of help that fit on a line. Longer help gets a second line, and beyond that a tooltip. */
    private static final int CHARS_PER_LINE = 64;

    private final Popup popup = new Popup();
    private final ListView<SearchItem> list = new ListView<>();
    private final VBox box = Widgets.styled(new VBox(), "floating", "search-popup");
    private final TextField search = Widgets.searchField("Search");
    private final boolean hasTallRows;

    public SearchPopup(List<SearchItem> items) {
        hasTallRows = items.stream().anyMatch(item -> !item.help().isEmpty() || item.icon() != null);
        list.setFixedCellSize(
                items.stream().anyMatch(searchItem -> searchItem.help().length() > CHARS_PER_LINE)
                        ? 52
                        : hasTallRows ? 40 : 24);
        search.textProperty().subscribe(query -> {
            list.getItems().setAll(SearchItem.matching(items, query));
            list.setPrefHeight(Math.min(Math.max(list.getItems().size(), 1) * list.getFixedCellSize(), MAX_HEIGHT) + 2);
            highlight(0);
        });
        list.setCellFactory(_ -> new ItemCell());

        list.setPlaceholder(Widgets.label("Nothing matches", "muted"));
        list.setFocusTraversable(false);
        items.stream()
                .filter(SearchItem::current)
                .findFirst()
                .map(items::indexOf)
                .ifPresent(this::highlight);
        if (items.size() >= MIN_ITEMS_FOR_SEARCH) {
            box.getChildren().add(search);
        }
        box.getChildren().add(list);
        popup.getContent().add(box);
        popup.setAutoHide(true);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
        popup.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    /** Shows the popup below a node, or above it if there is no room. */
    public void showBelow(Node anchor) {
        Bounds bounds = anchor.localToScreen(anchor.getLayoutBounds());
        double width = Math.max(bounds.getWidth(), hasTallRows ? 380 : 150);
        Window window = anchor.getScene().getWindow();
        double left = Math.min(bounds.getMinX(), window.getX() + window.getWidth() - width - 8);
        // Without room below, it grows upwards from the anchor, and so stays beside it as the search shortens it.
        boolean isAbove = bounds.getMaxY() + list.getPrefHeight() + SEARCH_HEIGHT > window.getY() + window.getHeight()
                && bounds.getMinY() > window.getY() + window.getHeight() / 2;
        popup.setAnchorLocation(
                isAbove ? PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT : PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
        showAt(anchor, left, isAbove ? bounds.getMinY() - 2 : bounds.getMaxY() + 2, width);
    }

    /** Shows the popup at screen coordinates. */
    public void showAt(Node owner, double x, double y, double width) {
        box.setPrefWidth(width);
        popup.show(owner.getScene().getWindow(), x, y);
        box.layout();
        highlight(list.getSelectionModel().getSelectedIndex());
    }

    private void pressed(KeyEvent key) {
        int highlighted = list.getSelectionModel().getSelectedIndex();
        switch (key.getCode()) {
            case UP -> highlight(highlighted - 1);
            case DOWN -> highlight(highlighted + 1);
            case ENTER -> choose(list.getSelectionModel().getSelectedItem());
            case ESCAPE -> popup.hide();
            default -> {
                if (search.getParent() != null || !key.getCode().isLetterKey()) {
                    return;
                }
                // The letter itself follows, as a typed key.
                box.getChildren().addFirst(search);
                box.applyCss();
                search.requestFocus();
            }
        }
        key.consume();
    }

    private void highlight(int index) {
        if (index >= 0 && index < list.getItems().size()) {
            list.getSelectionModel().select(index);
            list.scrollTo(Math.max(0, index - (int) (MAX_HEIGHT / list.getFixedCellSize()) + 2));
        }
    }

    private void choose(@Nullable SearchItem item) {
        if (item != null) {
            popup.hide();
            item.action().run();
        }
    }

    private final class ItemCell extends ListCell<SearchItem> {
        ItemCell() {
            setPrefWidth(0);
            setOnMouseMoved(_ -> {
                if (!isEmpty()) {
                    list.getSelectionModel().select(getIndex());
                }
            });
            setOnMouseClicked(_ -> choose(getItem()));
            Widgets.tip(
                    this,
                    () -> isEmpty() || getItem().help().length() < 2 * CHARS_PER_LINE
                            ? ""
                            : getItem().help());
        }

        @Override
        protected void updateItem(@Nullable SearchItem item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(item == null ? null : present(item));
            Widgets.setPseudoClass(this, "current", item != null && item.current());
        }

        private Node present(SearchItem item) {
            Label note = Widgets.label(item.note(), "muted");
            note.setMinWidth(USE_PREF_SIZE);
            VBox texts = new VBox(new HBox(8, Widgets.label(item.label(), "name"), new Spacer(), note));
            if (!item.help().isEmpty()) {
                Label help = Widgets.label(item.help(), "muted", "small-print");
                help.setWrapText(true);
                help.setMaxHeight(list.getFixedCellSize() - 20);
                texts.getChildren().add(help);
            }
            texts.setAlignment(Pos.CENTER_LEFT);
            HBox.setHgrow(texts, Priority.ALWAYS);
            HBox line = new HBox(8, texts);
            line.setAlignment(Pos.CENTER_LEFT);
            if (item.icon() != null) {
                line.getChildren().addFirst(item.icon().get());
            }
            return line;
        }
    }
}
