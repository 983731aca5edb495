package mote.simulation.path;

import mote.base.random.MersenneTwisterSet;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledRibbon;
import mote.simulation.particle.EffectPlayback;
import org.jspecify.annotations.Nullable;

/**
 * An emitter instance's linker. It goes on linking after the emitter has ended, for as long as any of its ribbons
 * lasts.
 */
public final class RibbonLinker implements SimulationState {
    private static final float MIN_SCALE = 1e-6f;

    final int emitter;
    CompiledRibbon ribbon;
    TrailStyler styler;
    final MersenneTwisterSet twisters = new MersenneTwisterSet();
    int ribbonCount;

    /** The only effect instance whose particles it joins; null if it joins any, as Confetti's linkers do. */
    @Nullable
    EffectPlayback playback;

    /** The factor on the lengths in its settings. */
    float scale = 1;

    boolean prewarming;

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

    /** From now on joins only the particles of one effect instance. */
    public void restrictTo(EffectPlayback only) {
        playback = only;
    }

    /** Takes its emitter instance's scale. A ribbon of scale 0 is kept too thin to see, so that it can grow again. */
    public void setScale(float emitterScale) {
        scale = Math.max(Math.abs(emitterScale), MIN_SCALE);
    }

    public void setPrewarming(boolean isPrewarming) {
        prewarming = isPrewarming;
    }

    public void endEmitter() {
        emitterEnded = true;
    }

    public boolean isFinished() {
        return emitterEnded && ribbonCount == 0;
    }

    /** Runs the linker over the pool, whichever emitter instances spawned its particles. */
    public void link() {
        owner.link(this);
    }
}
