package mote.editor.panel.parameter;

import java.util.List;
import java.util.function.Function;
import javafx.scene.layout.Region;
import mote.base.json.JsonPath;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.model.edit.BindingEdits;
import mote.editor.playback.ParameterPreview;
import mote.editor.ui.control.PromptOverlay;
import mote.kernel.schema.Node;
import mote.model.project.Parameter;

/**
 * Opens a curve or gradient editor on a parameter's value in the preview. The editor works on a scratch document that
 * holds only that value, so the project and its history stay as they are.
 */
final class PreviewEditor {

    private static final double HEIGHT = 230;
    private static final JsonPath VALUE = JsonPath.parse("parameters/0/value");

    private PreviewEditor() {}

    static void open(EditorContext context, Parameter parameter, Function<EditorContext, Region> factory) {
        ParameterPreview preview = context.playback().parameterPreview();
        Object before = preview.valueOf(parameter);
        Document scratch = new Document(context.document().schema());
        scratch.edit("Start", draft -> BindingEdits.addParameter(draft, parameter.name(), before));
        scratch.projectProperty()
                .subscribe((_, _) ->
                        scratch.root().find(VALUE).map(Node::value).ifPresent(value -> preview.set(parameter, value)));
        Selection selection = new Selection(scratch);
        selection.select(List.of());
        Region panel = factory.apply(context.on(scratch, selection));
        panel.setPrefHeight(HEIGHT);
        context.prompts()
                .askAtBottom(
                        "Preview " + parameter.name(),
                        panel,
                        new PromptOverlay.Answer("Done", () -> {}),
                        new PromptOverlay.Answer("Cancel", () -> preview.set(parameter, before)));
        panel.getParent().getStyleClass().add("wide");
    }
}
