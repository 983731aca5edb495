package mote.editor.inspector;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import mote.editor.control.Widgets;
import mote.format.Names;
import mote.lowering.verdict.Fidelity;
import mote.lowering.verdict.Verdict;
import mote.project.Asset;
import mote.project.Library;
import mote.project.Project;

/** Says beside a row's name that Confetti gets its feature only roughly, or not at all. */
final class LossBadge extends Label {
    private final Setting setting;
    private final ObservableValue<List<Verdict>> verdicts;
    /** Kept here, so that it lasts just as long as the row. */
    private final InvalidationListener onChange = _ -> show();

    LossBadge(Setting setting) {
        this.setting = setting;
        verdicts = setting.studio().losses().verdicts();
        getStyleClass().add("loss");
        setMinWidth(USE_PREF_SIZE);
        Widgets.tip(this, this::getAccessibleText);
        verdicts.addListener(new WeakInvalidationListener(onChange));
        setting.folded().subscribe((_, _) -> show());
        setting.row().subscribe(_ -> show());
    }

    private void show() {
        List<Verdict> all = verdicts.getValue();
        List<Verdict> own = all.isEmpty() ? all : among(all);
        Fidelity worst = own.stream()
                .map(Verdict::fidelity)
                .max(Comparator.naturalOrder())
                .orElse(Fidelity.EXACT);
        setText(worst == Fidelity.DROPPED ? "dropped" : worst.isError() ? "wrong" : "≈");
        setAccessibleText(own.stream()
                .map(verdict -> "In Confetti, " + verdict.sentence() + ".")
                .distinct()
                .collect(Collectors.joining("\n")));
        Widgets.mark(this, "error", worst.isError());
        Widgets.show(this, !own.isEmpty());
    }

    /** A row speaks for all inside it that no row on show speaks for. */
    private List<Verdict> among(List<Verdict> all) {
        Project project = setting.studio().document().project();
        Row row = setting.row().get();
        Set<String> emitters = setting.studio().selection().assets().stream()
                .filter(key -> key.list().equals(Library.EMITTERS))
                .flatMap(key -> Asset.find(project.assets().particleEmitterDescriptors(), key.id()).stream())
                .map(emitter -> Names.of(Library.EMITTERS, emitter))
                .collect(Collectors.toSet());
        return all.stream()
                .filter(verdict -> emitters.isEmpty() || emitters.contains(verdict.emitter()))
                .filter(verdict -> {
                    boolean isInside = row.children().stream()
                            .flatMap(Row::withDescendants)
                            .anyMatch(inner -> inner.holds(verdict.address(), project));
                    return isInside ? setting.folded().get() : row.holds(verdict.address(), project);
                })
                .toList();
    }
}
