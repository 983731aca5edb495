package mote.editor.panel.parameter;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import mote.base.json.JsonPath;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.model.edit.BindingEdits;
import mote.editor.playback.ParameterPreview;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.SearchPopup;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.model.project.Parameter;
import mote.model.project.Project;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** Lists the project's parameters, each with a control that changes it in the preview alone. */
public final class ParametersPanel extends StackPane {
    private static final JsonPath PARAMETERS = JsonPath.ROOT.then("parameters");

    private final EditorContext context;
    private final ParameterPreview preview;
    private final VBox list = new VBox();
    private final Button resetAll;
    private final VBox emptyState;
    private List<ParameterRow> rows = List.of();

    public ParametersPanel(EditorContext context) {
        this.context = context;
        preview = context.playback().parameterPreview();
        getStyleClass().add("parameters");
        ScrollPane scroll = new ScrollPane(list);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        resetAll = CanvasPanelControls.textButton(
                Material2MZ.REPLAY, "Reset all", "Preview every parameter at its default", preview::resetAll);
        PanelToolbar header = new PanelToolbar(
                CanvasPanelControls.dropDown(Material2AL.ADD, "Add", "Add a parameter", this::kinds), resetAll);
        Label explanation = Widgets.label(
                "A parameter is a value that the game sets while the effect plays, such as an intensity or a tint. Add one, then right-click a property to bind it.",
                "muted");
        explanation.setWrapText(true);
        Button add = new Button("Add a parameter…");
        add.setOnAction(_ -> new SearchPopup(kinds()).showBelow(add));
        emptyState = Widgets.styled(new VBox(explanation, add), "empty-state");
        getChildren().addAll(new BorderPane(scroll, header, null, null, null), emptyState);
        preview.numbers().subscribe((_, _) -> refresh());
        preview.project().subscribe(_ -> refresh());
    }

    private void refresh() {
        Project project = context.document().project();
        // Of several with one name, only the first counts.
        List<Parameter> parameters = project.parameters().stream()
                .map(Parameter::name)
                .distinct()
                .flatMap(name -> project.parameter(name).stream())
                .toList();
        if (!parameters.equals(rows.stream().map(ParameterRow::parameter).toList())) {
            rows = parameters.stream()
                    .map(parameter -> new ParameterRow(
                            context,
                            parameter,
                            () -> reveal(project.parameters().indexOf(parameter))))
                    .toList();
            list.getChildren().setAll(rows);
        }
        rows.forEach(ParameterRow::refresh);
        resetAll.setDisable(parameters.stream().noneMatch(preview::differsFromDefault));
        emptyState.setVisible(parameters.isEmpty());
    }

    private List<SearchItem> kinds() {
        Document document = context.document();
        return document.schema().variants(new ValueType.Family(Parameter.class, null)).stream()
                .map(kind -> SearchItem.of(kind.label(), () -> add(kind)).withHelp(kind.help()))
                .toList();
    }

    private void add(ModuleVariant kind) {
        Document document = context.document();
        Parameter template = (Parameter) new DefaultValues(document.schema()).of(kind);
        context.prompts()
                .askText(
                        "Parameter name",
                        BindingEdits.uniqueName(template.name(), document.project()),
                        "Add",
                        name -> document.edit(
                                "Add parameter",
                                draft -> BindingEdits.addParameter(
                                        draft, name.isEmpty() ? template.name() : name, preview.defaultOf(template))));
    }

    private void reveal(int index) {
        context.selection().reveal(PARAMETERS.then(index));
    }
}
