package mote.model.project;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mote.kernel.schema.MoteOnly;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** The sub-emitters that a particle starts during its life. */
public record SubEmitterTriggers(
        @Property(
                label = "Depth limit",
                help = "They fire only while fewer than this many triggers lie between the effect and this emitter.",
                initial = "1")
        int maximumRecursionDepth,

        @Property(label = "On spawn", help = "Started when a particle is spawned.") @Nullable
        EmitterLaunch spawnEmitterSpawnContext,

        @Property(label = "On death", help = "Started when a particle dies.") @Nullable
        EmitterLaunch deathEmitterSpawnContext,

        @Property(label = "Periodic", help = "Started repeatedly by every particle.") @Nullable
        Periodic periodicEmitterSpawnContext,

        @MoteOnly @Property(label = "On collision", help = "Started where a particle hits a collider.") @Nullable
        EmitterLaunch collisionEmitterSpawnContext,

        @MoteOnly
        @Property(label = "On arrival", help = "Started where a particle reaches the target of a Seek force.")
        @Nullable
        EmitterLaunch arrivalEmitterSpawnContext) {

    /**
     * A {@code confetti} emitter fires it for all its particles together; a {@code mote} one, by each particle's age.
     */
    public record Periodic(
            @Property(label = "Launch", help = "The sub-emitter to start.")
            EmitterLaunch emitterSpawnContext,

            @Property(help = "The time between firings.", unit = "s", initial = "0.1")
            float interval) {}

    public List<EmitterLaunch> launches() {
        EmitterLaunch periodic =
                periodicEmitterSpawnContext == null ? null : periodicEmitterSpawnContext.emitterSpawnContext();
        return Stream.of(
                        spawnEmitterSpawnContext,
                        deathEmitterSpawnContext,
                        periodic,
                        collisionEmitterSpawnContext,
                        arrivalEmitterSpawnContext)
                .filter(Objects::nonNull)
                .toList();
    }
}
