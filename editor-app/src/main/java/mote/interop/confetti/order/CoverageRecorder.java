package mote.interop.confetti.order;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.base.math.FloatMath;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.fit.EmissionFit;
import mote.model.asset.LoadedAssets;
import mote.model.asset.TriangleMesh;
import mote.model.project.BillboardFacing;
import mote.model.project.BlendMode;
import mote.model.project.Emitter;
import mote.model.project.ParametricMeshSettings;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.model.project.Trail;
import mote.render.build.ParametricMeshBuilder;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Simulates an authored effect, and samples from time to time what each {@code mote} emitter covers on screen. */
final class CoverageRecorder {
    /** Limits on the simulation. */
    private static final int STEPS_AFTER_LAST_START = 300;

    private static final int MAX_STEPS = 3600;
    private static final long MAX_PARTICLE_STEPS = 5_000_000;

    /** Limits for one emitter at one step. */
    private static final int MAX_PARTICLES = 96;

    private static final int MAX_PATCHES = 600;

    /** Up to this many particles of an emitter are ordered one by one, if they are opaque meshes that stand still. */
    private static final int MAX_SINGLE = 64;

    private final Project project;
    private final LoadedAssets assets;
    private final Vector3fc cameraPosition;
    private final Quaternionfc camera;
    private final Map<List<Integer>, DrawOrderItem> items = new LinkedHashMap<>();
    private final Map<Integer, Optional<SurfaceSamples>> surfaces = new HashMap<>();
    private final SingleParticle particle = new SingleParticle();

    private CoverageRecorder(Project project, LoadedAssets assets, Vector3fc cameraPosition) {
        this.project = project;
        this.assets = assets;
        this.cameraPosition = cameraPosition;
        camera = JomlConversions.cameraRotation(project);
    }

    /** Returns the items that cover anything. */
    static List<DrawOrderItem> of(Project project, int effectId, LoadedAssets assets, Vector3fc cameraPosition) {
        CoverageRecorder recorder = new CoverageRecorder(project, assets, cameraPosition);
        Simulation simulation = new Simulation(project, assets, WorkerPool.SINGLE_THREADED);
        simulation.play(effectId, 0);
        long[] launches = simulation.compiled().effect(effectId).orElseThrow().launches().stream()
                .filter(launch -> Double.isFinite(launch.phaseStart()))
                .mapToLong(launch -> EmissionFit.stepsIn(
                        launch.phaseStart() + launch.source().timeRange().spawnTime()))
                .sorted()
                .toArray();
        long end = Math.min(Arrays.stream(launches).max().orElse(0) + STEPS_AFTER_LAST_START, MAX_STEPS);
        long work = 0;
        long due = 0;
        while (simulation.steps() < end && work < MAX_PARTICLE_STEPS && !simulation.isFinished()) {
            simulation.step();
            work += simulation.particleCount();
            long now = simulation.steps();
            if (now >= due && simulation.particleCount() > 0) {
                simulation.contents().stores().forEach(store -> recorder.sampleStore(store, now));
                // What has just started may be brief, so samples are frequent at first and rarer as it ages.
                long age = now
                        - Arrays.stream(launches)
                                .filter(start -> start <= now)
                                .max()
                                .orElse(0);
                long next = Arrays.stream(launches)
                        .filter(start -> start > now)
                        .min()
                        .orElse(end);
                due = Math.max(Math.min(now + age / 2, next), now + Math.max(end / 60, 4));
            }
        }
        return recorder.items.values().stream().filter(item -> item.area() > 0).toList();
    }

    private void sampleStore(ParticleStore store, long step) {
        Emitter emitter = store.emitter().source();
        int count = store.pool().size();
        if (emitter.shading().distortion() != 0 || emitter.renderConfiguration() instanceof RenderMode.Beam) {
            return;
        }
        int stride = Math.ceilDiv(count, MAX_PARTICLES);
        int passed = 0;
        for (ParticleBlock block : store.pool().blocks()) {
            for (int i = block.start(); i < block.end(); i++) {
                if (passed++ % stride == 0) {
                    store.load(block, i, particle);
                    sampleParticle(
                            store.emitter().id(), emitter, block.id()[i], step, stride, MAX_PATCHES * stride / count);
                }
            }
        }
    }

