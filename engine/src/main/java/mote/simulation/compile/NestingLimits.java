package mote.simulation.compile;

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
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.model.format.AssetMessageNames;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;

/**
 * The limits on nested effects and on chains of triggers. Ten effects inside each of ten, and so on, expand to more
 * than any machine holds, so they are counted before anything is compiled, and the count stops at the limit.
 */
public final class NestingLimits {
    private static final int MAX_DEPTH = 32;

    /** The limit on nested instances, with their launches and markers, in all of a file's effects. */
    private static final int MAX_EXPANDED = 50_000;

    private static final int MAX_CHAIN_LENGTH = 256;

    private final AssetLibrary library;
    private final Map<Integer, Asset<Effect>> effects;
    private final Set<Integer> ancestors = new HashSet<>();
    private long expandedCount;

    /** An emitter in the chain being followed, with the triggers that are still to be followed. */
    private record Link(int id, Iterator<EmitterLaunch> children) {}

    private NestingLimits(AssetLibrary library) {
        this.library = library;
        effects = Asset.byId(library.particleEffectDescriptors());
    }

    /** Returns the error of a project that is past a limit, and so cannot be played. */
    public static Optional<Problem> check(Project project) {
        NestingLimits nesting = new NestingLimits(project.assets());
        return nesting.checkEffects().or(nesting::checkTriggers);
    }

    private Optional<Problem> checkEffects() {
        for (Asset<Effect> effect : effects.values()) {
            List<Effect.Nested> nestedEffects = effect.value().innerEffects();
            ancestors.add(effect.id());
            for (int i = 0; i < nestedEffects.size(); i++) {
                if (!expand(nestedEffects.get(i))) {
                    return Optional.of(error(
                            library.addressOf(AssetLibrary.EFFECTS, effect.id())
                                    .then("innerEffects")
                                    .then(i),
                            expandedCount > MAX_EXPANDED
                                    ? String.format(
                                            Locale.ROOT,
                                            "nested effects expand to more than %,d effects, emitters and markers; nest fewer inside each other",
                                            MAX_EXPANDED)
                                    : "effects are nested more than " + MAX_DEPTH
                                            + " deep; nest fewer inside each other"));
                }
            }
            ancestors.remove(effect.id());
        }
        return Optional.empty();
    }

    /**
     * Counts a nested effect, and returns whether it stays within the limits. An effect that would be nested in itself
     * is left out there.
     */
    private boolean expand(Effect.Nested nested) {
        Asset<Effect> asset = effects.get(nested.effectId());
        expandedCount++;
        if (asset == null || !ancestors.add(asset.id())) {
            return expandedCount <= MAX_EXPANDED;
        }
        Effect effect = asset.value();
        expandedCount += effect.emitterSpawnContexts().size() + effect.markers().size();
        boolean fits = expandedCount <= MAX_EXPANDED
                && ancestors.size() <= MAX_DEPTH + 1
                && effect.innerEffects().stream().allMatch(this::expand);
        ancestors.remove(asset.id());
        return fits;
    }

    /** A trigger that leads back into its own chain does not lengthen it: the depth limit ends that in play. */
    private Optional<Problem> checkTriggers() {
        Map<Integer, Asset<Emitter>> emitters = Asset.byId(library.particleEmitterDescriptors());
        Map<Integer, Integer> lengths = new HashMap<>();
        Deque<Link> chain = new ArrayDeque<>();
        Consumer<Asset<Emitter>> enter = emitter -> {
            if (lengths.putIfAbsent(emitter.id(), 0) == null) {
                chain.push(new Link(emitter.id(), emitter.value().subEmitters().iterator()));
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
                                    + Objects.requireNonNull(emitters.get(link.id())).value().subEmitters().stream()
                                            .mapToInt(child -> lengths.getOrDefault(child.emitterDescriptorId(), 0))
                                            .reduce(0, Math::max));
                }
            }
            int length = lengths.getOrDefault(first.id(), 0);
            if (length > MAX_CHAIN_LENGTH) {
                return Optional.of(error(
                        library.addressOf(AssetLibrary.EMITTERS, first.id()).then("spawnTriggerDescriptor"),
                        "it starts a chain of " + length + " emitters that each trigger the next, and the limit is "
                                + MAX_CHAIN_LENGTH + "; shorten the chain"));
            }
        }
        return Optional.empty();
    }

    private static Problem error(JsonPath address, String message) {
        return new Problem(Problem.Level.ERROR, address, message);
    }

    /** Throws a {@link NestingException} if the project is past a limit. */
    public static void require(Project project) {
        check(project).ifPresent(problem -> {
            throw new NestingException(AssetMessageNames.explain(project, problem));
        });
    }
}
