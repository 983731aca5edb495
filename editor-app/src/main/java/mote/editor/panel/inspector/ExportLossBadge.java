package mote.editor.panel.inspector;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import mote.editor.ui.control.Widgets;
import mote.interop.confetti.report.ExportFidelity;
import mote.interop.confetti.report.FeatureOutcome;
import mote.model.format.AssetMessageNames;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;

/** A badge beside a row's name that shows that an export to Confetti approximates or drops its feature. */
final class ExportLossBadge extends Label {
    private final PropertyItem item;
    private final ObservableValue<List<FeatureOutcome>> outcomes;
    /** Held here and listened with weakly, so that it lasts just as long as the row. */
    private final InvalidationListener onChange = _ -> show();

    ExportLossBadge(PropertyItem item) {
        this.item = item;
        outcomes = item.context().losses().outcomes();
        getStyleClass().add("loss");
        setMinWidth(USE_PREF_SIZE);
        Widgets.tip(this, this::getAccessibleText);
        outcomes.addListener(new WeakInvalidationListener(onChange));
        item.folded().subscribe((_, _) -> show());
        item.row().subscribe(_ -> show());
    }

    private void show() {
        List<FeatureOutcome> all = outcomes.getValue();
        List<FeatureOutcome> own = all.isEmpty() ? all : lossesOfRow(all);
        ExportFidelity worst = own.stream()
                .map(FeatureOutcome::fidelity)
                .max(Comparator.naturalOrder())
                .orElse(ExportFidelity.EXACT);
        setText(worst == ExportFidelity.DROPPED ? "dropped" : worst.isError() ? "wrong" : "≈");
        setAccessibleText(own.stream()
                .map(outcome -> "In Confetti, " + outcome.sentence() + ".")
                .distinct()
                .collect(Collectors.joining("\n")));
        Widgets.setPseudoClass(this, "error", worst.isError());
        Widgets.show(this, !own.isEmpty());
    }

    /** The losses that this row shows: its own, and those of its children while it is folded. */
    private List<FeatureOutcome> lossesOfRow(List<FeatureOutcome> all) {
        Project project = item.context().document().project();
        InspectorRow row = item.row().get();
        Set<String> emitters = item.context().selection().assets().stream()
                .filter(key -> key.list().equals(AssetLibrary.EMITTERS))
                .flatMap(key -> Asset.find(project.assets().particleEmitterDescriptors(), key.id()).stream())
                .map(emitter -> AssetMessageNames.of(AssetLibrary.EMITTERS, emitter))
                .collect(Collectors.toSet());
        return all.stream()
                .filter(outcome -> emitters.isEmpty() || emitters.contains(outcome.emitter()))
                .filter(featureOutcome -> {
                    boolean isInside = row.children().stream()
                            .flatMap(InspectorRow::withDescendants)
                            .anyMatch(inner -> inner.contains(featureOutcome.address(), project));
                    return isInside ? item.folded().get() : row.contains(featureOutcome.address(), project);
                })
                .toList();
    }
}
