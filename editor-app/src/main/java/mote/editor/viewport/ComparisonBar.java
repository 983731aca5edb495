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
import mote.editor.command.Command;
import mote.editor.command.Commands;
import mote.editor.control.Offer;
import mote.editor.control.SearchPopup;
import mote.editor.control.Widgets;
import mote.editor.playback.Comparison;
import mote.editor.playback.Rival;
import mote.editor.playback.Showing;
import org.kordamp.ikonli.material2.Material2AL;

/** The switch between the document and its rival. It is over the picture for as long as the two are being compared. */
final class ComparisonBar extends StackPane {
    private static final String DOCUMENT = "As authored";

    private final Comparison comparison;
    private final HBox switches = Widgets.styled(new HBox(), "tools", "floating", "switches");

    ComparisonBar(Comparison comparison, Commands commands) {
        this.comparison = comparison;
        getStyleClass().add("comparison");
        setPickOnBounds(false);
        visibleProperty().bind(comparing());
        ObservableValue<String> rivalName = comparison
                .rival()
                .map(rival -> Objects.requireNonNull(rival).name())
                .orElse("");
        Command flip =
                new Command("Flip between the two", comparison::flip).keys("B").when(comparing());
        Command both = new Command("Side by side", () -> comparison.show(Showing.BOTH))
                .keys("Shift+B")
                .when(comparing());
        Command stop = new Command("Stop comparing", comparison::stop).when(comparing());
        commands.add("View/Compare", flip, both, stop);
        commands.addChanging(
                "View/Compare with",
                Bindings.createObjectBinding(
                        () -> comparison.rivals().stream()
                                .map(rival -> new Command(rival.name(), () -> comparison.compare(rival, Showing.BOTH)))
                                .toList(),
                        comparison.rivals()));
        switches.getChildren()
                .addAll(
                        choice(new SimpleStringProperty(DOCUMENT), Showing.DOCUMENT),
                        choice(new SimpleStringProperty("Side by side"), Showing.BOTH),
                        choice(rivalName, Showing.RIVAL),
                        stop.button(Material2AL.CLOSE));
        switches.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        switches.addEventHandler(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
        setAlignment(switches, Pos.BOTTOM_CENTER);
        Region divider = Widgets.styled(new Region(), "divider");
        divider.setMouseTransparent(true);
        divider.visibleProperty().bind(comparison.showing().map(Showing.BOTH::equals));
        getChildren().addAll(divider, switches);
    }

    /** For the bar above the picture: drops down the rivals, and then other things to do. */
    Button button(Supplier<List<Offer>> more) {
        Button button = Widgets.button(Material2AL.COMPARE, "Compare with another version", () -> {});
        button.setId("compare");
        button.setOnAction(_ -> new SearchPopup(
                        Stream.concat(comparison.rivals().stream().map(this::offer), more.get().stream())
                                .toList())
                .showBelow(button));
        return button;
    }

    private Offer offer(Rival rival) {
        return Offer.of(rival.name(), () -> comparison.compare(rival, Showing.BOTH))
                .currentIf(rival.equals(comparison.rival().getValue()));
    }

    private ObservableValue<Boolean> comparing() {
        return comparison.rival().map(_ -> true).orElse(false);
    }

    private Button choice(ObservableValue<String> name, Showing how) {
        Button button = Widgets.styled(new Button(), "choice");
        button.setMnemonicParsing(false);
        button.textProperty().bind(name);
        button.setFocusTraversable(false);
        button.setOnAction(_ -> comparison.show(how));
        comparison.showing().subscribe(now -> Widgets.mark(button, "selected", now == how));
        return button;
    }
}
