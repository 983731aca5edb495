package mote.editor.action.gallery;

import atlantafx.base.controls.Spacer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import mote.editor.ui.control.Widgets;

/** The grid of tiles, with a search field above it and the hovered or focused preset's description below. */
final class PresetGrid extends BorderPane {
    private static final String HINT = "Click a preset to start a project from it, or + to add it to the open one.";

    private final TextField search = Widgets.searchField("Search presets");
    private final VBox categories = Widgets.styled(new VBox(), "tile-grid");
    private final Map<Label, FlowPane> headings = new LinkedHashMap<>();
    private final Label noMatches = Widgets.label("No preset has all of those words.", "muted");
    private final Label caption = Widgets.label(HINT, "caption");
    private final ScrollPane scroll;
    private final Consumer<PresetEntry> start;
    private List<PresetTile> tiles = List.of();

    PresetGrid(Consumer<PresetEntry> start, Button close) {
        this.start = start;
        scroll = new ScrollPane(categories);
        scroll.setFitToWidth(true);
        caption.setWrapText(true);
        caption.setMaxWidth(Double.MAX_VALUE);
        setTop(Widgets.styled(new HBox(search, new Spacer(), close), "gallery-header"));
        setCenter(scroll);
        setBottom(caption);
        search.textProperty().subscribe(_ -> filterTiles());
        search.setOnAction(_ -> startBestMatch());
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.DOWN) {
                visibleTiles().findFirst().ifPresent(PresetTile::focus);
                key.consume();
            }
        });
    }

    void setTiles(List<PresetTile> all) {
        tiles = all;
        headings.clear();
        categories.getChildren().clear();
        all.stream()
                .collect(Collectors.groupingBy(
                        tile -> tile.preset().category(), LinkedHashMap::new, Collectors.toList()))
                .forEach((title, members) -> {
                    Label heading = Widgets.label(title, "heading");
                    FlowPane pane = Widgets.styled(new FlowPane(members.toArray(Node[]::new)), "tiles");
                    headings.put(heading, pane);
                    categories.getChildren().addAll(heading, pane);
                });
        categories.getChildren().add(noMatches);
        for (PresetTile tile : all) {
            tile.description().subscribe((_, _) -> filterTiles());
            tile.hoverProperty().subscribe((_, _) -> describe());
            tile.focusWithinProperty().subscribe((_, focused) -> {
                describe();
                if (focused && !tile.isHover()) {
                    scrollTo(tile);
                }
            });
        }
        filterTiles();
    }

    void startSearch() {
        search.requestFocus();
    }

    void showAt(double seconds) {
        tiles.forEach(tile -> tile.showAt(seconds));
    }

    private Stream<PresetTile> visibleTiles() {
        return tiles.stream().filter(PresetTile::isVisible);
    }

    private void filterTiles() {
        tiles.forEach(tile -> Widgets.show(tile, tile.matches(search.getText())));
        headings.forEach((heading, pane) -> {
            Widgets.show(pane, pane.getChildren().stream().anyMatch(Node::isVisible));
            Widgets.show(heading, pane.isVisible());
        });
        Widgets.show(noMatches, visibleTiles().findAny().isEmpty());
        describe();
    }

    private void describe() {
        caption.setText(Stream.concat(
                        visibleTiles().filter(PresetTile::isHover),
                        visibleTiles().filter(PresetTile::isFocusWithin))
                .findFirst()
                .map(tile -> (tile.preset().title() + ".  " + tile.description().get()).strip())
                .orElse(HINT));
    }

    private void startBestMatch() {
        if (!search.getText().isBlank()) {
            Stream.concat(visibleTiles().filter(tile -> tile.isNamed(search.getText())), visibleTiles())
                    .findFirst()
                    .map(PresetTile::preset)
                    .ifPresent(start);
        }
    }

    /** Scrolls by the tile's fraction of the way down the grid, which always brings it into view. */
    private void scrollTo(PresetTile tile) {
        Node content = scroll.getContent();
        double top = content.sceneToLocal(tile.localToScene(0, 0)).getY();
        double height = content.getLayoutBounds().getHeight();
        double visibleHeight = scroll.getViewportBounds().getHeight();
        double hiddenAbove = scroll.getVvalue() * (height - visibleHeight);
        if (top < hiddenAbove || top + tile.getHeight() > hiddenAbove + visibleHeight) {
            scroll.setVvalue(top / (height - tile.getHeight()));
        }
    }
}
