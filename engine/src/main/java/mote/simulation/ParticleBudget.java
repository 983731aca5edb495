package mote.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import mote.base.state.SimulationState;

/** Keeps the number of particles within a game's budget, by shedding the least important instances. */
final class ParticleBudget implements SimulationState {
    /** An instance comes back only if it fits in this fraction of the budget, so that it is not shed again at once. */
    private static final double RESUME_FRACTION = 0.9;

    /** Higher priority first, then visible, then nearer. The sort is stable, and the newer come first. */
    private static final Comparator<EffectInstance> BY_IMPORTANCE = Comparator.<EffectInstance>comparingDouble(
                    instance -> -instance.priority)
            .thenComparing(instance -> !instance.settings.isVisible())
            .thenComparingDouble(EffectInstance::distanceToViewer);

    int limit = Integer.MAX_VALUE;

    private final List<EffectInstance> ranked = new ArrayList<>();
    private boolean hasShed;

    /** The instances are given oldest first. The most important of them is never shed. */
    void enforce(List<EffectInstance> playing, Simulation simulation) {
        if (!hasShed && (limit == Integer.MAX_VALUE || simulation.particleCount() <= limit)) {
            return;
        }
        for (int i = playing.size() - 1; i >= 0; i--) {
            ranked.add(playing.get(i));
        }
        ranked.sort(BY_IMPORTANCE);
        hasShed = false;
        long total = 0;
        boolean isSpent = false;
        for (int i = 0; i < ranked.size(); i++) {
            EffectInstance instance = ranked.get(i);
            int count = instance.particleCount();
            // One that has just come back is counted as it will be, or others would be let in to be shed again.
            total += instance.isStopped() ? count : Math.max(count, instance.particlesWhenShed);
            isSpent |= i > 0 && total > (instance.isShed() ? RESUME_FRACTION * limit : limit);
            if (isSpent && count > 0) {
                instance.shed();
            } else if (!isSpent && instance.isShed()) {
                instance.resume();
            }
            hasShed |= instance.isShed();
        }
        ranked.clear();
    }
}
