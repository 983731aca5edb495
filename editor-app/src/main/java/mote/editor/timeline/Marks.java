package mote.editor.timeline;

import java.util.List;
import java.util.function.ToDoubleFunction;
import mote.editor.document.Document;
import mote.editor.edit.AssetKey;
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

    Marks(Document document, Transport transport) {
        this.document = document;
        this.transport = transport;
        document.whenOpened(() -> picked = null);
    }

    boolean isPicked(Strip.Mark mark) {
        return mark.address().inFile().equals(picked);
    }

    void pick(@Nullable Address mark) {
        picked = mark == null ? null : mark.inFile();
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
        document.edit("Add key", draft -> tracks.forEach(track -> pick(track.keyAt(draft, track.timeAt(second)))));
        transport.pauseAt(second);
    }

    void addMarker(AssetKey effect, String name, double second) {
        document.edit(
                "Add marker",
                draft -> pick(draft.append(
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
}
