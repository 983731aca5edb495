package mote.simulation.path;

import java.util.List;
import mote.simulation.particle.Clock;
import mote.simulation.particle.KernelContext;
import mote.simulation.particle.SimulationContext;
import mote.spi.Column;
import mote.spi.LinkRule;
import mote.spi.Links;

/** The parts of a linker's view that come straight from the {@link LinkableParticles}. */
abstract class LinkerParticleView extends KernelContext implements Links {
    final LinkableParticles particles;
    private int[] indices = {};
    private float[] keys = {};

    LinkerParticleView(LinkableParticles particles, SimulationContext context, Clock clock) {
        super(context, clock);
        this.particles = particles;
    }

    final boolean passes(List<LinkRule.Kernel> rules, int from, int to) {
        for (int i = 0; i < rules.size(); i++) {
            if (!rules.get(i).passes(this, from, to)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int count() {
        return particles.count();
    }

    @Override
    public long id(int index) {
        return particles.publicId(particles.id[index]);
    }

    @Override
    public Column position() {
        return particles.position;
    }

    @Override
    public Column velocity() {
        return particles.velocity;
    }

    @Override
    public Column color() {
        return particles.color;
    }

    @Override
    public float[] phase() {
        return particles.phase.x();
    }

    @Override
    public float[] birthTime() {
        return particles.spawnTime.x();
    }

    @Override
    public int[] indices() {
        if (indices.length < count()) {
            indices = new int[particles.id.length];
        }
        return indices;
    }

    @Override
    public float[] keys() {
        if (keys.length < count()) {
            keys = new float[particles.id.length];
        }
        return keys;
    }
}
