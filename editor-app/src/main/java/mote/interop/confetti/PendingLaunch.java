package mote.interop.confetti;

import mote.model.project.EmitterLaunch;

/**
 * A launch of a written emitter, before its timing has been put in Confetti's terms.
 *
 * @param delay steps until it first emits
 * @param steps how many steps it emits for
 */
record PendingLaunch(EmitterLaunch launch, int delay, long steps, boolean isBurst) {
    PendingLaunch later(int more) {
        return new PendingLaunch(launch, delay + more, steps, isBurst);
    }
}
