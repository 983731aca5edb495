package mote.module.neighbor;

import mote.base.math.ColumnMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Property;

@MoteOnly
@ModuleType(
        help = "Particles keep apart, match course and stay together, like birds. Follow it with a speed limit.",
        formula = "`Σ (cohesion·d + alignment·e)/N − unit(d)·separation·max(1 − ‖d‖/personalSpace, 0)`, over the `N` "
                + "neighbours at offset `d` and relative velocity `e`.")
public record Flocking(
        @Property(help = "The distance within which particles affect each other.", unit = "m", min = 0, initial = "1.5")
        float radius,

        @Property(help = "Closer than this they push apart.", unit = "m", min = 0, initial = "0.5")
        float personalSpace,

        @Property(help = "The push from a neighbour that is touching.", unit = "m/s²", initial = "8")
        float separation,

        @Property(help = "How quickly each takes on its neighbours' velocity.", unit = "1/s", initial = "2")
        float alignment,

        @Property(help = "The pull for each metre from the middle of its neighbours.", unit = "1/s²", initial = "1.5")
        float cohesion)
        implements NeighborForce, GpuModule {
    @Override
    public float range() {
        return radius;
    }

    @Override
    public void accumulate(Neighbors near, float seconds, Column acceleration, int index) {
        // Two neighbours that each make half of the change meet, and any more would overshoot.
        float matching = Math.min(alignment, 0.5f / seconds) / near.count;
        for (int other = 0; other < near.count; other++) {
            float distance = ColumnMath.length(near.offset, other);
            float crowding = distance > 0 && distance < personalSpace
                    ? separation * (1 - distance / personalSpace) / distance
                    : 0;
            float pull = cohesion / near.count - crowding;
            for (int component = 0; component < 3; component++) {
                acceleration.lane(component)[index] += near.offset.lane(component)[other] * pull
                        + near.relativeVelocity.lane(component)[other] * matching;
            }
        }
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("reach", range())
                .let("personalSpace", personalSpace)
                .let("separation", separation)
                .let("alignment", alignment)
                .let("cohesion", cohesion)
                .code("""
                    int count = findNeighbors(reach);
                    for (int other = 0; other < count; other++) {
                        vec3 offset = offsetOf(other);
                        float away = length(offset);
                        float crowding = away > 0.0 && away < personalSpace ? separation * (1.0 - away / personalSpace) / away : 0.0;
                        push += (offset * cohesion + relativeVelocityOf(other) * min(alignment, 0.5 / dt)) / float(count) - offset * crowding;
                    }
                    """);
    }
}
