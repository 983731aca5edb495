package mote.render.build;

import java.util.Objects;
import mote.base.math.Quaternions;
import mote.kernel.glsl.ShaderSource;
import mote.model.project.BlendMode;
import mote.model.project.Emitter;
import mote.model.project.Shading;
import mote.model.project.StripSettings;
import mote.render.drawlist.DrawList;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.SingleParticle;
import mote.spi.Vec3;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Adds {@code mote} emitters to a draw list, one at a time. */
final class EmitterDrawer {
    private final VertexWriter elements = new VertexWriter();
    private final SpriteInstanceWriter sprites = new SpriteInstanceWriter();
    private final BillboardBuilder billboardBuilder = new BillboardBuilder();
    private final BeamBuilder beamBuilder = new BeamBuilder();
    private final PathDrawer paths = new PathDrawer();
    private final ParticleSorter sorter = new ParticleSorter();
    private final ParticleCursor cursor = new ParticleCursor();
    private final float[] frames = new float[3];
    private final float[] alignment = new float[4];
    private final Vector3f work = new Vector3f();
    private final Quaternionf turn = new Quaternionf();

    final GpuEmitterDrawer swarms;

    EmitterDrawer(ShaderSource.Providers providers) {
        swarms = new GpuEmitterDrawer(providers);
    }

    /** From now on draws things as they were a fraction of a step ago. */
    void goBack(float share, float step) {
        cursor.back = share;
        cursor.lag = share * step;
    }

    /** Paths are drawn before their particles, unless those are opaque and must be drawn first to hide them. */
    void add(ParticleStore store, RenderSetupBuilder.RenderSetup setup, float time, CameraView view, DrawList list) {
        Shading shading = store.emitter().source().shading();
        store.lookBack(cursor.back);
        if (shading.blend() != BlendMode.OPAQUE) {
            addPaths(store, setup, time, view, list);
        }
        if (store.spawnLog().isPresent()) {
            swarms.add(store, store.spawnLog().get(), setup, time, cursor, view, list);
        } else if (setup.geometry() instanceof RenderSetupBuilder.StripGeometry(StripSettings strip)) {
            paths.addThreads(store, setup.binding(), strip, cursor, time - cursor.lag, view, list);
        } else if (setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard
                && setup.isInstanced()
                && isDrawnAsStored(store)) {
            list.begin(setup.instanced());
            sprites.addMote(store.pool(), billboard.flipbook(), cursor, list);
        } else {
            sorter.visit(store.pool(), shading.stacking(), view.back, visitor(store, setup, view, list));
        }
        if (shading.blend() == BlendMode.OPAQUE) {
            addPaths(store, setup, time, view, list);
        }
        store.lookBack(0);
    }

    private static boolean isDrawnAsStored(ParticleStore store) {
        Emitter emitter = store.emitter().source();
        return !store.isLocal()
                && emitter.wrap() == null
                && emitter.shading().stacking() == Shading.Sort.YOUNGEST_ON_TOP;
    }

    private ParticleSorter.Visitor visitor(
            ParticleStore store, RenderSetupBuilder.RenderSetup setup, CameraView view, DrawList list) {
        MaterialBinding binding = setup.binding();
        RenderSetupBuilder.ParticleGeometry geometry = setup.geometry();
        Vec3 wrap = store.emitter().source().wrap();
        if (setup.isInstanced()) {
            list.begin(setup.instanced());
        }
        return (block, index) -> {
            if (!store.pool().playbackOf(block, index).visible || !cursor.load(store, block, index)) {
                return;
            }
            if (wrap != null) {
                CameraWrap.apply(wrap, view.eye, cursor.body);
            }
            if (geometry instanceof RenderSetupBuilder.BillboardGeometry billboard) {
                billboard.flipbook().find(cursor, block.phase().x()[index], frames);
                addCard(binding, billboard, view, list);
            } else if (geometry instanceof RenderSetupBuilder.MeshGeometry mesh) {
                addSolid(binding, mesh, view, list);
            } else if (geometry instanceof RenderSetupBuilder.BeamGeometry beam) {
                beamBuilder.add(cursor, binding, beam, view, list);
            }
        };
    }

    private void addCard(
            MaterialBinding binding, RenderSetupBuilder.BillboardGeometry billboard, CameraView view, DrawList list) {
        if (binding.treatment() == null) {
            elements.addSprite(cursor.body, frames, list);
        } else {
            billboardBuilder.add(cursor, binding, billboard.style(), frames, view, list);
        }
    }

    private void addSolid(
            MaterialBinding binding, RenderSetupBuilder.MeshGeometry mesh, CameraView view, DrawList list) {
        SingleParticle body = cursor.body;
        if (mesh.alignsToVelocity() && work.set(body.velocity).lengthSquared() > 0) {
            turn.rotationTo(0, 1, 0, work.x, work.y, work.z);
            alignment[0] = turn.x;
            alignment[1] = turn.y;
            alignment[2] = turn.z;
            alignment[3] = turn.w;
            Quaternions.prepend(alignment, body.rotation);
        }
        if (binding.treatment() == null) {
            elements.addMesh(body, list);
            return;
        }
        // A model is assumed to be a metre wide, so its scale is its width.
        float least = view.metres(binding.minimumWidth(), work.set(body.shown));
        for (int component = 0; component < 3; component++) {
            body.scale[component] =
                    Math.copySign(Math.max(Math.abs(body.scale[component]), least), body.scale[component]);
        }
        float variation = MaterialBinding.variation(cursor.seed);
        elements.addTreatedMesh(
                cursor,
                binding,
                mesh.tail() == null ? 0 : mesh.tail().between(cursor.lived, variation),
                mesh.head() == null ? 1 : mesh.head().between(cursor.lived, variation),
                list);
    }

    private void addPaths(
            ParticleStore store, RenderSetupBuilder.RenderSetup setup, float time, CameraView view, DrawList list) {
        store.trails()
                .forEach(trail ->
                        paths.addMote(trail, Objects.requireNonNull(setup.trail()), time, cursor.lag, view, list));
        store.ribbons()
                .forEach(ribbon -> paths.addMote(
                        ribbon, Objects.requireNonNull(setup.ribbon()), time - cursor.lag, 0, view, list));
    }
}
