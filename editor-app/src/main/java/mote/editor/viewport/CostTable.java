package mote.editor.viewport;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import mote.editor.cost.FrameCost;
import mote.editor.cost.PeakCosts;
import mote.editor.ui.control.Widgets;

/** Each emitter's peak costs, with its share of each, and those of the whole effect. */
final class CostTable extends GridPane {
    /** With more emitters than this, it lists those that have the largest share of any cost. */
    private static final int MAX_ROWS = 12;

    private static final List<Figure> FIGURES = List.of(
            new Figure("Particles", "%,.0f", FrameCost::particles),
            new Figure("Step time", "%.3f ms", FrameCost::stepMillis),
            new Figure("Draw calls", "%.0f", FrameCost::drawCalls),
            new Figure("Overdraw", "%.2f", FrameCost::overdraw));

    private record Figure(String heading, String format, ToDoubleFunction<FrameCost> value) {
        Label labelFor(FrameCost cost) {
            return rightAligned(String.format(Locale.ROOT, format, value.applyAsDouble(cost)));
        }
    }

    CostTable() {
        getStyleClass().addAll("readout", "costs");
    }

    void show(PeakCosts peaks, IntFunction<String> titleOf) {
        getChildren().clear();
        add(Widgets.label("At their peaks", "faint"), 0, 0);
        for (int i = 0; i < FIGURES.size(); i++) {
            add(Widgets.styled(rightAligned(FIGURES.get(i).heading()), "faint", "figure"), 1 + 2 * i, 0, 2, 1);
        }
        List<Integer> listed = peaks.emitters().keySet().stream()
                .sorted(Comparator.comparingDouble((Integer emitter) -> largestShare(peaks, emitter))
                        .reversed())
                .limit(MAX_ROWS)
                .sorted(Comparator.comparing(titleOf::apply))
                .toList();
        int row = 1;
        for (int emitter : listed) {
            addRow(row, titleOf.apply(emitter), peaks.emitters().getOrDefault(emitter, FrameCost.NONE));
            for (int i = 0; i < FIGURES.size(); i++) {
                double share = peaks.shareOf(emitter, FIGURES.get(i).value());
                add(Widgets.styled(rightAligned(Math.round(100 * share) + " %"), "faint"), 2 + 2 * i, row);
            }
            row++;
        }
        addRow(row, "Whole effect", peaks.total());
        getChildren().stream()
                .filter(cell -> getRowIndex(cell) == listed.size() + 1)
                .forEach(cell -> cell.getStyleClass().add("total"));
    }

    private void addRow(int row, String title, FrameCost cost) {
        add(new Label(title), 0, row);
        for (int i = 0; i < FIGURES.size(); i++) {
            add(Widgets.styled(FIGURES.get(i).labelFor(cost), "figure"), 1 + 2 * i, row);
        }
    }

    private static double largestShare(PeakCosts peaks, int emitter) {
        return FIGURES.stream()
                .mapToDouble(figure -> peaks.shareOf(emitter, figure.value()))
                .max()
                .orElse(0);
    }

    private static Label rightAligned(String text) {
        Label label = new Label(text);
        setHalignment(label, HPos.RIGHT);
        return label;
    }
}
