package mote.simulation.compile;

import mote.spi.Appearance;
import mote.spi.VisualBehavior;

/** Wraps a behaviour that replaces the colour, so that it multiplies the colour instead. */
public record TintingKernel(VisualBehavior.Kernel behavior) implements VisualBehavior.Kernel {
    /** Particles that can run a behaviour on a white scratch column, and multiply their colour by the result. */
    public interface Tintable {
        void tintBy(VisualBehavior.Kernel behavior);
    }

    @Override
    public void apply(Appearance particles) {
        ((Tintable) particles).tintBy(behavior);
    }
}
