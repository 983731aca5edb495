package mote.module.neighbor;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;

@MoteOnly
@ModuleType(
        help =
                "Particles bounce off each other, as spheres of equal size and mass. A pair that moves more than its width in a step can miss.",
        formula = "`−Σ unit(d)·max(max(−restitution·s, 0.2(2·radius − ‖d‖)/dt) − s, 0)/(2N·dt)`, `s = e·unit(d)`, "
                + "over the `N` neighbours at offset `d` and relative velocity `e`.")
public record ParticleCollision(
        @Property(help = "Each sphere's radius.", unit = "m", min = 0, initial = "0.1")
        float radius,

        @Property(
                label = "Bounce",
                help = "The fraction of their approach speed with which two separate.",
                min = 0,
                max = 1,
                initial = "0.5")
        float restitution)
        implements NeighborForce, GpuModule {
    /** The fraction of an overlap that is corrected in a step. More makes piles jitter. */
    private static final float OVERLAP_CORRECTION = 0.2f;

    @Override
    public float range() {
        return 2 * radius;
    }

    @Override
    public void accumulate(Neighbors neighbors, float seconds, Column acceleration, int index) {
        for (int other = 0; other < neighbors.count; other++) {
            float distance = ColumnMath.length(neighbors.offset, other);
            float separatingSpeed = 0;
            for (int component = 0; component < 3; component++) {
                separatingSpeed += neighbors.relativeVelocity.lane(component)[other]
                        * neighbors.offset.lane(component)[other]
                        / distance;
            }
            float targetSpeed = Math.max(
                    -FloatMath.saturate(restitution) * separatingSpeed,
                    OVERLAP_CORRECTION * (range() - distance) / seconds);
            // Each of the two makes half the change. Sharing it among all contacts keeps a pile from exploding.
            float push = distance > 0
                    ? Math.max(targetSpeed - separatingSpeed, 0) / (2 * neighbors.count * seconds * distance)
                    : 0;
            for (int component = 0; component < 3; component++) {
                acceleration.lane(component)[index] -= neighbors.offset.lane(component)[other] * push;
            }
        }
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("reach", range())
                .let("restitution", FloatMath.saturate(restitution))
                .let("undoing", OVERLAP_CORRECTION)
                .code("""
                    int count = findNeighbors(reach);
                    for (int other = 0; other < count; other++) {
                        vec3 offset = offsetOf(other);
                        float away = length(offset);
                        if (away > 0.0) {
                            float parting = dot(relativeVelocityOf(other), offset) / away;
                            float wanted = max(-restitution * parting, undoing * (reach - away) / dt);
                            push -= offset * max(wanted - parting, 0.0) / (2.0 * float(count) * dt * away);
                        }
                    }
                    """);
    }
}
