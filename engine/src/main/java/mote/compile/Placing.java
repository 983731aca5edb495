package mote.compile;

import java.util.List;
import java.util.stream.Stream;
import mote.math.Hashes;
import mote.project.Effect;

/**
 * Where in an effect something stands: inside which groups and inner effects.
 *
 * @param carriers their journeys, innermost first, by the outermost effect's clock
 * @param delay seconds from the outermost effect's start to that of the effect it belongs to
 * @param identity tells apart two placings of one effect; 0 in the outermost
 */
public record Placing(List<Journey> carriers, float delay, int identity) {
    static final Placing OUTERMOST = new Placing(List.of(), 0, 0);

    Placing inGroup(Effect.Group group) {
        return new Placing(within(new Journey(group.keys(), delay, group.loop())), delay, identity);
    }

    /** The twin counts earlier placings of the same effect beside it. */
    Placing inEffect(Effect.Inner inner, int twin) {
        float start = delay + Math.max(inner.delay(), 0);
        return new Placing(
                within(new Journey(inner.keys(), start, false)),
                start,
                Hashes.fold(Hashes.fold(identity, inner.effectId()), twin));
    }

    private List<Journey> within(Journey journey) {
        return Stream.concat(Stream.of(journey), carriers.stream()).toList();
    }
}
