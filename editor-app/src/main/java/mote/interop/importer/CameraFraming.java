package mote.interop.importer;

import static mote.interop.importer.build.Rounding.vec;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mote.interop.framing.SampledBounds;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.DefaultCamera;
import mote.model.project.Effect;
import mote.model.project.Project;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.spi.Vec3;

/** Finds a camera that frames a project's first effect, by playing its first seconds. */
final class CameraFraming {
    private static final float FIELD_OF_VIEW = 45;

    static final DefaultCamera AT_ORIGIN = new DefaultCamera(new Vec3(0, 2, 8), Vec3.ZERO, FIELD_OF_VIEW);

    private static final int MAX_STEPS = 8 * 60;
    private static final int STEPS_PER_SAMPLE = 4;

    /** In particle steps. With the engine's budgets divided too, a huge effect is framed by a part of it. */
    private static final long MAX_WORK = 5_000_000;

    private static final int BUDGET_DIVISOR = 20;

    /** The view is taken to be at least this much wider than it is high. */
    private static final double ASPECT = 4.0 / 3;

    /** The view shrinks to this many particles across, but to no less than a fraction of the effect. */
    private static final double MAX_SIZES_ACROSS = 100;

    private static final double MIN_ZOOM = 0.3;

    /** How much of a longer fall than that is shown, in particle sizes. */
    private static final double SIZES_OF_FALL = 25;

    private static final double MARGIN = 1.15;
    private static final double ELEVATION = Math.toRadians(20);
    private static final double MIN_DISTANCE = 10 * Viewpoint.NEAR;

    private CameraFraming() {}

    /** Returns nothing if no particle is drawn. */
    static Optional<DefaultCamera> of(Project project, LoadedAssets assets) {
        Asset<Effect> effect = project.assets().particleEffectDescriptors().getFirst();
        Simulation simulation = new Simulation(project, assets, WorkerPool.SINGLE_THREADED);
        simulation.divideBudgets(BUDGET_DIVISOR);
        simulation.play(effect.id(), 0);
        ElementListBuilder builder = new ElementListBuilder(simulation);
        ElementList frame = new ElementList();
        SampledBounds first = new SampledBounds();
        SampledBounds all = new SampledBounds();
        long work = 0;
        for (int step = 0; step < MAX_STEPS && work < MAX_WORK && !simulation.isFinished(); step++) {
            simulation.step();
            work += simulation.particleCount() + simulation.pathPointCount() + 10L * simulation.emitterCount();
            if (step % STEPS_PER_SAMPLE == 0) {
                builder.fill(frame, Viewpoint.CONFETTI, _ -> true);
                all.add(frame);
                if (first.corners().isEmpty()) {
                    first.add(frame);
                }
            }
        }
        if (first.corners().isEmpty()) {
            return Optional.empty();
        }
        double floor = floor(effect.value(), first, all);
        List<Vec3> start = first.cornersAbove(floor);
        List<Vec3> corners =
                Stream.concat(start.stream(), all.cornersAbove(floor).stream()).toList();
        // Small sparks that fly far would be specks, so the view then closes in on where they start.
        Vec3 source = start.getFirst().plus(start.getLast()).times(0.5f);
        Vec3 least = SampledBounds.quantile(corners, 0);
        Vec3 most = SampledBounds.quantile(corners, 1);
        double sizesAcross = most.minus(least).length() / all.meanSize();
        float zoom = (float) (sizesAcross > MAX_SIZES_ACROSS ? Math.max(MAX_SIZES_ACROSS / sizesAcross, MIN_ZOOM) : 1);
        return Optional.of(framing(
                source.plus(least.minus(source).times(zoom)),
                source.plus(most.minus(source).times(zoom)),
                project.plane() != null));
    }

    /** Returns the height below which particles are not followed: what a game's floor would stop falls on here. */
    private static double floor(Effect effect, SampledBounds first, SampledBounds all) {
        List<Vec3> start = first.corners();
        double lowestStart = effect.emitterSpawnContexts().stream()
                .mapToDouble(launch -> launch.initialMotionState().position().y())
                .reduce(start.getLast().y(), Math::min);
        double width = start.getLast().x() - start.getFirst().x();
        double size = all.meanSize();
        return size > 0 && lowestStart - all.corners().getFirst().y() > MAX_SIZES_ACROSS * size
                ? lowestStart - Math.max(SIZES_OF_FALL * size, width / 4)
                : Double.NEGATIVE_INFINITY;
    }

    private static DefaultCamera framing(Vec3 least, Vec3 most, boolean isPlanar) {
        Vec3 center = least.plus(most).times(0.5f);
        Vec3 half = most.minus(least).times(0.5f);
        double sine = isPlanar ? 0 : Math.sin(ELEVATION);
        double cosine = isPlanar ? 1 : Math.cos(ELEVATION);
        double halfHeight = Math.max(half.y() * cosine + half.z() * sine, half.x() / ASPECT);
        double distance = MARGIN * halfHeight / Math.tan(Math.toRadians(FIELD_OF_VIEW) / 2)
                + (isPlanar ? 0 : half.z() * cosine / 2);
        distance = distance > MIN_DISTANCE ? Math.min(distance, Viewpoint.FAR / 2) : MIN_DISTANCE;
        double depth = isPlanar ? 0 : center.z();
        return new DefaultCamera(
                vec(center.x(), center.y() + distance * sine, depth + distance * cosine),
                vec(center.x(), center.y(), depth),
                FIELD_OF_VIEW);
    }
}
