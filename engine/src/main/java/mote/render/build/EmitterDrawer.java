package mote.render.build;

import java.util.List;
import java.util.Objects;
import mote.base.math.Quaternions;
import mote.model.project.DrawSettings;
import mote.model.project.Emitter;
import mote.model.project.StripSettings;
import mote.render.element.ElementList;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.SingleParticle;
import mote.simulation.path.Polyline;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Adds {@code mote} emitters to a draw list, one at a time. */
final class EmitterDrawer {
    private final ElementWriter writer = new ElementWriter();
    private final SpriteInstanceWriter sprites = new SpriteInstanceWriter();
    private final CameraWrap wrap = new CameraWrap();
    private final BeamBuilder beamBuilder = new BeamBuilder();
    private final TrailAndRibbonDrawer paths = new TrailAndRibbonDrawer();
    private final ParticleSorter sorter = new ParticleSorter();
    private final ParticleCursor cursor = new ParticleCursor();
    private final float[] frames = new float[3];
    private final float[] alignment = new float[4];
    private final Vector3f work = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    private final GpuEmitterDrawer gpuDrawer = new GpuEmitterDrawer();
    private final StoreView storeView = new StoreView();

    void add(DrawOrder.Layer layer, CameraView camera, ElementList list) {
        DrawOrder.Source source = layer.source();
        RenderSetupBuilder.RenderSetup setup = source.setup();
        CameraView view = camera.in(source.style());
        list.setStyle(source.style());
        wrap.use(source.store(), view);
        // Ribbons are known only at whole steps.
        try (StoreView shown =
                storeView.open(source.store(), layer.part() == DrawOrder.Part.RIBBONS ? 0 : source.lagFraction())) {
            switch (layer.part()) {
                case TRAILS -> addPaths(shown, source.store().trails(), Objects.requireNonNull(setup.trail()), list);
                case RIBBONS -> addPaths(shown, source.store().ribbons(), Objects.requireNonNull(setup.ribbon()), list);
                case PARTICLES -> addParticles(shown, setup, view, list);
            }
        }
    }

    private void addParticles(
            StoreView shown, RenderSetupBuilder.RenderSetup setup, CameraView view, ElementList list) {
        ParticleStore store = shown.store();
        if (store.spawnLog().isPresent()) {
            gpuDrawer.add(shown, setup, list);
        } else if (setup.geometry() instanceof RenderSetupBuilder.StripGeometry(StripSettings strip)) {
            paths.addStrips(shown, setup.binding(), strip, cursor, wrap, list);
        } else if (setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard
                && isDrawnAsStored(store)) {
            list.begin(setup.primitive());
            sprites.addMote(shown, billboard.flipbook(), setup.binding(), cursor, list);
        } else {
            sorter.visit(
                    store.pool(),
                    store.emitter().source().shading().effectiveSort(),
                    view.back,
                    wrap,
                    visitor(shown, setup, list));
        }
    }

    private static boolean isDrawnAsStored(ParticleStore store) {
        Emitter emitter = store.emitter().source();
        return !store.isLocal()
                && emitter.wrap() == null
                && emitter.shading().effectiveSort() == DrawSettings.Sort.YOUNGEST_ON_TOP;
    }

    private ParticleSorter.Visitor visitor(StoreView shown, RenderSetupBuilder.RenderSetup setup, ElementList list) {
        ParticleStore store = shown.store();
        MaterialBinding binding = setup.binding();
        RenderSetupBuilder.ParticleGeometry geometry = setup.geometry();

        boolean hasAxis = store.emitter().source().renderConfiguration().hasSpriteAxis();
        list.begin(setup.primitive());
        return (block, index) -> {
            if (!cursor.load(shown, block, index)) {
                return;
            }
            if (hasAxis) {
                shown.loadOrientation(block, index, cursor.orientation);
            }
            wrap.apply(cursor.particle);
            if (geometry instanceof RenderSetupBuilder.BillboardGeometry billboard) {
                billboard.flipbook().findFrames(cursor, block.phase().x()[index], frames);
                writer.addSprite(
                        cursor, binding, hasAxis ? cursor.orientation : cursor.particle.travelVelocity, frames, list);
            } else if (geometry instanceof RenderSetupBuilder.MeshGeometry mesh) {
                if (mesh.alignsToVelocity()) {
                    alignToVelocity(store.effectTransformOf(block, index).rotation);
                }
                writer.addMesh(cursor, binding, mesh, list);
            } else if (geometry instanceof RenderSetupBuilder.BeamGeometry beam) {
                beamBuilder.add(
                        cursor,
                        BeamBuilder.span(beam.beam(), store, block, index, cursor.particle, work),
                        store.effectTransformOf(block, index).rotation,
                        binding,
                        beam,
                        list);
            }
        };
    }

    /** It is tipped over in its effect's space, so that it turns with that about its own axis too. */
    private void alignToVelocity(float[] effectRotation) {
        SingleParticle particle = cursor.particle;
        rotation.set(effectRotation[0], effectRotation[1], effectRotation[2], effectRotation[3]);
        if (rotation.transformInverse(work.set(particle.travelVelocity)).lengthSquared() > 0) {
            rotation.rotateTo(0, 1, 0, work.x, work.y, work.z);
        }
        alignment[0] = rotation.x;
        alignment[1] = rotation.y;
        alignment[2] = rotation.z;
        alignment[3] = rotation.w;
        Quaternions.prepend(alignment, particle.rotation);
    }

    private void addPaths(
            StoreView shown, List<? extends Polyline> all, RenderSetupBuilder.PathSetup setup, ElementList list) {
        for (Polyline path : all) {
            paths.addMote(path, setup, shown, wrap, list);
        }
    }
}
