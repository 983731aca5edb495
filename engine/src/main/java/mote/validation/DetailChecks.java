package mote.validation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mote.base.json.Json;
import mote.base.problem.ProblemReporter;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectSelector;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.SimulationMode;

/** Checks effects' detail levels, and the emitters that name one. */
final class DetailChecks {
    private final ValidationContext context;

    DetailChecks(ValidationContext context) {
        this.context = context;
    }

    void run() {
        // The most detail levels of any effect that plays an emitter, by its id.
        Map<Integer, Integer> levels = new HashMap<>();
        for (Asset<Effect> effect :
                Asset.byId(context.library.particleEffectDescriptors()).values()) {
            List<Effect.DetailLevel> own = effect.value().detailLevels();
            if (!own.isEmpty()) {
                List<Asset<Emitter>> emitters = context.emittersOf(effect.id());
                emitters.forEach(emitter -> levels.merge(emitter.id(), own.size(), Math::max));
                checkLevels(effect, emitters);
            }
        }
        for (Asset<Emitter> emitter : DialectSelector.moteEmitters(context.emitters())) {
            Integer max = emitter.value().maxDetailLevel();
            int most = levels.getOrDefault(emitter.id(), 0);
            if (max != null && Integer.compareUnsigned(max, most) >= 0) {
                context.reporterAt(context.node(AssetLibrary.EMITTERS, emitter.id()))
                        .warn(
                                "maxDetailLevel",
                                most == 0
                                        ? "never applies, as no effect that plays the emitter has detail levels; add one"
                                        : "never applies, as the last detail level of the effects that play the emitter is "
                                                + most + "; lower it");
            }
        }
    }

    private void checkLevels(Asset<Effect> effect, List<Asset<Emitter>> emitters) {
        Optional<Asset<Emitter>> fixedStep = emitters.stream()
                .filter(emitter -> DialectSelector.isConfetti(emitter.value())
                        || emitter.value().simulation() != SimulationMode.CPU)
                .findFirst();
        Set<Float> distances = new HashSet<>();
        float farthest = Float.NEGATIVE_INFINITY;
        for (Node node : context.node(AssetLibrary.EFFECTS, effect.id())
                .child("detailLevels")
                .orElseThrow()
                .children()) {
            Effect.DetailLevel level = (Effect.DetailLevel) Objects.requireNonNull(node.value());
            ProblemReporter reporter = context.reporterAt(node);
            if (!distances.add(level.distance())) {
                reporter.warn(
                        "distance", "is also that of an earlier level, which then never applies; change or remove one");
            } else if (level.distance() < farthest) {
                reporter.warn(
                        "distance",
                        "is below the " + Json.Numeral.of(farthest).digits()
                                + " m of an earlier level, and levels are numbered by distance; list them from near to far");
            }
            farthest = Math.max(farthest, level.distance());
            if (level.stepInterval() > 1) {
                fixedStep.ifPresent(emitter -> reporter.warn(
                        "stepInterval",
                        "has no effect, as " + context.nameOf(AssetLibrary.EMITTERS, emitter.id())
                                + " is a GPU, stateless or confetti emitter, and takes every step"));
            }
        }
    }
}
