package mote.simulation.compile;

import mote.spi.Appearance;
import mote.spi.VisualBehavior;

/** A behaviour that writes a colour of its own, made to multiply by that colour instead. */
public record TintingKernel(VisualBehavior.Kernel painter) implements VisualBehavior.Kernel {
    /** Particles that can lend a behaviour a white column to paint on. */
    public interface Canvas {
        void tintBy(VisualBehavior.Kernel painter);
    }

    @Override
    public void apply(Appearance particles) {
        ((Canvas) particles).tintBy(painter);
    }
}
