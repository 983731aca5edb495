package mote.editor.panel.inspector;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import org.kordamp.ikonli.material2.Material2AL;

/** Below the rows that a search finds, the modules that it names and that could be added. */
final class ModuleOffers extends VBox {
    private static final int MAX_OFFERS = 5;

    /** With fewer letters nearly every module would match. */
    private static final int MIN_QUERY_LENGTH = 2;

    private final Runnable onAdded;

    ModuleOffers(Runnable onAdded) {
        this.onAdded = onAdded;
        getStyleClass().add("module-offers");
    }

    /** The items are those of the lists that the selection has. */
    void show(String query, Stream<PropertyItem> lists) {
        List<SearchItem> modules = query.length() < MIN_QUERY_LENGTH
                ? List.of()
                : lists.flatMap(list ->
                                ListHeaderEditor.moduleItems(list).stream().map(item -> item.withNote(list.getName())))
                        .toList();
        getChildren()
                .setAll(SearchItem.matching(modules, query).stream()
                        .limit(MAX_OFFERS)
                        .map(this::buttonFor)
                        .toList());
        Widgets.show(this, !getChildren().isEmpty());
    }

    void addFirst() {
        getChildren().stream().findFirst().ifPresent(button -> ((Button) button).fire());
    }

    private Button buttonFor(SearchItem item) {
        Button button = Widgets.button(Material2AL.ADD, item.help(), () -> {
            onAdded.run();
            item.action().run();
        });
        button.setText("Add " + item.label() + " to " + item.note());
        button.setMnemonicParsing(false);
        button.setMaxWidth(Double.MAX_VALUE);
        return button;
    }
}
