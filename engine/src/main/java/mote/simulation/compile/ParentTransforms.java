package mote.simulation.compile;

import java.util.List;
import java.util.stream.Stream;
import mote.base.math.Hashes;
import mote.model.project.Effect;

/**
 * The groups and nested effects that something is inside.
 *
 * @param tracks their transform tracks, innermost first, on the outermost effect's clock
 * @param groups how many of the first tracks are those of groups
 * @param delay seconds from the outermost effect's start to that of the effect it belongs to
 * @param end the same to the moment at which that effect, or one around it, stops by itself; may be infinite
 * @param identity distinguishes two nested instances of one effect; 0 in the outermost
 * @param socket that of the innermost nested effect that has one; otherwise empty
 */
public record ParentTransforms(
        List<TransformTrack> tracks, int groups, float delay, float end, int identity, String socket) {
    public static final ParentTransforms OUTERMOST =
            new ParentTransforms(List.of(), 0, 0, Float.POSITIVE_INFINITY, 0, "");

    /** Whether it is inside a nested effect. */
    public boolean isNested() {
        return tracks.size() > groups;
    }

    ParentTransforms inGroup(Effect.Group group) {
        return new ParentTransforms(
                prepend(new TransformTrack(group.keys(), delay, group.loop())),
                groups + 1,
                delay,
                end,
                identity,
                socket);
    }

    /** {@code occurrence} counts the earlier instances of the same effect in the same parent. */
    ParentTransforms inEffect(Effect.Nested nested, Effect effect, int occurrence) {
        float start = delay + Math.max(nested.delay(), 0);
        return new ParentTransforms(
                prepend(new TransformTrack(nested.keys(), start, false)),
                0,
                start,
                nested.duration() == null ? end : Math.min(end, start + Math.max(nested.duration(), 0)),
                Hashes.combine(Hashes.combine(identity, nested.effectId()), occurrence),
                effect.socket().isEmpty() ? socket : effect.socket());
    }

    private List<TransformTrack> prepend(TransformTrack track) {
        return Stream.concat(Stream.of(track), tracks.stream()).toList();
    }
}
