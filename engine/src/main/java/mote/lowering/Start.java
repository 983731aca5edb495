package mote.lowering;

import mote.project.Launch;

/**
 * A launch of a written emitter, before its timing has been put in Confetti's terms.
 *
 * @param delay steps until it first emits
 * @param steps for how many it emits
 */
record Start(Launch launch, int delay, long steps, boolean isBurst) {
    Start later(int more) {
        return new Start(launch, delay + more, steps, isBurst);
    }
}
