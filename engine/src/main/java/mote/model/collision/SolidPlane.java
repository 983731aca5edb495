package mote.model.collision;

import java.util.List;
import mote.base.problem.ProblemReporter;
import mote.base.problem.SelfValidating;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;

@MoteOnly
@ModuleType(name = "Plane", help = "An infinite floor or wall. Everything behind it is solid.")
public record SolidPlane(
        @Property(help = "A point on it.", unit = "m") Vec3 origin,

        @Property(help = "The direction that it faces.", initial = "[0, 1, 0]")
        Vec3 normal)
        implements ColliderShape, SelfValidating, GpuModule, Outlined {
    @Override
    public Surface surface() {
        Vec3 unit = normal.unit();
        Vector3fc facing = new Vector3f(unit.x(), unit.y(), unit.z());
        float level = facing.dot(origin.x(), origin.y(), origin.z());
        return new Surface() {
            @Override
            public boolean contains(Vector3fc point) {
                return facing.dot(point) < level;
            }

            @Override
            public float sweep(Vector3fc from, Vector3fc move, float margin, Vector3f outward) {
                float approach = -facing.dot(move);
                outward.set(facing);
                return approach > 0
                        ? Math.max(facing.dot(from) - level - margin, 0) / approach
                        : Float.POSITIVE_INFINITY;
            }

            // A move is taken to be a little longer than it is, since the quotient above is rounded.
            @Override
            public void findClearances(Column from, Column moves, float[] margins, float[] out, int start, int end) {
                for (int i = start; i < end; i++) {
                    float height = facing.dot(from.x()[i], from.y()[i], from.z()[i]) - level - margins[i];
                    out[i] = height + 1.001f * facing.dot(moves.x()[i], moves.y()[i], moves.z()[i]);
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("origin", origin).let("facing", normal.unit()).code("""
            float height = dot(facing, from - origin);
            inside = height < 0.0;
            normal = facing;
            ratio = dot(facing, move) < 0.0 ? max(height - margin, 0.0) / -dot(facing, move) : NEVER;
            """);
    }

    @Override
    public void check(ProblemReporter reporter) {
        if (normal.length() == 0) {
            reporter.warn("normal", "is zero, so nothing hits the plane; give it a direction");
        }
    }

    /** The endless plane is drawn as a grid of four by four metres. */
    @Override
    public void outline(Outline outline) {
        int half = 2;
        outline.box(new Vec3(-half, 0, -half), new Vec3(half, 0, half));
        for (int metre = 1 - half; metre < half; metre++) {
            outline.guide(List.of(new Vec3(metre, 0, -half), new Vec3(metre, 0, half)));
            outline.guide(List.of(new Vec3(-half, 0, metre), new Vec3(half, 0, metre)));
        }
        OutlineShapes.arrow(outline, 0.6f);
    }
}
