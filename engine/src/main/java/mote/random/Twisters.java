package mote.random;

import java.util.ArrayList;
import java.util.List;
import mote.spi.Dice;
import mote.state.SimulationState;

/** The sequences of one running emitter, one for each of its streams. Reseeding reuses their storage. */
public final class Twisters implements SimulationState {
    private final List<Twister> twisters = new ArrayList<>(0);

    public void reseed(List<StreamKey> streams, long emitterSeed) {
        while (twisters.size() < streams.size()) {
            twisters.add(new Twister());
        }
        for (int i = 0; i < streams.size(); i++) {
            twisters.get(i).reseed(streams.get(i).seedWithin(emitterSeed));
        }
    }

    public Dice get(int stream) {
        return twisters.get(stream);
    }
}
