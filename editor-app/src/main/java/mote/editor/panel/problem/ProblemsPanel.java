package mote.editor.panel.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import mote.base.json.JsonPath;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.playback.PlaybackStatus;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import mote.interop.confetti.report.FeatureOutcome;
import mote.kernel.schema.IdentifierFormatter;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.validation.Validator;
import org.kordamp.ikonli.material2.Material2MZ;

/** Checks the project after every edit, and lists what it finds. A click on a line goes to the property. */
public final class ProblemsPanel extends BorderPane {
    private final EditorContext context;
    private final BackgroundTasks.LatestOnly checks;
    private final ObservableValue<TargetRuntime> runtime;
    private final ObjectProperty<List<ProblemRow>> checked = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<ProblemRow>> problems = new SimpleObjectProperty<>(List.of());
    private final ObservableValue<List<String>> playbackWarnings;
    private final ObservableValue<List<String>> budgetWarnings;
    private final ProblemList problemList;

    public ProblemsPanel(EditorContext context) {
        this.context = context;
        checks = context.tasks().latestOnly("mote-checks");
        runtime = context.document()
                .projectProperty()
                .map(project -> project.target().player());
        problemList = new ProblemList(context.selection()::reveal);
        problemList.setPlaceholder(Widgets.label("No problems", "muted"));
        DropDown dropDown = new DropDown(() -> Arrays.stream(TargetRuntime.values())
                .map(each ->
                        SearchItem.of(labelOf(each), () -> setRuntime(each)).currentIf(each == runtime.getValue()))
                .toList());
        dropDown.setPrefWidth(96);
        setTop(Widgets.styled(new HBox(Widgets.label("Target runtime", "muted"), dropDown), "header"));
        context.document()
                .projectProperty()
                .map(DialectPropertyFilter::involvesConfetti)
                .subscribe(shown -> Widgets.show(getTop(), shown));
        setCenter(problemList);

        playbackWarnings = context.playback().status().map(PlaybackStatus::warnings);
        budgetWarnings = context.costs()
                .flatMap(costs -> context.document()
                        .projectProperty()
                        .map(project -> costs.total().budgetWarnings(project.budget())));
        budgetWarnings.subscribe(_ -> refreshList());
        playbackWarnings.subscribe(_ -> refreshList());
        checked.subscribe(_ -> refreshList());
        context.losses().outcomes().subscribe(_ -> refreshList());
        context.document().location().subscribe(_ -> refreshList());
        runtime.subscribe(now -> {
            dropDown.show(labelOf(now));
            check();
        });
        context.document().history().subscribe(_ -> Platform.runLater(this::check));
        context.document().assets().subscribe(_ -> check());
    }

    public static String labelOf(TargetRuntime runtime) {
        return IdentifierFormatter.sentenceCase(ValueType.Choice.nameOf(runtime));
    }

    /** A button for the status bar that says how many there are, and is hidden while there are none. */
    public Button summary(Runnable bringToFront) {
        Button summary =
                Widgets.styled(Widgets.button(Material2MZ.WARNING, "Show the problems", bringToFront), "summary");
        summary.setMinWidth(USE_PREF_SIZE);
        problems.subscribe(all -> {
            summary.setVisible(!all.isEmpty());
            summary.setText(all.size() + (all.size() == 1 ? " problem" : " problems"));
            Widgets.setPseudoClass(summary, "error", all.stream().anyMatch(ProblemRow::isError));
        });
        return summary;
    }

    private void setRuntime(TargetRuntime chosen) {
        context.document()
                .edit(
                        "Set target runtime to " + labelOf(chosen),
                        draft -> draft.set(JsonPath.parse("target/player"), chosen));
    }

    private void check() {
        Document document = context.document();
        Project project = document.project();
        Node root = document.root();
        LoadedAssets assets = document.assets().get();
        // Confetti gets mote emitters only after conversion, so what it would make of them unconverted does not matter.
        TargetRuntime target = DialectPropertyFilter.of(project).mote() ? TargetRuntime.MOTE : runtime.getValue();
        checks.submit(
                () -> ProblemRow.of(new Validator(document.schema()).check(project, assets), target, root),
                checked::set);
    }

    private void refreshList() {
        List<ProblemRow> all = new ArrayList<>(checked.get());

        Stream.of(context.services().failures(), playbackWarnings.getValue(), budgetWarnings.getValue())
                .flatMap(List::stream)
                .map(warning -> new ProblemRow(Severity.WARNING, "Preview", warning, null))
                .forEach(all::add);
        context.document().location().getValue().warnings().stream()
                .map(ProblemRow::of)
                .forEach(all::add);
        List<ProblemRow> losses = ProblemRow.ofLosses(
                FeatureOutcome.lossesAmong(context.losses().outcomes().getValue()));
        losses.stream().filter(ProblemRow::isError).forEach(all::add);
        // Nearly every effect has approximations, so they are listed last and not counted as problems.
        problems.set(List.copyOf(all));
        losses.stream().filter(loss -> !loss.isError()).forEach(all::add);
        problemList.show(all);
    }
}
