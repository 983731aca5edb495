package mote.render.build;

import java.util.List;
import java.util.Objects;
import mote.model.project.StripSettings;
import mote.render.element.ElementList;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.path.Polyline;
import org.joml.Vector3f;

/**
 * Adds {@code mote} emitters to an element list, one at a time. Sprites and meshes are only given room, and written
 * later.
 */
final class EmitterDrawer {
    private final BeamBuilder beamBuilder = new BeamBuilder();
    private final TrailAndRibbonDrawer paths = new TrailAndRibbonDrawer();
    private final GpuEmitterDrawer gpuDrawer = new GpuEmitterDrawer();
    private final ParticleCursor cursor = new ParticleCursor();
    private final CameraWrap wrap = new CameraWrap();
    private final StoreView storeView = new StoreView();
    private final Vector3f span = new Vector3f();
    private final ParticleJobs jobs;

    EmitterDrawer(ParticleJobs jobs) {
        this.jobs = jobs;
    }

    void add(DrawOrder.Layer layer, ElementList list) {
        RenderSetupBuilder.RenderSetup setup = layer.setup;
        ParticleStore store = layer.store;
        list.setStyle(layer.style);
        if (layer.isForJobs) {
            jobs.place(layer, list);
            return;
        }
        wrap.use(store, layer.view);
        // Ribbons are known only at whole steps.
        try (StoreView shown = storeView.open(store, layer.part == DrawOrder.Part.RIBBONS ? 0 : layer.lagFraction)) {
            switch (layer.part) {
                case TRAILS -> addPaths(shown, store.trails(), Objects.requireNonNull(setup.trail()), list);
                case RIBBONS -> addPaths(shown, store.ribbons(), Objects.requireNonNull(setup.ribbon()), list);
                case PARTICLES -> addOtherParticles(shown, setup, list);
            }
        }
    }

    private void addOtherParticles(StoreView shown, RenderSetupBuilder.RenderSetup setup, ElementList list) {
        if (shown.store().isOnGpu()) {
            gpuDrawer.add(shown, setup, list);
        } else if (setup.geometry() instanceof RenderSetupBuilder.StripGeometry(StripSettings strip)) {
            paths.addStrips(shown, setup.binding(), strip, cursor, wrap, list);
        } else if (setup.geometry() instanceof RenderSetupBuilder.BeamGeometry beam) {
            addBeams(shown, setup.binding(), beam, list);
        }
    }

    private void addBeams(
            StoreView shown, MaterialBinding binding, RenderSetupBuilder.BeamGeometry beam, ElementList list) {
        ParticleStore store = shown.store();
        for (ParticleBlock block : store.pool().blocks()) {
            for (int i = block.start(); i < block.end(); i++) {
                if (cursor.load(shown, block, i)) {
                    wrap.apply(cursor.particle);
                    beamBuilder.add(
                            cursor,
                            BeamBuilder.span(beam.beam(), store, block, i, cursor.particle, span),
                            store.effectTransformOf(block, i).rotation,
                            binding,
                            beam,
                            list);
                }
            }
        }
    }

    private void addPaths(
            StoreView shown, List<? extends Polyline> all, RenderSetupBuilder.PathSetup setup, ElementList list) {
        for (int i = 0; i < all.size(); i++) {
            paths.addMote(all.get(i), setup, shown, wrap, list);
        }
    }
}
