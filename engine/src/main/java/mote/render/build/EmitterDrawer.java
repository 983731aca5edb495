package mote.render.build;

import java.util.Objects;
import mote.base.math.Quaternions;
import mote.kernel.glsl.EmitterShader;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.model.project.Emitter;
import mote.model.project.StripSettings;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.RenderState;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.SingleParticle;
import mote.simulation.path.Polyline;
import mote.spi.Vec3;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Adds {@code mote} emitters to a draw list, one at a time. */
final class EmitterDrawer {
    private final VertexWriter vertexWriter = new VertexWriter();
    private final SpriteInstanceWriter sprites = new SpriteInstanceWriter();
    private final BillboardBuilder billboardBuilder = new BillboardBuilder();
    private final BeamBuilder beamBuilder = new BeamBuilder();
    private final TrailAndRibbonDrawer paths = new TrailAndRibbonDrawer();
    private final ParticleSorter sorter = new ParticleSorter();
    private final ParticleCursor cursor = new ParticleCursor();
    private final float[] frames = new float[3];
    private final float[] alignment = new float[4];
    private final Vector3f work = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    final GpuEmitterDrawer gpuDrawer;
    final InstanceOrder order = new InstanceOrder();

    EmitterDrawer(EmitterShader.Providers providers) {
        gpuDrawer = new GpuEmitterDrawer(providers);
    }

    /** From now on draws things as they were a fraction of a step ago. */
    void setLag(float fraction, float step) {
        cursor.lagFraction = fraction;
        cursor.lag = fraction * step;
    }

    /** Paths are drawn before their particles, unless those are opaque and must be drawn first to hide them. */
    void add(ParticleStore store, RenderSetupBuilder.RenderSetup setup, float time, CameraView view, DrawList list) {
        DrawSettings shading = store.emitter().source().shading();
        store.setLag(cursor.lagFraction);
        int[] keys = order.beginEmitter(store);
        if (shading.blend() != BlendMode.OPAQUE) {
            addPaths(store, setup, time, view, list);
        }
        if (store.spawnLog().isPresent()) {
            for (int key : keys) {
                list.setSortKey(key);
                gpuDrawer.add(
                        store,
                        instance -> instance.visible && order.particleKeyOf(instance) == key,
                        setup,
                        time,
                        cursor,
                        view,
                        list);
            }
        } else if (setup.geometry() instanceof RenderSetupBuilder.StripGeometry(StripSettings strip)) {
            paths.addStrips(store, order, setup.binding(), strip, cursor, time - cursor.lag, view, list);
        } else if (setup.geometry() instanceof RenderSetupBuilder.BillboardGeometry billboard
                && setup.isInstanced()
                && isDrawnAsStored(store)) {
            list.begin(setup.instanced());
            sprites.addMote(store, order, billboard.flipbook(), cursor, list);
        } else {
            sorter.visit(store.pool(), shading.effectiveSort(), view.back, visitor(store, setup, view, list));
        }
        if (shading.blend() == BlendMode.OPAQUE) {
            addPaths(store, setup, time, view, list);
        }
        store.setLag(0);
    }

    private static boolean isDrawnAsStored(ParticleStore store) {
        Emitter emitter = store.emitter().source();
        return !store.isLocal()
                && emitter.wrap() == null
                && emitter.shading().effectiveSort() == DrawSettings.Sort.YOUNGEST_ON_TOP;
    }

