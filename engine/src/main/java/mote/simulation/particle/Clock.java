package mote.simulation.particle;

import mote.base.state.SimulationState;

/** A simulation's time, as the emitters of one dialect see it. */
public sealed interface Clock extends SimulationState {
    /** Returns the seconds at the end of the current step. */
    float time();

    /** Counts whole steps, so that it keeps its rate however long it runs. */
    final class Exact implements Clock {
        private final double step;
        private long steps;
        private float time;

        Exact(double step) {
            this.step = step;
        }

        @Override
        public float time() {
            return time;
        }

        public double exactTime() {
            return (double) steps * step;
        }

        void tick(int count) {
            steps += count;
            time = (float) exactTime();
        }

        void reset() {
            steps = 0;
            time = 0;
        }
    }

    /** Adds each step to a float, as Confetti does. That runtime's results depend on how the sum drifts. */
    final class Summed implements Clock {
        private final float step;
        private float time;

        Summed(float step) {
            this.step = step;
        }

        @Override
        public float time() {
            return time;
        }

        /** Returns what the time will be after the next step. */
        public float nextTime() {
            return time + step;
        }

        void tick() {
            time = nextTime();
        }

        void reset() {
            time = 0;
        }
    }
}
