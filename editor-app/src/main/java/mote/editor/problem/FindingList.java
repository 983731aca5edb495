package mote.editor.problem;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import mote.editor.control.Widgets;
import mote.json.Address;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** A list of findings, each in as many lines as it needs. */
public final class FindingList extends ListView<Finding> {

    /** The action is told the address of a finding that is clicked. */
    public FindingList(Consumer<Address> goTo) {
        getStyleClass().add("findings");
        setCellFactory(_ -> new FindingCell(goTo));
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(getSelectionModel().getSelectedItem())
                        .map(Finding::address)
                        .ifPresent(goTo);
            }
        });
    }

    private static final class FindingCell extends ListCell<Finding> {
        private final FontIcon icon = new FontIcon();

        FindingCell(Consumer<Address> goTo) {
            setWrapText(true);
            setPrefWidth(0);
            setOnMouseClicked(
                    _ -> Optional.ofNullable(getItem()).map(Finding::address).ifPresent(goTo));
        }

        @Override
        protected void updateItem(@Nullable Finding finding, boolean empty) {
            super.updateItem(finding, empty);
            setGraphic(finding == null ? null : icon);
            setText(
                    finding == null
                            ? ""
                            : (finding.place().isEmpty() ? "" : finding.place() + ": ") + finding.message());
            if (finding != null) {
                icon.setIconCode(finding.isError() ? Material2AL.ERROR : Material2MZ.WARNING);
                Widgets.mark(this, "error", finding.isError());
            }
        }
    }
}
