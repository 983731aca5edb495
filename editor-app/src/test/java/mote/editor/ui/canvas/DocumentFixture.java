package mote.editor.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Point2D;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.model.document.UndoHistory;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.ProjectDraft;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.module.catalog.ModuleCatalog;

/** The base of gesture tests: a document and a selection with no window. It starts as a new project does. */
public abstract class DocumentFixture {
    protected static final AssetKey EMITTER = AssetKey.emitter(0);

    protected final Document document;
    protected final Selection selection;
    private int setupSteps;

    protected DocumentFixture() {
        this(ModuleCatalog.builtIn());
    }

    protected DocumentFixture(Schema schema) {
        document = new Document(schema);
        selection = new Selection(document);
    }

    /** Makes an edit that {@link #undoSteps} does not count. */
    protected void given(Consumer<ProjectDraft> edit) {
        document.edit("Arrange", edit);
        setupSteps = document.history().getValue().position();
    }

    /** Gives the first emitter a module, written in terse JSON, in one of its lists. */
    protected AssetKey givenModule(String list, String references, String json) {
        List<AssetKey> added = new ArrayList<>();
        given(draft -> {
            ValueType entry = ((ValueType.ListOf) AssetLibrary.field(list).type()).element();
            added.add(draft.addWithNewId(list, (Asset<?>) new DefaultValues(draft.schema()).parse(json, entry)));
            draft.append(
                    EMITTER.addressIn(draft.project()).then(references),
                    added.getFirst().id());
        });
        return added.getFirst();
    }

    /** Sets a property of an asset to a value written in terse JSON. */
    protected void givenValue(AssetKey asset, String path, String json) {
        given(draft -> draft.set(
                asset,
                path,
                new DefaultValues(draft.schema())
                        .parse(
                                json,
                                draft.node(asset)
                                        .find(JsonPath.parse(path))
                                        .orElseThrow()
                                        .presentType())));
    }

    protected Object valueOf(AssetKey asset, String path) {
        return document.root()
                .find(asset.addressIn(document.project()).then(JsonPath.parse(path)))
                .map(Node::value)
                .orElseThrow();
    }

    protected List<String> undoSteps() {
        return document.history().getValue().steps().stream()
                .skip(setupSteps + 1L)
                .map(UndoHistory.Step::name)
                .toList();
    }

    /** Presses, moves in two steps, and releases. */
    protected static void drag(Function<PointerState, DragGesture> press, Point2D from, Point2D to) {
        DragGesture drag = press.apply(PointerState.at(from));
        drag.update(PointerState.at(from.midpoint(to)));
        drag.update(PointerState.at(to));
        drag.end();
    }
}
