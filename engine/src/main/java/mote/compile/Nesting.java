package mote.compile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import mote.format.Names;
import mote.json.Address;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;

/**
 * The limits on inner effects and on chains of triggers. Ten effects inside each of ten, and so on, open out to more
 * than any machine holds, so they are counted before anything is compiled, and the count stops at the limit.
 */
public final class Nesting {
    private static final int DEEPEST_EFFECT = 32;

    /** Inner effects with their launches and markers, as often as each is placed, in all of a file's effects. */
    private static final int MOST_PLACED = 50_000;

    private static final int LONGEST_CHAIN = 256;

    private final Library library;
    private final Map<Integer, Asset<Effect>> effects;
    private final Set<Integer> open = new HashSet<>();
    private long placed;

    /** An emitter on the way down a chain, with the triggers that are still to be followed. */
    private record Link(int id, Iterator<Launch> children) {}

    private Nesting(Library library) {
        this.library = library;
        effects = Asset.byId(library.particleEffectDescriptors());
    }

    /** The error of a project that is past a limit, and so cannot be played. */
    public static Optional<Problem> check(Project project) {
        Nesting nesting = new Nesting(project.assets());
        return nesting.checkEffects().or(nesting::checkTriggers);
    }

    private Optional<Problem> checkEffects() {
        for (Asset<Effect> effect : effects.values()) {
            List<Effect.Inner> inners = effect.value().innerEffects();
            open.add(effect.id());
            for (int i = 0; i < inners.size(); i++) {
                if (!place(inners.get(i))) {
                    return Optional.of(error(
                            library.addressOf(Library.EFFECTS, effect.id())
                                    .then("innerEffects")
                                    .then(i),
                            placed > MOST_PLACED
                                    ? String.format(
                                            Locale.ROOT,
                                            "inner effects open out to more than %,d effects, emitters and markers; place fewer inside each other",
                                            MOST_PLACED)
                                    : "inner effects lie more than " + DEEPEST_EFFECT
                                            + " deep; place fewer inside each other"));
                }
            }
            open.remove(effect.id());
        }
        return Optional.empty();
    }

    /** Whether it stays within the limits. An effect that would come inside itself is left out there. */
    private boolean place(Effect.Inner inner) {
        Asset<Effect> asset = effects.get(inner.effectId());
        placed++;
        if (asset == null || !open.add(asset.id())) {
            return placed <= MOST_PLACED;
        }
        Effect effect = asset.value();
        placed += effect.emitterSpawnContexts().size() + effect.markers().size();
        boolean fits = placed <= MOST_PLACED
                && open.size() <= DEEPEST_EFFECT + 1
                && effect.innerEffects().stream().allMatch(this::place);
        open.remove(asset.id());
        return fits;
    }

    /** A trigger that leads back into its own chain does not lengthen it: the depth limit ends that in play. */
    private Optional<Problem> checkTriggers() {
        Map<Integer, Asset<Emitter>> emitters = Asset.byId(library.particleEmitterDescriptors());
        Map<Integer, Integer> lengths = new HashMap<>();
        Deque<Link> chain = new ArrayDeque<>();
        Consumer<Asset<Emitter>> enter = emitter -> {
            if (lengths.putIfAbsent(emitter.id(), 0) == null) {
                chain.push(new Link(emitter.id(), emitter.value().children().iterator()));
            }
        };
        for (Asset<Emitter> first : emitters.values()) {
            for (enter.accept(first); !chain.isEmpty(); ) {
                Link link = chain.getFirst();
                if (link.children().hasNext()) {
                    Optional.ofNullable(emitters.get(link.children().next().emitterDescriptorId()))
                            .ifPresent(enter);
                } else {
                    chain.pop();
                    lengths.put(
                            link.id(),
                            1
                                    + Objects.requireNonNull(emitters.get(link.id())).value().children().stream()
                                            .mapToInt(child -> lengths.getOrDefault(child.emitterDescriptorId(), 0))
                                            .reduce(0, Math::max));
                }
            }
            int length = lengths.getOrDefault(first.id(), 0);
            if (length > LONGEST_CHAIN) {
                return Optional.of(error(
                        library.addressOf(Library.EMITTERS, first.id()).then("spawnTriggerDescriptor"),
                        "it starts a chain of " + length + " emitters that each trigger the next, and the limit is "
                                + LONGEST_CHAIN + "; shorten the chain"));
            }
        }
        return Optional.empty();
    }

    private static Problem error(Address address, String message) {
        return new Problem(Problem.Level.ERROR, address, message);
    }

    /** Throws a {@link NestingException} if the project is past a limit. */
    public static void require(Project project) {
        check(project).ifPresent(problem -> {
            throw new NestingException(Names.explain(project, problem));
        });
    }
}
