package mote.model.collision;

import java.util.List;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.schema.InlineInJson;
import mote.spi.Property;

/** A collision shape, and how particles respond to hitting it. */
public record Collider(
        @InlineInJson ColliderShape solid,

        @Property(help = "What happens to a particle that hits it.")
        Response response,

        @Property(
                label = "Bounce",
                help = "The fraction of its speed into the surface that a particle keeps when it bounces.",
                min = 0,
                max = 1,
                initial = "0.5")
        float restitution,

        @Property(
                help = "How much sliding is slowed, relative to the contact force: 0 is ice and 1 is rubber.",
                min = 0,
                initial = "0.2")
        float friction,

        @Property(
                label = "Particle size",
                help = "The collision size, as a fraction of the particle's width: 0 for a point, 1 for a sphere.",
                min = 0)
        float particleSize,

        @Property(
                label = "Tie to world",
                help = "Stay where it is in the world, instead of moving, turning and scaling with the effect.")
        boolean tieToWorld) {

    /** The two kill zones test only a particle's position, and fire no collision trigger. */
    public enum Response {
        BOUNCE,
        STICK,
        KILL,
        KILL_INSIDE,
        KILL_OUTSIDE
    }

    /**
     * Writes shader code that updates {@code hit}, for a particle of some {@code width} on its {@code travel} from a
     * {@code start}.
     */
    public void write(GlslSnippet glsl) {
        glsl.let("clearance", particleSize / 2)
                .code("Space moduleSpace = spaceOf(" + (tieToWorld ? "WORLD" : "EFFECT") + ");")
                .code("""
                        vec3 from = pointToModule(moduleSpace, start), move = moduleSpace.toModule * travel, normal = UP;
                        float margin = clearance * width / moduleSpace.scale, ratio = NEVER;
                        bool inside = false;
                        """)
                .run(solid)
                .let("response", List.of(Response.values()).indexOf(response))
                .let("restitution", FloatMath.saturate(restitution))
                .let("friction", Math.max(friction, 0))
                .code("normal = normalize(normal * moduleSpace.toModule);")
                .code("consider(hit, Hit(ratio, normal, response, restitution, friction, false), inside);");
    }

    public boolean isZone() {
        return response == Response.KILL_INSIDE || response == Response.KILL_OUTSIDE;
    }
}
