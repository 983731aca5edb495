package mote.editor.inspector;

import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import mote.editor.control.Widgets;
import mote.editor.studio.Studio;
import mote.project.Library;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2OutlinedMZ;

/** Says why a selected emitter runs on the CPU though it asks not to. */
final class FallbackNote extends Label {
    FallbackNote(Studio studio) {
        setId("fallback");
        getStyleClass().add("fallback");
        setGraphic(new FontIcon(Material2OutlinedMZ.MEMORY));
        setWrapText(true);
        setMaxWidth(Double.MAX_VALUE);
        setMinHeight(USE_PREF_SIZE);
        studio.transport().status().subscribe(_ -> refresh(studio));
        studio.selection().picks().subscribe(_ -> refresh(studio));
    }

    private void refresh(Studio studio) {
        Map<Integer, String> reasons = studio.transport().status().getValue().fallbacks();
        setText(studio.selection().assets().stream()
                .filter(asset -> asset.list().equals(Library.EMITTERS) && reasons.containsKey(asset.id()))
                .map(asset -> studio.document().titleOf(asset) + " " + reasons.get(asset.id()) + ".")
                .collect(Collectors.joining("\n")));
        Widgets.show(this, !getText().isEmpty());
    }
}