    private ParticleSorter.Visitor visitor(
            ParticleStore store, RenderSetupBuilder.RenderSetup setup, CameraView view, DrawList list) {
        MaterialBinding binding = setup.binding();
        RenderSetupBuilder.ParticleGeometry geometry = setup.geometry();
        Vec3 wrap = store.emitter().source().wrap();
        boolean hasAxis = store.emitter().source().renderConfiguration().hasSpriteAxis();
        if (setup.isInstanced()) {
            list.begin(setup.instanced());
        }
        return (block, index) -> {
            EffectInstance instance = store.pool().effectInstanceOf(block, index);
            if (!instance.visible || !cursor.load(store, block, index)) {
                return;
            }
            list.setSortKey(order.particleKeyOf(instance));
            if (hasAxis) {
                store.loadOrientation(block, index, cursor.lagFraction, cursor.orientation);
            }
            if (wrap != null) {
                CameraWrap.apply(wrap, view.position, cursor.particle);
            }
            if (geometry instanceof RenderSetupBuilder.BillboardGeometry billboard) {
                billboard.flipbook().findFrames(cursor, block.phase().x()[index], frames);
                addBillboard(binding, billboard, hasAxis, view, list);
            } else if (geometry instanceof RenderSetupBuilder.MeshGeometry mesh) {
                addMesh(binding, mesh, view, list);
            } else if (geometry instanceof RenderSetupBuilder.BeamGeometry beam) {
                beamBuilder.add(
                        cursor,
                        BeamBuilder.span(beam.beam(), store, block, index, cursor.particle, work),
                        binding,
                        beam,
                        view,
                        list);
            }
        };
    }

    private void addBillboard(
            MaterialBinding binding,
            RenderSetupBuilder.BillboardGeometry billboard,
            boolean hasAxis,
            CameraView view,
            DrawList list) {
        if (binding.resolvedMaterial() == null) {
            vertexWriter.addSprite(
                    cursor.particle, hasAxis ? cursor.orientation : cursor.particle.travelVelocity, frames, list);
        } else {
            billboardBuilder.add(cursor, binding, billboard.style(), frames, view, list);
        }
    }

    private void addMesh(
            MaterialBinding binding, RenderSetupBuilder.MeshGeometry mesh, CameraView view, DrawList list) {
        SingleParticle particle = cursor.particle;
        if (mesh.alignsToVelocity() && work.set(particle.travelVelocity).lengthSquared() > 0) {
            rotation.rotationTo(0, 1, 0, work.x, work.y, work.z);
            alignment[0] = rotation.x;
            alignment[1] = rotation.y;
            alignment[2] = rotation.z;
            alignment[3] = rotation.w;
            Quaternions.prepend(alignment, particle.rotation);
        }
        if (binding.resolvedMaterial() == null) {
            vertexWriter.addMesh(particle, list);
            return;
        }
        // A model is assumed to be a metre wide, so its scale is its width.
        float minSize = view.pixelsToMeters(binding.minimumWidth(), work.set(particle.shown));
        for (int component = 0; component < 3; component++) {
            particle.scale[component] =
                    Math.copySign(Math.max(Math.abs(particle.scale[component]), minSize), particle.scale[component]);
        }
        float variation = MaterialBinding.variation(cursor.seed);
        vertexWriter.addMaterialMesh(
                cursor,
                binding,
                mesh.tail() == null ? 0 : mesh.tail().between(cursor.lifeFraction, variation),
                mesh.head() == null ? 1 : mesh.head().between(cursor.lifeFraction, variation),
                list);
    }

    private void addPaths(
            ParticleStore store, RenderSetupBuilder.RenderSetup setup, float time, CameraView view, DrawList list) {
        for (Polyline trail : store.trails()) {
            addPath(trail, Objects.requireNonNull(setup.trail()), time, view, list);
        }
        for (Polyline ribbon : store.ribbons()) {
            addPath(ribbon, Objects.requireNonNull(setup.ribbon()), time, view, list);
        }
    }

    private void addPath(
            Polyline path, RenderSetupBuilder.PathSetup setup, float time, CameraView view, DrawList list) {
        RenderState renderState = setup.binding().renderState();
        if (renderState.blend() == BlendMode.OPAQUE) {
            list.setSortKey(0);
        } else {
            list.setSortKey(
                    renderState.distortion() > 0
                            ? order.particleKeyOf(path.effectInstance())
                            : order.keyOf(path.effectInstance()));
        }
        paths.addMote(path, setup, time - cursor.lag, cursor.lagFraction, view, list);
    }
}
