package mote.lowering.order;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.asset.Assets;
import mote.asset.Triangles;
import mote.dialect.mote.Store;
import mote.lowering.fit.Dose;
import mote.lowering.study.Vectors;
import mote.math.Floats;
import mote.paint.FormMeshes;
import mote.particle.Block;
import mote.particle.Body;
import mote.particle.Crew;
import mote.project.Blend;
import mote.project.Emitter;
import mote.project.Facing;
import mote.project.Project;
import mote.project.Render;
import mote.project.Shell;
import mote.project.Trail;
import mote.simulation.Simulation;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Plays an authored effect, and notes from time to time what each {@code mote} emitter covers. */
final class Survey {
    /** Bounds on the playing. */
    private static final int STEPS_AFTER_LAST_START = 300;

    private static final int MOST_STEPS = 3600;
    private static final long MOST_PARTICLE_STEPS = 5_000_000;

    /** Of one emitter at one step. */
    private static final int MOST_PARTICLES = 96;

    private static final int MOST_PATCHES = 600;

    /** An emitter's first so many particles are stacked singly, if they are opaque meshes that stand still. */
    private static final int MOST_SINGLE = 64;

    private final Project project;
    private final Assets assets;
    private final Vector3fc eye;
    private final Quaternionfc camera;
    private final Map<List<Integer>, Part> parts = new LinkedHashMap<>();
    private final Map<Integer, Optional<Surface>> surfaces = new HashMap<>();
    private final Body body = new Body();

    private Survey(Project project, Assets assets, Vector3fc eye) {
        this.project = project;
        this.assets = assets;
        this.eye = eye;
        camera = Vectors.cameraOf(project);
    }

    /** Those that cover anything. */
    static List<Part> of(Project project, int effectId, Assets assets, Vector3fc eye) {
        Survey survey = new Survey(project, assets, eye);
        Simulation simulation = new Simulation(project, assets, Crew.SOLO);
        simulation.play(effectId, 0);
        long[] starts = simulation.program().effect(effectId).orElseThrow().launches().stream()
                .mapToLong(launch -> Dose.stepsIn(
                        launch.placing().delay() + launch.source().timeRange().spawnTime()))
                .sorted()
                .toArray();
        long end = Math.min(Arrays.stream(starts).max().orElse(0) + STEPS_AFTER_LAST_START, MOST_STEPS);
        long work = 0;
        long due = 0;
        while (simulation.steps() < end && work < MOST_PARTICLE_STEPS && !simulation.isFinished()) {
            simulation.step();
            work += simulation.particleCount();
            long now = simulation.steps();
            if (now >= due && simulation.particleCount() > 0) {
                simulation.stores().forEach(store -> survey.look(store, now));
                // What has just started may be brief, so the looks grow rarer as it ages.
                long age = now
                        - Arrays.stream(starts)
                                .filter(start -> start <= now)
                                .max()
                                .orElse(0);
                long next =
                        Arrays.stream(starts).filter(start -> start > now).min().orElse(end);
                due = Math.max(Math.min(now + age / 2, next), now + Math.max(end / 60, 4));
            }
        }
        return survey.parts.values().stream().filter(part -> part.area() > 0).toList();
    }

    private void look(Store store, long step) {
        Emitter emitter = store.emitter().source();
        int count = store.pool().size();
        if (emitter.shading().distortion() != 0 || emitter.renderConfiguration() instanceof Render.Beam) {
            return;
        }
        int stride = Math.ceilDiv(count, MOST_PARTICLES);
        int passed = 0;
        for (Block block : store.pool().blocks()) {
            for (int i = 0; i < block.count(); i++) {
                if (passed++ % stride == 0) {
                    store.load(block, i, body);
                    see(store.emitter().id(), emitter, block.id()[i], step, stride, MOST_PATCHES * stride / count);
                }
            }
        }
    }

