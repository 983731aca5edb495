package mote.force;

import mote.math.Columns;
import mote.math.Floats;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;

@ModuleType(help = "Slows things in proportion to their speed. It is capped at 1; list it again for more.")
public record LinearDrag(
        @Property(help = "The share of speed lost in a second.", unit = "1/s", min = 0, max = 1, initial = "0.5")
        float strength)
        implements ForceField {
    @Override
    public Kernel compile(Setup setup) {
        float factor = -Floats.saturate(strength);
        return (bodies, acceleration) ->
                Columns.setScaled(acceleration, bodies.velocity(), factor, bodies.start(), bodies.end());
    }
}
