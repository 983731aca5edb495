package mote.editor.panel.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.KeyframeTrack;
import mote.editor.model.edit.SelectedItem;
import mote.kernel.schema.Node;
import mote.model.project.Effect;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * A timeline row of keyframes, for a launch, a group or a nested effect, or of an effect's markers.
 *
 * @param track null for markers
 * @param nested when a nested effect plays, until it is stopped; otherwise null
 */
record KeyframeRow(
        SelectedItem item,
        String title,
        String note,
        int depth,
        @Nullable KeyframeTrack track,
        EmitterRow.@Nullable Interval nested,
        List<Mark> marks)
        implements TimelineRow {
    /**
     * A keyframe or a marker.
     *
     * @param start the effect time that its own time counts from
     * @param name null for a keyframe
     */
    record Mark(
            JsonPath address,
            double start,
            double time,
            @Nullable String name) {
        double second() {
            return start + time;
        }

        String noun() {
            return name == null ? "keyframe" : "marker";
        }
    }

    /**
     * All of an effect's rows: its markers, its emitters with their keyframes beneath, and then its groups and nested
     * effects.
     */
    static List<TimelineRow> allRows(List<EmitterRow> emitterRows, AssetKey effect, Node root, double stopTime) {
        Node node = effect.nodeIn(root).orElse(null);
        if (node == null) {
            return List.of();
        }
        List<TimelineRow> rows = new ArrayList<>();
        List<Mark> markers = node.child("markers").orElseThrow().children().stream()
                .map(KeyframeRow::marker)
                .toList();
        if (!markers.isEmpty()) {
            rows.add(new KeyframeRow(SelectedItem.of(effect), "Markers", "", 0, null, null, markers));
        }
        for (EmitterRow emitterRow : emitterRows) {
            rows.add(emitterRow);
            emitterRow
                    .track(root)
                    .filter(track -> !track.keyframes().isEmpty())
                    .ifPresent(track ->
                            rows.add(of(track, emitterRow.item(), "Keyframes", "", emitterRow.depth() + 1, null)));
        }
        for (Node carrier : KeyframeTrack.carriersIn(node)) {
            String kind = carrier.value() instanceof Effect.Group ? "group" : "nested effect";
            rows.add(of(
                    KeyframeTrack.ofCarrier(carrier),
                    SelectedItem.ofCarrier(carrier, Project.of(root)),
                    DisplayNames.ofCarrier(carrier, root),
                    kind,
                    0,
                    carrier.value() instanceof Effect.Nested nested ? playing(nested, stopTime) : null));
        }
        return List.copyOf(rows);
    }

    private static EmitterRow.Interval playing(Effect.Nested nested, double stopTime) {
        double start = Math.max(nested.delay(), 0);
        Float duration = nested.duration();
        return new EmitterRow.Interval(start, duration == null ? stopTime : Math.min(start + duration, stopTime));
    }

    private static KeyframeRow of(
            KeyframeTrack track,
            SelectedItem item,
            String title,
            String note,
            int depth,
            EmitterRow.@Nullable Interval nested) {
        List<Mark> keys = IntStream.range(0, track.keyframes().size())
                .mapToObj(index -> new Mark(
                        track.list().then(index),
                        track.start(),
                        track.keyframes().get(index).time(),
                        null))
                .toList();
        return new KeyframeRow(item, title, note, depth, track, nested, keys);
    }

    private static Mark marker(Node node) {
        Effect.Marker marker = (Effect.Marker) Objects.requireNonNull(node.value());
        return new Mark(node.address(), 0, marker.time(), marker.name());
    }
}
