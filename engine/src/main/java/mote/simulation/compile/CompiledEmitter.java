package mote.simulation.compile;

import java.util.List;
import java.util.stream.Stream;
import mote.kernel.curve.CurveMultiplier;
import mote.kernel.live.LiveVector;
import mote.model.project.Emitter;
import mote.spi.EmissionPattern;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an emitter's instances share.
 *
 * @param index its index in the {@link CompiledProject}
 * @param name its name or, if it has none, its id
 * @param stepReadsVisuals whether a step reads its particles' colours or sizes, and not only drawing
 * @param canDeriveVisuals whether they can be recomputed instead of being stored
 * @param tracksTravel whether its particles need a {@linkplain TravelTracking travel velocity}
 * @param canShareColumns whether its particles may lie, and be processed, with those of other playbacks
 */
public record CompiledEmitter(
        int index,
        int id,
        String name,
        Emitter source,
        KernelResources resources,
        EmissionPattern.Kernel pattern,
        CompiledSpawner spawner,
        CompiledMovement movement,
        List<VisualBehavior.Kernel> visuals,
        @Nullable CompiledRibbon ribbon,
        SubEmitters subEmitters,
        List<CompiledCollider> colliders,
        @Nullable CurveMultiplier speed,
        @Nullable CurveMultiplier spin,
        @Nullable LiveVector beamEnd,
        GpuProgram gpuProgram,
        boolean stepReadsVisuals,
        boolean canDeriveVisuals,
        boolean tracksTravel,
        boolean canShareColumns) {

    /** Whether its particles stay until their effect is stopped. */
    public boolean lastsUntilStopped() {
        return source.holdUntilStopped() != null || gpuProgram.lifetimes().shortest() >= Emitter.ENDLESS_LIFETIME;
    }

    /** Whether any of its forces or colliders stays where it is in the world. */
    public boolean isTiedToWorld() {
        return movement.forces().stream().anyMatch(force -> force.space().kind() == ModuleSpace.Kind.WORLD)
                || colliders.stream().anyMatch(collider -> collider.space() == ModuleSpace.Kind.WORLD);
    }

    /** The sub-emitters that its particles trigger, while their emitter's depth is below the limit. */
    public record SubEmitters(
            long depthLimit,
            @Nullable CompiledLaunch onSpawn,
            @Nullable CompiledLaunch onDeath,
            @Nullable CompiledLaunch onCollision,
            @Nullable CompiledLaunch onArrival,
            @Nullable CompiledLaunch periodic,
            float interval) {
        static final SubEmitters NONE = new SubEmitters(0, null, null, null, null, null, 0);

        public Stream<CompiledLaunch> all() {
            return Stream.of(onSpawn, onDeath, onCollision, onArrival, periodic).flatMap(Stream::ofNullable);
        }
    }
}
