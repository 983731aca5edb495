package mote.editor.viewport;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import mote.editor.context.EditorContext;
import mote.editor.model.edit.AssetKey;
import mote.editor.playback.OverdrawMap;
import mote.editor.playback.PlaybackStatus;
import mote.editor.ui.control.Widgets;

/** The statistics over the viewport: the cost of the effect and of each emitter, and the legend of the overdraw map. */
final class StatsOverlay extends VBox {
    private static final int MAX_LINES = 12;

    /** Nanoseconds. Numbers that change faster than this cannot be read. */
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(250);

    private final EditorContext context;
    private final Label names = new Label();
    private final Label counts = Widgets.label("", "numbers-column");
    private final Label times = Widgets.label("", "numbers-column");
    private final Label summary = Widgets.label("", "readout", "load");
    private long lastShown;

    StatsOverlay(EditorContext context, ObservableValue<Boolean> costs, ObservableValue<Boolean> overdraw) {
        this.context = context;
        getStyleClass().add("readouts");
        setMouseTransparent(true);
        setFillWidth(false);
        HBox table = Widgets.styled(new HBox(names, counts, times), "readout", "costs");
        HBox legend = heatLegend();
        getChildren().addAll(summary, table, legend);
        Stream.of(
                        costs,
                        overdraw,
                        context.playback().status(),
                        context.document().projectProperty())
                .forEach(input -> input.subscribe(_ -> updateSummary(costs.getValue() || overdraw.getValue())));
        overdraw.subscribe(on -> Widgets.show(legend, on));
        costs.subscribe(on -> {
            Widgets.show(table, on);
            show(context.playback().status().getValue());
        });
        context.playback().status().subscribe(status -> {
            if (costs.getValue() && (!context.playback().playing().get() || System.nanoTime() - lastShown > INTERVAL)) {
                show(status);
            }
        });
    }

    /** Updates the cost summary. It is always shown when over budget. */
    private void updateSummary(boolean wanted) {
        PlaybackStatus status = context.playback().status().getValue();
        boolean over = !status.peak()
                .budgetWarnings(context.document().project().budget())
                .isEmpty();
        Widgets.show(summary, wanted || over);
        Widgets.setPseudoClass(summary, "over", over);
        if (summary.isVisible()) {
            summary.setText(String.format(
                    Locale.ROOT,
                    "%sOverdraw %.1f, peak %.1f  ·  Draw calls %d, peak %d",
                    over ? "Over budget  ·  " : "",
                    status.cost().overdraw(),
                    status.peak().overdraw(),
                    status.cost().drawCalls(),
                    status.peak().drawCalls()));
        }
    }

    private void show(PlaybackStatus status) {
        lastShown = System.nanoTime();
        List<Integer> emitters = status.particles().keySet().stream()
                .sorted(Comparator.comparing((Integer id) -> status.particles().getOrDefault(id, 0))
                        .reversed())
                .limit(MAX_LINES)
                .sorted()
                .toList();
        names.setText(column("Emitter", emitters, id -> context.document().titleOf(AssetKey.emitter(id))));
        counts.setText(column(
                "Particles",
                emitters,
                id -> String.format(Locale.ROOT, "%,d", status.particles().get(id))));
        times.setText(column(
                "ms per step",
                emitters,
                id -> String.format(Locale.ROOT, "%.3f", status.millis().getOrDefault(id, 0.0))));
    }

    private static String column(String heading, List<Integer> emitters, Function<Integer, String> cell) {
        return Stream.concat(Stream.of(heading), emitters.stream().map(cell)).collect(Collectors.joining("\n"));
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
