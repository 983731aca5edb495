package mote.api.internal;

import mote.api.ParticleSystem;
import mote.api.PlayingEffect;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;

/** What lies behind the API's objects, for the commands that compare a player with the tools. */
public final class SystemInternals {
    private SystemInternals() {}

    public static Simulation simulationOf(ParticleSystem system) {
        return ((ParticleSystemImpl) system).simulation();
    }

    public static EffectInstance instanceOf(PlayingEffect effect) {
        return ((PlayingEffectImpl) effect).instance();
    }
}
