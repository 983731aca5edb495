package mote.simulation.path;

import mote.simulation.particle.Clock;
import mote.simulation.particle.KernelContext;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SimulationContext;
import mote.spi.Column;
import mote.spi.RibbonGenerator;
import mote.spi.Strand;

/** A ribbon as its generator sees it: without its emitter's scale. */
final class RibbonPointsView extends KernelContext implements Strand {
    private final Column points = new Column(3, ParticleBlock.SIZE);
    private Polyline ribbon = new Polyline();
    private int placed;

    /** How many seconds in the past the step is. */
    float lag;

    RibbonPointsView(SimulationContext context, Clock clock) {
        super(context, clock);
    }

    /** Positions the points between a ribbon's ends, which must be set already. */
    void place(Polyline path, RibbonGenerator.Kernel generator) {
        ribbon = path;
        for (placed = 0; placed < path.size() - 2; placed += end()) {
            setRange(0, Math.min(path.size() - 2 - placed, ParticleBlock.SIZE));
            generator.shape(this, points);
            for (int i = 0; i < end(); i++) {
                points.set(i, points.x()[i] * path.scale(), points.y()[i] * path.scale(), points.z()[i] * path.scale());
                path.setPosition(1 + placed + i, points, i);
                path.set(1 + placed + i, Polyline.DISTANCE, path.distance(0, points, i));
            }
        }
    }

    @Override
    public float time() {
        return super.time() - lag;
    }

    @Override
    public float from(int component) {
        return ribbon.get(0, Polyline.POSITION + component) / ribbon.scale();
    }

    @Override
    public float to(int component) {
        return ribbon.get(ribbon.size() - 1, Polyline.POSITION + component) / ribbon.scale();
    }

    @Override
    public float along(int index) {
        return (float) (placed + index) / (ribbon.size() - 3);
    }
}
