package mote.editor.context;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.ValuePaster;
import mote.editor.ui.canvas.MouseDragHandler;
import mote.editor.ui.canvas.SelectedCurvesOrGradients;
import mote.kernel.schema.Node;
import mote.model.format.ProjectFormat;
import mote.model.project.Project;

/**
 * Copies and pastes properties and modules, also between editors. The clipboard holds the whole project and the
 * addresses, so that a module brings along its images and parameters.
 */
public final class ValueClipboard {
    private static final DataFormat FORMAT = new DataFormat("application/x-mote-value");

    private final EditorContext context;
    private final Document document;

    public ValueClipboard(EditorContext context) {
        this.context = context;
        document = context.document();
    }

    /** Makes the Copy and Paste keys in a panel act on its active curve or gradient. */
    public void handleKeys(MouseDragHandler keys, SelectedCurvesOrGradients<?> properties) {
        keys.key(
                () -> properties
                        .active()
                        .ifPresent(active -> copy(
                                active.label(),
                                document.root().find(active.address()).stream().toList())),
                "Shortcut+C");
        keys.key(
                () -> properties
                        .active()
                        .ifPresent(active -> paste(active.label(), List.of(List.of(active.address())))),
                "Shortcut+V");
    }

    public static boolean hasValue() {
        return Clipboard.getSystemClipboard().hasContent(FORMAT);
    }

    /** Copies a property. It can have several forms, such as a generator and its constant; the fullest is first. */
    public void copy(String name, List<Node> forms) {
        String addresses = forms.stream().map(form -> form.address().toString()).collect(Collectors.joining(" "));
        Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        FORMAT,
                        addresses + "\n"
                                + new ProjectFormat(document.schema())
                                        .write(ClipboardFormat.withAbsolutePaths(document, document.project()))));
        context.notice().set("Copied " + name);
    }

    /** Pastes into the first form that fits. Each form lists the property's address in every selected item. */
    public void paste(String name, List<List<JsonPath>> forms) {
        List<String> parts = Clipboard.getSystemClipboard().getContent(FORMAT) instanceof String text
                ? List.of(text.split("\n", 2))
                : List.of();
        Project source = parts.size() < 2
                ? null
                : ClipboardFormat.read(
                                document.schema(),
                                parts.getLast(),
                                document.location().getValue().folder())
                        .orElse(null);
        if (source == null) {
            context.notice().set("The clipboard holds no value");
            return;
        }
        Node root = document.schema().root(source);
        List<Node> copied = Stream.of(parts.getFirst().split(" ", -1))
                .flatMap(address -> root.find(JsonPath.parse(address)).stream())
                .toList();
        for (List<JsonPath> targets : forms) {
            for (Node value : copied) {
                if (document.root()
                        .find(targets.getFirst())
                        .filter(target -> ValuePaster.fits(value, target))
                        .isPresent()) {
                    AssetImport.loadAll(
                            context,
                            "what was copied",
                            source,
                            _ -> document.edit("Paste " + name, draft -> {
                                targets.forEach(target -> new ValuePaster(source, draft).paste(value, target));
                                draft.deleteOrphans();
                            }));
                    return;
                }
            }
        }
        context.notice().set("What was copied does not fit " + name);
    }
}
