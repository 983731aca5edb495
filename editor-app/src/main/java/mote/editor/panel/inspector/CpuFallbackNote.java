package mote.editor.panel.inspector;

import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import mote.editor.context.EditorContext;
import mote.editor.ui.control.Widgets;
import mote.model.project.AssetLibrary;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2OutlinedMZ;

/** Says why a selected emitter runs on the CPU although it asks for the GPU. */
final class CpuFallbackNote extends Label {
    CpuFallbackNote(EditorContext context) {
        setId("fallback");
        getStyleClass().add("fallback");
        setGraphic(new FontIcon(Material2OutlinedMZ.MEMORY));
        setWrapText(true);
        setMaxWidth(Double.MAX_VALUE);
        setMinHeight(USE_PREF_SIZE);
        context.playback().status().subscribe(_ -> refresh(context));
        context.selection().items().subscribe(_ -> refresh(context));
    }

    private void refresh(EditorContext context) {
        Map<Integer, String> reasons = context.playback().status().getValue().fallbacks();
        setText(context.selection().assets().stream()
                .filter(asset -> asset.list().equals(AssetLibrary.EMITTERS) && reasons.containsKey(asset.id()))
                .map(asset -> context.document().titleOf(asset) + " " + reasons.get(asset.id()) + ".")
                .collect(Collectors.joining("\n")));
        Widgets.show(this, !getText().isEmpty());
    }
}
