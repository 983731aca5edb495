package mote.simulation.path;

import mote.base.random.MersenneTwisterSet;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledRibbon;

/**
 * An emitter instance's linker. It goes on linking after the emitter has ended, for as long as any of its ribbons
 * lasts.
 */
public final class RibbonLinker implements SimulationState {
    final int emitter;
    CompiledRibbon ribbon;
    TrailStyler styler;
    final MersenneTwisterSet twisters = new MersenneTwisterSet();
    int ribbonCount;
    private final Ribbons owner;
    private boolean emitterEnded;

    public RibbonLinker(Ribbons owner, int emitter, CompiledRibbon ribbon, long emitterSeed) {
        this.owner = owner;
        this.emitter = emitter;
        this.ribbon = ribbon;
        styler = new TrailStyler(ribbon.source().pathConfiguration(), true);
        twisters.reseed(ribbon.resources().streams(), emitterSeed);
    }

    /** Switches to a recompiled configuration in which only numbers have changed. */
    public void updateValues(CompiledRibbon changed) {
        ribbon = changed;
        styler = new TrailStyler(changed.source().pathConfiguration(), true);
    }

    public void endEmitter() {
        emitterEnded = true;
    }

    public boolean isFinished() {
        return emitterEnded && ribbonCount == 0;
    }

    /** Runs the linker over the whole pool, whichever emitters spawned its particles. */
    public void link() {
        owner.link(this);
    }
}
