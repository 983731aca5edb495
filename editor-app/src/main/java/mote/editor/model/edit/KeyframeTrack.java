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
 * The keyframes of a launch, a group or a nested effect, placed on the effect's timeline.
 *
 * @param start the effect time of a keyframe at time 0, in seconds
 * @param period the seconds after which the keyframes repeat, or 0
 */
public record KeyframeTrack(JsonPath list, List<TransformKeyframe> keyframes, double start, double period) {
    /** A keyframe within this many seconds of a time counts as being at that time. */
    private static final double TIME_TOLERANCE = 0.004;

    /** The track of an {@link EmitterLaunch} that starts at a time. */
    public static KeyframeTrack ofLaunch(Node launch, double start) {
        EmitterLaunch value = (EmitterLaunch) Objects.requireNonNull(launch.value());
        return new KeyframeTrack(
                launch.address().then("keys"),
                value.keys(),
                start,
                value.timeRange().loop() ? value.timeRange().cycleLength() : 0);
    }

    /** The track of a group or a nested effect. */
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
            case null, default ->
                throw new IllegalArgumentException(carrier.address() + " is not a group or a nested effect");
        };
    }

    /** An effect's groups, followed by its nested effects. */
    public static List<Node> carriersIn(Node effect) {
        return Stream.of("groups", "innerEffects")
                .flatMap(key -> effect.child(key).orElseThrow().children().stream())
                .toList();
    }

    /** Converts an effect time to a keyframe time. */
    public double timeAt(double playhead) {
        double time = Math.max(playhead - start, 0);
        return period > 0 && time > period + TIME_TOLERANCE ? time % period : time;
    }

    /** Returns the keyframe that could be added at a time without changing the transform at that time. */
    public TransformKeyframe sampleAt(double time) {
        float[] components = new float[TransformTrack.COMPONENTS];
        TransformTrack.of(keyframes)
                .evaluate(
                        indexAt(time).isPresent()
                                ? keyframes.get(indexAt(time).getAsInt()).time()
                                : time,
                        components);
        TransformKeyframe.Interpolation interpolation = keyframes.stream()
                .filter(key -> key.time() <= time)
                .max(Comparator.comparingDouble(TransformKeyframe::time))
                .map(TransformKeyframe::interpolation)
                .orElse(TransformKeyframe.Interpolation.SMOOTH);
        return new TransformKeyframe(
                (float) (Math.rint(time * 1e4) / 1e4),
                new Vec3(components[0], components[1], components[2]),
                new Rotation(components[3], components[4], components[5]),
                components[6],
                interpolation);
    }

    /**
     * Returns the path of the keyframe at a time, adding one if there is none. The draft must have this track's
     * keyframes.
     */
    public JsonPath keyframeAt(ProjectDraft draft, double time) {
        return list.then(indexAt(time).orElseGet(() -> {
            int index =
                    (int) keyframes.stream().filter(key -> key.time() < time).count();
            draft.changeList(list, all -> all.add(index, sampleAt(time)));
            return index;
        }));
    }

    private OptionalInt indexAt(double time) {
        return IntStream.range(0, keyframes.size())
                .filter(index -> Math.abs(keyframes.get(index).time() - time) < TIME_TOLERANCE)
                .findFirst();
    }
}
