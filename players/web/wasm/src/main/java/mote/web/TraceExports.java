package mote.web;

import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;
import mote.api.internal.EffectLibraryImpl;
import mote.api.internal.SystemInternals;
import mote.simulation.TraceWriter;
import org.teavm.interop.Export;

/** What the trace command needs beyond the API. */
public final class TraceExports {
    private TraceExports() {}

    /** Returns the length of a step of a system's first library, in seconds. */
    @Export(name = "stepLength")
    public static double stepLength(ParticleSystem system) {
        return SystemInternals.simulationOf(system).main().source().exactStep();
    }

    /** Returns an effect's id, or −1 if the library has none of that name or id. */
    @Export(name = "effectId")
    public static double effectId(EffectLibrary library, String effect) {
        return ((EffectLibraryImpl) library)
                .project()
                .assets()
                .effect(effect)
                .map(found -> Integer.toUnsignedLong(found.id()))
                .orElse(-1L)
                .doubleValue();
    }

    /** Whether an effect has taken the step after which the tools give it an event of some time. */
    @Export(name = "hasReached")
    public static boolean hasReached(PlayingEffect effect, double seconds) {
        return SystemInternals.instanceOf(effect).stepsTo(seconds) <= 0;
    }

    @Export(name = "traceFrame")
    public static String traceFrame(ParticleSystem system, int every) {
        return TraceWriter.frame(SystemInternals.simulationOf(system), every);
    }
}
