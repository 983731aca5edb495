package mote.editor.viewport;

import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import mote.editor.context.EditorContext;
import mote.editor.cost.PeakCosts;
import mote.editor.model.edit.AssetKey;
import mote.editor.playback.OverdrawMap;
import mote.editor.ui.control.Widgets;

/** The statistics over the viewport: the cost of the effect and of each emitter, and the legend of the overdraw map. */
final class StatsOverlay extends VBox {
    private final EditorContext context;
    private final Label summary = Widgets.label("", "readout", "load");
    private final CostTable table = new CostTable();

    StatsOverlay(EditorContext context, ObservableValue<Boolean> costs, ObservableValue<Boolean> overdraw) {
        this.context = context;
        getStyleClass().add("readouts");
        setMouseTransparent(true);
        setFillWidth(false);
        HBox legend = heatLegend();
        getChildren().addAll(summary, table, legend);
        Stream.of(costs, overdraw, context.costs(), context.document().projectProperty())
                .forEach(input -> input.subscribe(() -> update(costs.getValue(), overdraw.getValue())));
        update(costs.getValue(), overdraw.getValue());
        overdraw.subscribe(on -> Widgets.show(legend, on));
    }

    /** The summary is also shown whenever the effect is over its budget. */
    private void update(boolean showsCosts, boolean showsOverdraw) {
        PeakCosts peaks = context.costs().get();
        boolean over = !peaks.total()
                .budgetWarnings(context.document().project().budget())
                .isEmpty();
        Widgets.show(summary, showsCosts || showsOverdraw || over);
        Widgets.setPseudoClass(summary, "over", over);
        summary.setText(
                peaks.equals(PeakCosts.UNKNOWN)
                        ? "Measuring…"
                        : String.format(
                                Locale.ROOT,
                                "%sOverdraw peaks at %.2f screens, at %.2f s  ·  Draw calls %d%s",
                                over ? "Over budget  ·  " : "",
                                peaks.total().overdraw(),
                                peaks.overdrawTime(),
                                peaks.total().drawCalls(),
                                peaks.isComplete() ? "" : "  ·  Measuring…"));
        Widgets.show(table, showsCosts && !peaks.emitters().isEmpty());
        if (table.isVisible()) {
            table.show(peaks, id -> context.document().titleOf(AssetKey.emitter(id)));
        }
    }

    private static HBox heatLegend() {
        HBox legend = Widgets.styled(new HBox(new Label("Layers")), "readout");
        for (int layers = 1; layers <= OverdrawMap.MAX_LAYERS; layers *= 2) {
            int argb = OverdrawMap.colorOf(layers);
            Rectangle swatch = new Rectangle(10, 10, Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF));
            legend.getChildren().add(new Label(layers + (layers == OverdrawMap.MAX_LAYERS ? "+" : ""), swatch));
        }
        return legend;
    }
}
