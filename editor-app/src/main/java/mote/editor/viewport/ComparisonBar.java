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
import mote.editor.playback.Comparison;
import mote.editor.playback.ComparisonMode;
import mote.editor.playback.ComparisonSource;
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

    private final Comparison comparison;
    private final HBox switches = Widgets.styled(new HBox(), "tools", "floating", "switches");

    ComparisonBar(Comparison comparison, CommandRegistry commands) {
        this.comparison = comparison;
        getStyleClass().add("comparison");
        setPickOnBounds(false);
        visibleProperty().bind(comparing());
        ObservableValue<String> rivalName = comparison
                .rival()
                .map(comparisonSource ->
                        Objects.requireNonNull(comparisonSource).name())
                .orElse("");
        Command flip = new Command("Switch between the two", comparison::flip)
                .keys("B")
                .when(comparing());
        Command both = new Command("Side by side", () -> comparison.show(ComparisonMode.BOTH))
                .keys("Shift+B")
                .when(comparing());
        Command stop = new Command("Stop comparing", comparison::stop).when(comparing());
        commands.add("View/Compare", flip, both, stop);
        commands.addChanging(
                "View/Compare with",
                Bindings.createObjectBinding(
                        () -> comparison.comparisonSources().stream()
                                .map(rival ->
                                        new Command(rival.name(), () -> comparison.compare(rival, ComparisonMode.BOTH)))
                                .toList(),
                        comparison.comparisonSources()));
        switches.getChildren()
                .addAll(
                        choice(new SimpleStringProperty(DOCUMENT), ComparisonMode.DOCUMENT),
                        choice(new SimpleStringProperty("Side by side"), ComparisonMode.BOTH),
                        choice(rivalName, ComparisonMode.RIVAL),
                        stop.button(Material2AL.CLOSE));
        switches.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        switches.addEventHandler(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
        setAlignment(switches, Pos.BOTTOM_CENTER);
        Region divider = Widgets.styled(new Region(), "divider");
        divider.setMouseTransparent(true);
        divider.visibleProperty().bind(comparison.mode().map(ComparisonMode.BOTH::equals));
        getChildren().addAll(divider, switches);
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
                .currentIf(comparisonSource.equals(comparison.rival().getValue()));
    }

    private ObservableValue<Boolean> comparing() {
        return comparison.rival().map(_ -> true).orElse(false);
    }

    private Button choice(ObservableValue<String> name, ComparisonMode how) {
        Button button = Widgets.styled(new Button(), "choice");
        button.setMnemonicParsing(false);
        button.textProperty().bind(name);
        button.setFocusTraversable(false);
        button.setOnAction(_ -> comparison.show(how));
        comparison.mode().subscribe(now -> Widgets.mark(button, "selected", now == how));
        return button;
    }
}
