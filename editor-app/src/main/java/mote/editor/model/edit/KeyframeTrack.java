package mote.editor.model.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.TransformKeyframe;
import mote.simulation.compile.TransformTrack;
import mote.spi.Rotation;
import mote.spi.Vec3;

/**
 * The keys of a launch, a group or an inner effect, and where they lie on the effect's clock.
 *
 * @param start the second at which a key of time 0 is reached
 * @param period the seconds after which they are gone through again, or 0
 */
public record KeyframeTrack(JsonPath list, List<TransformKeyframe> keys, double start, double period) {
    /** Seconds. A key this near a time is at that time. */
    private static final double NEAR = 0.004;

    /** Of a {@link EmitterLaunch} that begins to run at a time. */
    public static KeyframeTrack ofLaunch(Node launch, double start) {
        EmitterLaunch value = (EmitterLaunch) Objects.requireNonNull(launch.value());
        return new KeyframeTrack(
                launch.address().then("keys"),
                value.keys(),
                start,
                value.timeRange().loop() ? value.timeRange().round() : 0);
    }

    /** Of a group or an inner effect. */
    public static KeyframeTrack ofCarrier(Node carrier) {
        JsonPath list = carrier.address().then("keys");
        return switch (carrier.value()) {
            case Effect.Group group ->
                new KeyframeTrack(
                        list,
                        group.keys(),
                        0,
                        group.loop()
                                ? group.keys().stream()
                                        .mapToDouble(TransformKeyframe::time)
                                        .max()
                                        .orElse(0)
                                : 0);
            case Effect.Nested nested -> new KeyframeTrack(list, nested.keys(), Math.max(nested.delay(), 0), 0);
            case null, default -> throw new IllegalArgumentException(carrier.address() + " carries nothing");
        };
    }

    /** An effect's groups, and then its inner effects. */
    public static List<Node> carriersIn(Node effect) {
        return Stream.of("groups", "innerEffects")
                .flatMap(key -> effect.child(key).orElseThrow().children().stream())
                .toList();
    }

    /** The time that a key has if it is reached at a second of the effect's. */
    public double timeAt(double playhead) {
        double time = Math.max(playhead - start, 0);
        return period > 0 && time > period + NEAR ? time % period : time;
    }

    /** The key that could be added at a time without changing how things stand then. */
    public TransformKeyframe poseAt(double time) {
        float[] lanes = new float[TransformTrack.LANES];
        TransformTrack.of(keys)
                .poseAt(
                        indexAt(time).isPresent()
                                ? keys.get(indexAt(time).getAsInt()).time()
                                : time,
                        lanes);
        TransformKeyframe.Pace pace = keys.stream()
                .filter(key -> key.time() <= time)
                .max(Comparator.comparingDouble(TransformKeyframe::time))
                .map(TransformKeyframe::interpolation)
                .orElse(TransformKeyframe.Pace.SMOOTH);
        return new TransformKeyframe(
                (float) (Math.rint(time * 1e4) / 1e4),
                new Vec3(lanes[0], lanes[1], lanes[2]),
                new Rotation(lanes[3], lanes[4], lanes[5]),
                lanes[6],
                pace);
    }

    /** The key at a time, which is added if there is none. The draft must have the keys that this track has. */
    public JsonPath keyAt(ProjectDraft draft, double time) {
        return list.then(indexAt(time).orElseGet(() -> {
            int place = (int) keys.stream().filter(key -> key.time() < time).count();
            draft.changeList(list, all -> all.add(place, poseAt(time)));
            return place;
        }));
    }

    private OptionalInt indexAt(double time) {
        return IntStream.range(0, keys.size())
                .filter(index -> Math.abs(keys.get(index).time() - time) < NEAR)
                .findFirst();
    }
}
