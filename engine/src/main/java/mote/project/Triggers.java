package mote.project;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mote.schema.MoteOnly;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** The emitters that a particle starts as it lives. */
public record Triggers(
        @Property(
                label = "Depth limit",
                help = "They fire only while fewer than this many triggers lie between the effect and this emitter.",
                initial = "1")
        int maximumRecursionDepth,

        @Property(label = "On birth", help = "Started when a particle is born.") @Nullable
        Launch spawnEmitterSpawnContext,

        @Property(label = "On death", help = "Started when a particle dies.") @Nullable
        Launch deathEmitterSpawnContext,

        @Property(label = "Periodic", help = "Started again and again by every particle.") @Nullable
        Periodic periodicEmitterSpawnContext,

        @MoteOnly @Property(label = "On collision", help = "Started where a particle strikes a collider.") @Nullable
        Launch collisionEmitterSpawnContext,

        @MoteOnly
        @Property(label = "On arrival", help = "Started where a particle reaches the target of a Seek force.")
        @Nullable
        Launch arrivalEmitterSpawnContext) {

    /**
     * A {@code confetti} emitter fires it for all its particles together; a {@code mote} one, by each particle's age.
     */
    public record Periodic(
            @Property(label = "Launch", help = "What is started.")
            Launch emitterSpawnContext,

            @Property(help = "The time between firings.", unit = "s", initial = "0.1")
            float interval) {}

    public List<Launch> launches() {
        Launch periodic =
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
