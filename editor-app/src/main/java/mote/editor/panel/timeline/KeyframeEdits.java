package mote.editor.panel.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.KeyframeTrack;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.kernel.schema.Node;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.TransformKeyframe;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Edits the timeline's keyframes and markers, and tracks which of them is selected. */
final class KeyframeEdits {
    private final Document document;
    private final PlaybackModel playback;
    private @Nullable JsonPath selected;

    /** The size of the selected one's list. Once that changes, its index may belong to another. */
    private int selectedListSize;

    KeyframeEdits(Document document, PlaybackModel playback) {
        this.document = document;
        this.playback = playback;
        document.whenOpened(() -> selected = null);
    }

    boolean isSelected(KeyframeRow.Mark mark) {
        return mark.address().inFile().equals(selected) && sizeOfListWith(mark.address()) == selectedListSize;
    }

    void select(@Nullable JsonPath mark) {
        selected = mark == null ? null : mark.inFile();
        selectedListSize = mark == null ? 0 : sizeOfListWith(mark);
    }

    /** Drags a mark. Afterwards the playhead is on a dragged keyframe, so that the gizmo edits that one. */
    DragGesture drag(KeyframeRow.Mark mark, ToDoubleFunction<PointerState> second) {
        select(mark.address());
        JsonPath time = mark.address().then("time");
        return DragGesture.editing(
                        document,
                        "Move " + mark.noun(),
                        (draft, pointer) -> draft.set(
                                time,
                                LaunchTimeSpan.roundTime(Math.max(second.applyAsDouble(pointer) - mark.start(), 0))))
                .followedBy(() -> {
                    if (mark.name() == null
                            && document.root().find(time).map(Node::value).orElse(null) instanceof Float now) {
                        playback.pauseAt(mark.start() + now);
                    }
                });
    }

    /** Adds keyframes at an effect time. They change nothing until they are edited, so the playhead pauses there. */
    void addKeyframes(List<KeyframeTrack> tracks, double second) {
        add(
                "Add keyframe",
                draft -> tracks.stream()
                        .map(track -> track.keyframeAt(draft, track.timeAt(second)))
                        .toList());
        playback.pauseAt(second);
    }

    void addMarker(AssetKey effect, String name, double second) {
        add(
                "Add marker",
                draft -> List.of(draft.append(
                        effect.addressIn(draft.project()).then("markers"),
                        new Effect.Marker(name, LaunchTimeSpan.roundTime(Math.max(second, 0)), Vec3.ZERO, null))));
    }

    void rename(KeyframeRow.Mark marker, String name) {
        document.edit("Rename marker", draft -> draft.set(marker.address().then("name"), name));
    }

    void setSound(KeyframeRow.Mark marker, String path) {
        document.edit("Use " + DisplayNames.ofFile(path), draft -> {
            draft.set(
                    marker.address().then("soundId"),
                    new AssetCreator(draft).file(AssetLibrary.SOUNDS, path).id());
            draft.deleteOrphans();
        });
    }

    void setInterpolation(KeyframeRow.Mark key, TransformKeyframe.Interpolation interpolation) {
        document.edit(
                "Change keyframe interpolation",
                draft -> draft.set(key.address().then("interpolation"), interpolation));
    }

    void delete(KeyframeRow.Mark mark) {
        selected = null;
        document.edit("Delete " + mark.noun(), draft -> draft.removeElement(mark.address()));
    }

    /** Applies an edit, and selects the last mark that it added. */
    private void add(String name, Function<ProjectDraft, List<JsonPath>> edit) {
        List<JsonPath> made = new ArrayList<>();
        document.edit(name, draft -> made.addAll(edit.apply(draft)));
        made.forEach(this::select);
    }

    private int sizeOfListWith(JsonPath mark) {
        return document.root()
                .find(mark.parent())
                .map(list -> list.children().size())
                .orElse(0);
    }
}
