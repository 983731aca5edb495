package mote.simulation.compile;

import java.util.List;
import java.util.stream.Stream;
import mote.kernel.curve.CurveMultiplier;
import mote.model.project.Emitter;
import mote.spi.EmissionPattern;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an emitter's instances share.
 *
 * @param index its index in the {@link CompiledProject}
 * @param guiseIsRead whether a step reads its particles' colours or sizes, and not only drawing
 * @param guiseFollowsFromSeed whether they can be recomputed instead of being stored
 */
public record CompiledEmitter(
        int index,
        int id,
        Emitter source,
        KernelResources resources,
        EmissionPattern.Kernel pattern,
        CompiledSpawner spawner,
        CompiledMovement movement,
        List<VisualBehavior.Kernel> visuals,
        @Nullable CompiledRibbon linking,
        Children children,
        List<CompiledCollider> colliders,
        @Nullable CurveMultiplier speed,
        @Nullable CurveMultiplier spin,
        GpuProgram gpuProgram,
        boolean guiseIsRead,
        boolean guiseFollowsFromSeed) {

    /** The sub-emitters that its particles trigger, while their emitter's depth is below the limit. */
    public record Children(
            long depthLimit,
            @Nullable CompiledLaunch onBirth,
            @Nullable CompiledLaunch onDeath,
            @Nullable CompiledLaunch onCollision,
            @Nullable CompiledLaunch onArrival,
            @Nullable CompiledLaunch periodic,
            float interval) {
        static final Children NONE = new Children(0, null, null, null, null, null, 0);

        public Stream<CompiledLaunch> all() {
            return Stream.of(onBirth, onDeath, onCollision, onArrival, periodic).flatMap(Stream::ofNullable);
        }
    }
}
