package mote.simulation.compile;

import java.util.List;
import java.util.stream.Stream;
import mote.base.math.Hashes;
import mote.model.project.Effect;

/**
 * The groups and nested effects that something is inside.
 *
 * @param carriers their transform tracks, innermost first, on the outermost effect's clock
 * @param delay seconds from the outermost effect's start to that of the effect it belongs to
 * @param identity distinguishes two nested instances of one effect; 0 in the outermost
 */
public record ParentTransforms(List<TransformTrack> carriers, float delay, int identity) {
    static final ParentTransforms OUTERMOST = new ParentTransforms(List.of(), 0, 0);

    ParentTransforms inGroup(Effect.Group group) {
        return new ParentTransforms(within(new TransformTrack(group.keys(), delay, group.loop())), delay, identity);
    }

    /** {@code occurrence} counts the earlier instances of the same effect in the same parent. */
    ParentTransforms inEffect(Effect.Nested nested, int twin) {
        float start = delay + Math.max(nested.delay(), 0);
        return new ParentTransforms(
                within(new TransformTrack(nested.keys(), start, false)),
                start,
                Hashes.fold(Hashes.fold(identity, nested.effectId()), twin));
    }

    private List<TransformTrack> within(TransformTrack track) {
        return Stream.concat(Stream.of(track), carriers.stream()).toList();
    }
}
