package mote.editor.sketch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Point2D;
import mote.catalog.Catalog;
import mote.editor.document.Document;
import mote.editor.document.History;
import mote.editor.document.Selection;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.format.Defaults;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Library;
import mote.schema.Node;
import mote.schema.ValueType;

/** A document and a selection with no window, for trying gestures on. It starts as a new project does. */
public abstract class Bench {
    protected static final AssetKey EMITTER = AssetKey.emitter(0);

    protected final Document document = new Document(Catalog.builtIn());
    protected final Selection selection = new Selection(document);
    private int arranged;

    /** Makes an edit that {@link #steps} does not count. */
    protected void given(Consumer<Draft> edit) {
        document.edit("Arrange", edit);
        arranged = document.history().getValue().position();
    }

    /** Gives the first emitter a module, written in terse JSON, in one of its lists. */
    protected AssetKey givenModule(String list, String references, String json) {
        List<AssetKey> added = new ArrayList<>();
        given(draft -> {
            ValueType entry = ((ValueType.ListOf) Library.field(list).type()).element();
            added.add(draft.adopt(list, (Asset<?>) new Defaults(draft.schema()).parse(json, entry)));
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
                new Defaults(draft.schema())
                        .parse(
                                json,
                                draft.node(asset)
                                        .find(Address.parse(path))
                                        .orElseThrow()
                                        .presentType())));
    }

    protected Object valueOf(AssetKey asset, String path) {
        return document.root()
                .find(asset.addressIn(document.project()).then(Address.parse(path)))
                .map(Node::value)
                .orElseThrow();
    }

    protected List<String> steps() {
        return document.history().getValue().steps().stream()
                .skip(arranged + 1L)
                .map(History.Step::name)
                .toList();
    }

    /** Presses, moves in two steps, and lets go. */
    protected static void drag(Function<Pointer, Grab> press, Point2D from, Point2D to) {
        Grab grab = press.apply(Pointer.at(from));
        grab.update(Pointer.at(from.midpoint(to)));
        grab.update(Pointer.at(to));
        grab.end();
    }
}
