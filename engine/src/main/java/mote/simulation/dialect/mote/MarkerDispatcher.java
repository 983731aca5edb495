package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEffect;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.SimulationContext;
import mote.spi.Vec3;

/** Notifies a listener of each marker as its effect reaches it. */
public final class MarkerDispatcher implements SimulationState {
    private static final float[] UNTURNED = {0, 0, 0, 1};

    /** Receives markers. */
    public interface Listener {
        void reached(EffectInstance effectInstance, String name, Vec3 position);
    }

    private static final class Round implements SimulationState {
        final EffectInstance effectInstance;
        final int run;
        double seconds;
        int next;

        Round(EffectInstance effectInstance) {
            this.effectInstance = effectInstance;
            run = effectInstance.run();
            seconds = -effectInstance.delay();
        }

        boolean isOver() {
            return run != effectInstance.run()
                    || next == effectInstance.effect.markers().size();
        }
    }

    private final List<Round> rounds = new ArrayList<>();
    private final AnimatedTransform animatedTransform = new AnimatedTransform();
    private Listener listener = (_, _, _) -> {};

    public void tell(Listener newListener) {
        listener = newListener;
    }

    void begin(EffectInstance effectInstance) {
        if (!effectInstance.effect.markers().isEmpty()) {
            rounds.add(new Round(effectInstance));
            effectInstance.hold();
        }
    }

    void step(SimulationContext context) {
        for (int i = 0; i < rounds.size(); i++) {
            Round round = rounds.get(i);

            round.seconds += context.exactStep();
            while (!round.isOver()
                    && round.effectInstance.effect.markers().get(round.next).time()
                            <= round.seconds + SpawnSchedule.INSTANT) {
                announce(round.effectInstance.effect.markers().get(round.next++), round.effectInstance);
            }
            if (round.isOver()) {
                round.effectInstance.release();
            }
        }
        rounds.removeIf(Round::isOver);
    }

    private void announce(CompiledEffect.Mark mark, EffectInstance effectInstance) {
        animatedTransform.set(AttributeTypes.VECTOR.pack(mark.marker().position()), UNTURNED);
        animatedTransform.ride(mark.parents(), mark.time());
        effectInstance.transform.carry(animatedTransform);
        listener.reached(
                effectInstance,
                mark.marker().name(),
                new Vec3(animatedTransform.place[0], animatedTransform.place[1], animatedTransform.place[2]));
    }
}
