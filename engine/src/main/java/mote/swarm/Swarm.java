package mote.swarm;

import mote.glsl.Recipe;
import mote.state.SimulationState;

/** The births of one emitter that may still be alive. */
public abstract sealed class Swarm implements SimulationState permits Diary, Timetable {
    /** Bounds the memory of a great many running emitters. Beyond it the oldest litters go early. */
    static final int MOST_LITTERS = 1 << 17;

    /** Steps that a particle is kept beyond its longest life, for the rounding of its age. */
    static final int GRACE = 2;

    /** Who is told that particles of a running emitter are certainly dead. */
    public interface Sexton {
        void bury(int row, int count);
    }

    final Sexton sexton;
    final double exactStep;
    Lifetimes lifetimes;
    Recipe recipe;
    long now;
    long capacity;
    int size;
    private final Object seat;

    Swarm(Object seat, Recipe recipe, Lifetimes lifetimes, double exactStep, Sexton sexton) {
        this.seat = seat;
        this.recipe = recipe;
        this.lifetimes = lifetimes;
        this.exactStep = exactStep;
        this.sexton = sexton;
    }

    /**
     * Equal for the swarms that one emitter has in turn as it is edited, so that each takes over the last one's
     * buffers.
     */
    public final Object seat() {
        return seat;
    }

    public final Recipe recipe() {
        return recipe;
    }

    /** How many particles may be alive. */
    public final int size() {
        return size;
    }

    /** About how many are alive. It knows nothing of those that colliders have killed. */
    public abstract int estimate();

    /** Takes up code in which only numbers have changed. Those born already may live as long as they could then. */
    public final void retune(Recipe changed, Lifetimes newLifetimes) {
        recipe = changed;
        lifetimes = size == 0
                ? newLifetimes
                : new Lifetimes(newLifetimes.shortest(), Math.max(lifetimes.longest(), newLifetimes.longest()));
    }

    /** Keeps a copy. */
    public abstract void add(Litter litter);

    /** Ends a step, whose births have been added. While prewarming, only those born in that prewarming take it. */
    public final void endStep(long step, float time, boolean warming, long newCapacity, Recipe.Providers providers) {
        recipe = recipe.following(providers);
        capacity = newCapacity;
        settle(step, time, warming);
        now = step;
    }

    abstract void settle(long step, float time, boolean warming);

    /** In steps. */
    final double greatestAge() {
        return lifetimes.longest() / exactStep + GRACE;
    }

    final double survivors(Litter litter) {
        int samples = Math.min(litter.count, 16);
        double share = 0;
        for (int i = 0; i < samples; i++) {
            share += lifetimes.survivors(litter.age((i + 0.5) * litter.count / samples - 0.5, now) * exactStep)
                    / samples;
        }
        return share * litter.count;
    }
}
