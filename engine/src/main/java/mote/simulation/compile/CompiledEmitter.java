package mote.simulation.compile;

import java.util.List;
import java.util.stream.Stream;
import mote.kernel.curve.CurveMultiplier;
import mote.model.project.Emitter;
import mote.spi.EmissionPattern;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/**
 * All that an emitter's running copies share.
 *
 * @param index its place in the {@link CompiledProject}
 * @param guiseIsRead whether a step reads its particles' colours or sizes, and not only drawing
 * @param guiseFollowsFromSeed whether they can be worked out again instead of being stored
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

    /** What its particles trigger, while their emitter's depth is below the limit. */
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