    /** The current particle stands for {@code stride} particles, and may use up to {@code patches} patches. */
    private void sampleParticle(int emitterId, Emitter emitter, int particleId, long step, int stride, int patches) {
        boolean isOpaque = emitter.shading().blend() == BlendMode.OPAQUE;
        float opacity = stride * (isOpaque ? 1 : FloatMath.saturate(particle.color[3]));
        Vector3f place = new Vector3f(particle.shown).sub(cameraPosition);
        Vector3f velocity = new Vector3f(particle.travelVelocity);
        SurfaceSamples surface = surfaces.computeIfAbsent(
                        emitterId, _ -> modelOf(emitter).map(SurfaceSamples::new))
                .orElse(null);
        boolean isSingle = surface != null && isOpaque && velocity.length() == 0 && particleId < MAX_SINGLE;
        DrawOrderItem item = items.computeIfAbsent(
                List.of(emitterId, isSingle ? particleId : -1), _ -> new DrawOrderItem(emitterId, emitter));
        if (surface == null) {
            item.isMesh |= isFlat(emitter) && project.plane() == null && particle.spin[2] != 0;
            item.add(step, place, List.of(sprite(emitter, place, velocity, opacity)));
            return;
        }
        Quaternionf turn = emitter.renderConfiguration().rotatesWithEmitter() || velocity.length() == 0
                ? new Quaternionf()
                : new Quaternionf().rotationTo(new Vector3f(0, 1, 0), velocity);
        turn.mul(particle.rotation[0], particle.rotation[1], particle.rotation[2], particle.rotation[3]);
        Matrix4f transform = new Matrix4f().translationRotateScale(place, turn, new Vector3f(particle.scale));
        boolean twoSided = emitter.renderConfiguration() instanceof RenderMode.Mesh(RenderMode.Model model)
                ? model.twoSided()
                : emitter.renderConfiguration() instanceof RenderMode.Parametric(ParametricMeshSettings mesh)
                        && mesh.twoSided();
        item.isMesh = true;
        item.add(step, surface.centre(transform), surface.visiblePatches(transform, patches, twoSided, opacity));
    }

    /** The patch is at least as large as the particle's trail is wide, and so also stands for the trail. */
    private ScreenPatch sprite(Emitter emitter, Vector3f place, Vector3f velocity, float opacity) {
        Trail trail = emitter.trailConfiguration();
        float min = trail == null ? 0 : trail.pathConfiguration().startThickness();
        float width = Math.max(Math.abs(particle.scale[0]), min);
        float height = Math.max(Math.abs(particle.scale[1]), min);
        Quaternionfc turn = camera;
        Vector3f centre = new Vector3f();
        if (emitter.renderConfiguration() instanceof RenderMode.Billboard(RenderMode.Sprite sprite)) {
            Vector3f toCamera = place.negate(new Vector3f());
            turn = switch (sprite.facing()) {
                case CAMERA -> camera;
                case FLAT -> JomlConversions.flatRotation(JomlConversions.of(sprite.axis()));
                case AXIS -> JomlConversions.uprightRotation(JomlConversions.of(sprite.axis()), toCamera);
                case VELOCITY -> JomlConversions.uprightRotation(velocity, toCamera);
            };
            height += sprite.facing() == BillboardFacing.VELOCITY ? sprite.stretch() * velocity.length() : 0;
            centre.set(-sprite.pivot().x() * width, -sprite.pivot().y() * height, 0);
        }
        return ScreenPatch.of(
                centre.rotate(turn).add(place),
                new Vector3f(width / 2, 0, 0).rotate(turn),
                new Vector3f(0, height / 2, 0).rotate(turn),
                opacity);
    }

    static boolean isFlat(Emitter emitter) {
        return emitter.renderConfiguration() instanceof RenderMode.Billboard(RenderMode.Sprite sprite)
                && sprite.facing() == BillboardFacing.FLAT;
    }

    private Optional<TriangleMesh> modelOf(Emitter emitter) {
        return switch (emitter.renderConfiguration()) {
            case RenderMode.Mesh(RenderMode.Model model) -> assets.model(project, model.modelId());
            case RenderMode.Parametric(ParametricMeshSettings mesh) ->
                Optional.of(ParametricMeshBuilder.build(mesh.form()));
            default -> Optional.empty();
        };
    }
}