    /** The particle in hand stands for so many, and may take so many patches. */
    private void see(int emitterId, Emitter emitter, int particleId, long step, int stride, int patches) {
        boolean isOpaque = emitter.shading().blend() == Blend.OPAQUE;
        float opacity = stride * (isOpaque ? 1 : Floats.saturate(body.color[3]));
        Vector3f place = new Vector3f(body.shown).sub(eye);
        Vector3f velocity = new Vector3f(body.velocity);
        Surface surface = surfaces.computeIfAbsent(
                        emitterId, _ -> modelOf(emitter).map(Surface::new))
                .orElse(null);
        boolean isSingle = surface != null && isOpaque && velocity.length() == 0 && particleId < MOST_SINGLE;
        Part part = parts.computeIfAbsent(
                List.of(emitterId, isSingle ? particleId : -1), _ -> new Part(emitterId, emitter));
        if (surface == null) {
            part.isMesh |= isFlat(emitter) && project.plane() == null && body.spin[2] != 0;
            part.add(step, place, List.of(sprite(emitter, place, velocity, opacity)));
            return;
        }
        Quaternionf turn = emitter.renderConfiguration().turnsWithEmitter() || velocity.length() == 0
                ? new Quaternionf()
                : new Quaternionf().rotationTo(new Vector3f(0, 1, 0), velocity);
        turn.mul(body.rotation[0], body.rotation[1], body.rotation[2], body.rotation[3]);
        Matrix4f pose = new Matrix4f().translationRotateScale(place, turn, new Vector3f(body.scale));
        boolean twoSided = emitter.renderConfiguration() instanceof Render.Mesh(Render.Model model)
                ? model.twoSided()
                : emitter.renderConfiguration() instanceof Render.Parametric(Shell shell) && shell.twoSided();
        part.isMesh = true;
        part.add(step, surface.centre(pose), surface.seen(pose, patches, twoSided, opacity));
    }

    /** It is at least as large as its trail is wide, and so also stands for that. */
    private Patch sprite(Emitter emitter, Vector3f place, Vector3f velocity, float opacity) {
        Trail trail = emitter.trailConfiguration();
        float least = trail == null ? 0 : trail.pathConfiguration().startThickness();
        float width = Math.max(Math.abs(body.scale[0]), least);
        float height = Math.max(Math.abs(body.scale[1]), least);
        Quaternionfc turn = camera;
        Vector3f centre = new Vector3f();
        if (emitter.renderConfiguration() instanceof Render.Billboard(Render.Sprite sprite)) {
            Vector3f toEye = place.negate(new Vector3f());
            turn = switch (sprite.facing()) {
                case CAMERA -> camera;
                case FLAT -> Vectors.lyingAcross(Vectors.of(sprite.axis()));
                case AXIS -> Vectors.standingAlong(Vectors.of(sprite.axis()), toEye);
                case VELOCITY -> Vectors.standingAlong(velocity, toEye);
            };
            height += sprite.facing() == Facing.VELOCITY ? sprite.stretch() * velocity.length() : 0;
            centre.set(-sprite.pivot().x() * width, -sprite.pivot().y() * height, 0);
        }
        return Patch.of(
                centre.rotate(turn).add(place),
                new Vector3f(width / 2, 0, 0).rotate(turn),
                new Vector3f(0, height / 2, 0).rotate(turn),
                opacity);
    }

    static boolean isFlat(Emitter emitter) {
        return emitter.renderConfiguration() instanceof Render.Billboard(Render.Sprite sprite)
                && sprite.facing() == Facing.FLAT;
    }

    private Optional<Triangles> modelOf(Emitter emitter) {
        return switch (emitter.renderConfiguration()) {
            case Render.Mesh(Render.Model model) -> assets.model(project, model.modelId());
            case Render.Parametric(Shell shell) -> Optional.of(FormMeshes.build(shell.form()));
            default -> Optional.empty();
        };
    }
}
