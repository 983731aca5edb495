package mote.base.random;

import java.util.ArrayList;
import java.util.List;
import mote.base.state.SimulationState;
import mote.spi.Dice;

/** The random generators of one emitter instance, one for each of its streams. Reseeding reuses their storage. */
public final class MersenneTwisterSet implements SimulationState {
    private final List<MersenneTwister> twisters = new ArrayList<>(0);

    public void reseed(List<RandomStreamKey> streams, long emitterSeed) {
        while (twisters.size() < streams.size()) {
            twisters.add(new MersenneTwister());
        }
        for (int i = 0; i < streams.size(); i++) {
            twisters.get(i).reseed(streams.get(i).seedWithin(emitterSeed));
        }
    }

    public Dice get(int stream) {
        return twisters.get(stream);
    }
}
