package mote.editor.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import mote.editor.playback.DetailPreview;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.NumberExpressionParser;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import mote.model.project.Effect;
import org.jspecify.annotations.Nullable;

/** Picks the detail level that the preview plays at. It is shown only for an effect that has levels. */
final class DetailChooser extends HBox {
    private final DetailPreview detail;

    DetailChooser(PlaybackModel playback) {
        detail = playback.detail();
        DropDown dropDown = new DropDown(this::items);
        dropDown.setId("detail-level");
        Widgets.tip(dropDown, () -> "The detail level that the preview plays at. The effect is not changed.");
        ObservableValue<Integer> level =
                playback.status().map(status -> status.instance().detailLevel());
        Stream.of(level, detail.picked())
                .forEach(input -> input.subscribe(_ -> dropDown.show(
                        "Level " + level.getValue() + (detail.picked().get() == null ? ", auto" : ""))));
        detail.levels().subscribe(levels -> Widgets.show(this, !levels.isEmpty()));
        getStyleClass().add("tools");
        getChildren().add(dropDown);
    }

    private List<SearchItem> items() {
        List<SearchItem> items = new ArrayList<>();
        items.add(item("Automatic", null).withHelp("By the camera's distance, as in a game."));
        items.add(item("Level 0", 0).withHelp("Full detail."));
        for (Effect.DetailLevel level : detail.levels().getValue()) {
            int number = items.size() - 1;
            items.add(item("Level " + number, number).withHelp(describe(level)));
        }
        return items;
    }

    private SearchItem item(String label, @Nullable Integer level) {
        return SearchItem.of(label, () -> detail.picked().set(level))
                .currentIf(Objects.equals(level, detail.picked().get()));
    }

    private static String describe(Effect.DetailLevel level) {
        return "From " + NumberExpressionParser.print(level.distance(), 3) + " m: " + Math.round(100 * level.quality())
                + "% of the particles" + (level.stepInterval() > 1 ? ", one step in " + level.stepInterval() : "")
                + ".";
    }
}
