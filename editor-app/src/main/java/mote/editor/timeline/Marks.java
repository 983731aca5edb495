package mote.editor.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import mote.editor.document.Document;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.KeyTrack;
import mote.editor.playback.Transport;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.json.Address;
import mote.project.Effect;
import mote.project.Pose;
import mote.schema.Node;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Edits to the timeline's keys and markers, and which of them is picked. */
final class Marks {
    private final Document document;
    private final Transport transport;
    private @Nullable Address picked;

    /** How many the picked one's list held. Once that changes, its place may be another's. */
    private int pickedAmong;

    Marks(Document document, Transport transport) {
        this.document = document;
        this.transport = transport;
        document.whenOpened(() -> picked = null);
    }

    boolean isPicked(Strip.Mark mark) {
        return mark.address().inFile().equals(picked) && sizeOfListWith(mark.address()) == pickedAmong;
    }

    void pick(@Nullable Address mark) {
        picked = mark == null ? null : mark.inFile();
        pickedAmong = mark == null ? 0 : sizeOfListWith(mark);
    }

    /** Afterwards the playhead is on a key, so that the gizmo edits that one. */
    Grab drag(Strip.Mark mark, ToDoubleFunction<Pointer> second) {
        pick(mark.address());
        Address time = mark.address().then("time");
        return Grab.editing(
                        document,
                        "Move " + mark.noun(),
                        (draft, pointer) ->
                                draft.set(time, Run.tidy(Math.max(second.applyAsDouble(pointer) - mark.start(), 0))))
                .followedBy(() -> {
                    if (mark.name() == null
                            && document.root().find(time).map(Node::value).orElse(null) instanceof Float now) {
                        transport.pauseAt(mark.start() + now);
                    }
                });
    }

    /** At a second of the effect's. The keys change nothing until they are edited, so the playhead waits there. */
    void addKeys(List<KeyTrack> tracks, double second) {
        add(
                "Add key",
                draft -> tracks.stream()
                        .map(track -> track.keyAt(draft, track.timeAt(second)))
                        .toList());
        transport.pauseAt(second);
    }

    void addMarker(AssetKey effect, String name, double second) {
        add(
                "Add marker",
                draft -> List.of(draft.append(
                        effect.addressIn(draft.project()).then("markers"),
                        new Effect.Marker(name, Run.tidy(Math.max(second, 0)), Vec3.ZERO))));
    }

    void rename(Strip.Mark marker, String name) {
        document.edit("Rename marker", draft -> draft.set(marker.address().then("name"), name));
    }

    void setPace(Strip.Mark key, Pose.Pace pace) {
        document.edit(
                "Change key interpolation", draft -> draft.set(key.address().then("interpolation"), pace));
    }

    void delete(Strip.Mark mark) {
        picked = null;
        document.edit("Delete " + mark.noun(), draft -> draft.removeElement(mark.address()));
    }

    /** Picks the last that the edit made. */
    private void add(String name, Function<Draft, List<Address>> edit) {
        List<Address> made = new ArrayList<>();
        document.edit(name, draft -> made.addAll(edit.apply(draft)));
        made.forEach(this::pick);
    }

    private int sizeOfListWith(Address mark) {
        return document.root()
                .find(mark.parent())
                .map(list -> list.children().size())
                .orElse(0);
    }
}
