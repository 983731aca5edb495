package mote.editor.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.editor.edit.AssetKey;
import mote.editor.edit.KeyTrack;
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.json.Address;
import mote.project.Effect;
import mote.project.Project;
import mote.schema.Node;
import org.jspecify.annotations.Nullable;

/**
 * A row of moments: the keys of a launch, a group or an inner effect, or an effect's markers.
 *
 * @param track null for markers
 */
record Strip(
        Pick pick,
        String title,
        String note,
        int depth,
        @Nullable KeyTrack track,
        List<Mark> marks) implements Row {
    /**
     * A key or a marker.
     *
     * @param start the second on the effect's clock that its own time counts from
     * @param name null for a key
     */
    record Mark(
            Address address,
            double start,
            double time,
            @Nullable String name) {
        double second() {
            return start + time;
        }

        String noun() {
            return name == null ? "key" : "marker";
        }
    }

    /** An effect's rows: its markers, its lanes, each with its keys beneath, and then its groups and inner effects. */
    static List<Row> around(List<Lane> lanes, AssetKey effect, Node root) {
        Node node = effect.nodeIn(root).orElse(null);
        if (node == null) {
            return List.of();
        }
        List<Row> rows = new ArrayList<>();
        List<Mark> markers = node.child("markers").orElseThrow().children().stream()
                .map(Strip::marker)
                .toList();
        if (!markers.isEmpty()) {
            rows.add(new Strip(Pick.of(effect), "Markers", "", 0, null, markers));
        }
        for (Lane lane : lanes) {
            rows.add(lane);
            lane.track(root)
                    .filter(track -> !track.keys().isEmpty())
                    .ifPresent(track -> rows.add(of(track, lane.pick(), "Keys", "", lane.depth() + 1)));
        }
        for (Node carrier : KeyTrack.carriersIn(node)) {
            String kind = carrier.value() instanceof Effect.Group ? "group" : "inner effect";
            rows.add(of(
                    KeyTrack.ofCarrier(carrier),
                    Pick.ofCarrier(carrier, Project.of(root)),
                    Titles.ofCarrier(carrier, root),
                    kind,
                    0));
        }
        return List.copyOf(rows);
    }

    private static Strip of(KeyTrack track, Pick pick, String title, String note, int depth) {
        List<Mark> keys = IntStream.range(0, track.keys().size())
                .mapToObj(index -> new Mark(
                        track.list().then(index),
                        track.start(),
                        track.keys().get(index).time(),
                        null))
                .toList();
        return new Strip(pick, title, note, depth, track, keys);
    }

    private static Mark marker(Node node) {
        Effect.Marker marker = (Effect.Marker) Objects.requireNonNull(node.value());
        return new Mark(node.address(), 0, marker.time(), marker.name());
    }
}
