package mote.simulation.dialect.confetti;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.particle.ParticleBlock;
import org.jspecify.annotations.Nullable;

/** The triggers that particles request in one step. They fire in order of particle id across all pools. */
final class TriggerQueue implements SimulationState {
    /** Fires a requested trigger. */
    interface Handler {
        void fire(CompiledLaunch launch, ConfettiEmitterInstance parent, ParticleBlock block, int index);
    }

    private final List<CompiledLaunch> launches = new ArrayList<>();
    private final List<ConfettiEmitterInstance> parents = new ArrayList<>();
    private final List<ParticleBlock> blocks = new ArrayList<>();
    private int[] indices = new int[64];
    /** A particle's id in the high half and its request's number in the low, so that sorting needs no comparator. */
    private long[] order = new long[64];

    void add(@Nullable CompiledLaunch launch, ConfettiEmitterInstance parent, ParticleBlock block, int index) {
        if (launch == null || !parent.mayTrigger()) {
            return;
        }
        int number = launches.size();
        if (number == order.length) {
            order = Arrays.copyOf(order, 2 * number);
            indices = Arrays.copyOf(indices, 2 * number);
        }
        order[number] = (long) block.id()[index] << 32 | number;
        indices[number] = index;
        launches.add(launch);
        parents.add(parent);
        blocks.add(block);
    }

    void fireAll(Handler handler) {
        Arrays.sort(order, 0, launches.size());
        for (int i = 0; i < launches.size(); i++) {
            int number = (int) order[i];
            handler.fire(launches.get(number), parents.get(number), blocks.get(number), indices[number]);
        }
        launches.clear();
        parents.clear();
        blocks.clear();
    }
}
