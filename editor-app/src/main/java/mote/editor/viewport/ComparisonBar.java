package mote.editor.viewport;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import mote.editor.playback.ComparisonMode;
import mote.editor.playback.ComparisonSource;
import mote.editor.playback.ComparisonState;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.SearchPopup;
import mote.editor.ui.control.Widgets;
import org.kordamp.ikonli.material2.Material2AL;

/**
 * The buttons that switch between the document and what it is compared with. They overlay the viewport during a
 * comparison.
 */
final class ComparisonBar extends StackPane {
    private static final String DOCUMENT = "As authored";

    private final ComparisonState comparison;
    private final HBox buttons = Widgets.styled(new HBox(), "tools", "floating", "switches");

    ComparisonBar(ComparisonState comparison, CommandRegistry commands) {
        this.comparison = comparison;
        getStyleClass().add("comparison");
        setPickOnBounds(false);
        visibleProperty().bind(comparing());
        ObservableValue<String> sourceName = comparison
                .activeSource()
                .map(comparisonSource ->
                        Objects.requireNonNull(comparisonSource).name())
                .orElse("");
        Command flip = new Command("Switch between the two", comparison::toggle)
                .keys("B")
                .enabledWhen(comparing());
        Command both = new Command("Side by side", () -> comparison.setMode(ComparisonMode.BOTH))
                .keys("Shift+B")
                .enabledWhen(comparing());
        Command stop = new Command("Stop comparing", comparison::stop).enabledWhen(comparing());
        commands.add("View/Compare", flip, both, stop);
        commands.addDynamic(
                "View/Compare with",
                Bindings.createObjectBinding(
                        () -> comparison.comparisonSources().stream()
                                .map(source -> new Command(
                                        source.name(), () -> comparison.compare(source, ComparisonMode.BOTH)))
                                .toList(),
                        comparison.comparisonSources()));
        buttons.getChildren()
                .addAll(
                        choice(new SimpleStringProperty(DOCUMENT), ComparisonMode.DOCUMENT),
                        choice(new SimpleStringProperty("Side by side"), ComparisonMode.BOTH),
                        choice(sourceName, ComparisonMode.COMPARED),
                        stop.button(Material2AL.CLOSE));
        buttons.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        buttons.addEventHandler(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
        setAlignment(buttons, Pos.BOTTOM_CENTER);
        Region divider = Widgets.styled(new Region(), "divider");
        divider.setMouseTransparent(true);
        divider.visibleProperty().bind(comparison.mode().map(ComparisonMode.BOTH::equals));
        getChildren().addAll(divider, buttons);
    }

    /** The toolbar button that lists the comparison sources, followed by other items. */
    Button button(Supplier<List<SearchItem>> more) {
        Button button = Widgets.button(Material2AL.COMPARE, "Compare with another version", () -> {});
        button.setId("compare");
        button.setOnAction(_ -> new SearchPopup(
                        Stream.concat(comparison.comparisonSources().stream().map(this::item), more.get().stream())
                                .toList())
                .showBelow(button));
        return button;
    }

    private SearchItem item(ComparisonSource comparisonSource) {
        return SearchItem.of(comparisonSource.name(), () -> comparison.compare(comparisonSource, ComparisonMode.BOTH))
                .currentIf(comparisonSource.equals(comparison.activeSource().getValue()));
    }

    private ObservableValue<Boolean> comparing() {
        return comparison.activeSource().map(_ -> true).orElse(false);
    }

    private Button choice(ObservableValue<String> name, ComparisonMode how) {
        Button button = Widgets.styled(new Button(), "choice");
        button.setMnemonicParsing(false);
        button.textProperty().bind(name);
        button.setFocusTraversable(false);
        button.setOnAction(_ -> comparison.setMode(how));
        comparison.mode().subscribe(now -> Widgets.setPseudoClass(button, "selected", now == how));
        return button;
    }
}
