package mote.path;

import mote.compile.Linking;
import mote.random.Twisters;
import mote.state.SimulationState;

/**
 * A running emitter's linker. It goes on linking after the emitter has ended, for as long as any of its ribbons lasts.
 */
public final class RibbonSource implements SimulationState {
    final int emitter;
    Linking linking;
    Stylist stylist;
    final Twisters twisters = new Twisters();
    int ribbons;
    private final Ribbons owner;
    private boolean emitterEnded;

    public RibbonSource(Ribbons owner, int emitter, Linking linking, long emitterSeed) {
        this.owner = owner;
        this.emitter = emitter;
        this.linking = linking;
        stylist = new Stylist(linking.source().pathConfiguration(), true);
        twisters.reseed(linking.needs().streams(), emitterSeed);
    }

    /** Takes up a configuration in which only numbers have changed. */
    public void retune(Linking changed) {
        linking = changed;
        stylist = new Stylist(changed.source().pathConfiguration(), true);
    }

    public void endEmitter() {
        emitterEnded = true;
    }

    public boolean isSpent() {
        return emitterEnded && ribbons == 0;
    }

    /** Runs the linker over the whole pool, whoever bore its particles. */
    public void link() {
        owner.link(this);
    }
}
