package mote.simulation.compile;

import java.util.List;
import java.util.stream.Stream;
import mote.base.math.Hashes;
import mote.model.project.Effect;

/**
 * The groups and nested effects that something is inside.
 *
 * @param tracks their transform tracks, innermost first, on the outermost effect's clock
 * @param delay seconds from the outermost effect's start to that of the effect it belongs to
 * @param identity distinguishes two nested instances of one effect; 0 in the outermost
 */
public record ParentTransforms(List<TransformTrack> tracks, float delay, int identity) {
    static final ParentTransforms OUTERMOST = new ParentTransforms(List.of(), 0, 0);

    ParentTransforms inGroup(Effect.Group group) {
        return new ParentTransforms(prepend(new TransformTrack(group.keys(), delay, group.loop())), delay, identity);
    }

    /** {@code occurrence} counts the earlier instances of the same effect in the same parent. */
    ParentTransforms inEffect(Effect.Nested nested, int occurrence) {
        float start = delay + Math.max(nested.delay(), 0);
        return new ParentTransforms(
                prepend(new TransformTrack(nested.keys(), start, false)),
                start,
                Hashes.combine(Hashes.combine(identity, nested.effectId()), occurrence));
    }

    private List<TransformTrack> prepend(TransformTrack track) {
        return Stream.concat(Stream.of(track), tracks.stream()).toList();
    }
}
