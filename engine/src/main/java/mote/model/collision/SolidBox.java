package mote.model.collision;

import mote.base.math.AttributeTypes;
import mote.base.math.Quaternions;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.spi.Column;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.joml.Vector3f;
import org.joml.Vector3fc;

@MoteOnly
@ModuleType(name = "Box", help = "A solid box.")
public record SolidBox(
        @Property(help = "Its centre.", unit = "m") Vec3 origin,

        @Property(help = "Its width, height and depth.", unit = "m", initial = "[1, 1, 1]")
        Vec3 size,

        @Property(help = "Its rotation.", unit = "°") Rotation rotation)
        implements ColliderShape, GpuModule, Outlined {
    /** The space between one pair of opposite faces. */
    private record Slab(Vector3fc axis, float middle, float half) {}

    @Override
    public Surface surface() {
        Column axes = new Column(3, 3);
        float[] sizes = AttributeTypes.VECTOR.pack(size);
        Slab[] slabs = new Slab[3];
        for (int i = 0; i < 3; i++) {
            axes.lane(i)[i] = 1;
            Quaternions.rotate(Quaternions.of(rotation), axes, i);
            Vector3fc axis = new Vector3f(axes.x()[i], axes.y()[i], axes.z()[i]);
            slabs[i] = new Slab(axis, axis.dot(origin.x(), origin.y(), origin.z()), Math.abs(sizes[i]) / 2);
        }
        return new Slabs(slabs);
    }

    private static final class Slabs implements Surface {
        private final Slab[] slabs;

        Slabs(Slab[] slabs) {
            this.slabs = slabs;
        }

        @Override
        public boolean contains(Vector3fc point) {
            for (Slab slab : slabs) {
                if (!(Math.abs(slab.axis().dot(point) - slab.middle()) < slab.half())) {
                    return false;
                }
            }
            return true;
        }

        /** A move is inside the box from when it has entered the last slab until it leaves the first. */
        @Override
        public float sweep(Vector3fc from, Vector3fc move, float margin, Vector3f normal) {
            float entry = Float.NEGATIVE_INFINITY;
            float exit = Float.POSITIVE_INFINITY;
            for (Slab slab : slabs) {
                float offset = slab.axis().dot(from) - slab.middle();
                float speed = slab.axis().dot(move);
                float half = slab.half() + margin;
                if (speed == 0 && Math.abs(offset) >= half) {
                    return Float.POSITIVE_INFINITY;
                } else if (speed != 0) {
                    float side = -Math.signum(speed);
                    exit = Math.min(exit, (-side * half - offset) / speed);
                    if ((side * half - offset) / speed > entry) {
                        entry = (side * half - offset) / speed;
                        slab.axis().mul(side, normal);
                    }
                }
            }
            if (entry > exit || exit <= 0) {
                return Float.POSITIVE_INFINITY;
            }
            return entry >= 0 ? entry : fromInside(from, move, margin, normal);
        }

        private float fromInside(Vector3fc from, Vector3fc move, float margin, Vector3f normal) {
            float shallowest = Float.POSITIVE_INFINITY;
            for (Slab slab : slabs) {
                float offset = slab.axis().dot(from) - slab.middle();
                if (slab.half() + margin - Math.abs(offset) < shallowest) {
                    shallowest = slab.half() + margin - Math.abs(offset);
                    slab.axis().mul(offset < 0 ? -1 : 1, normal);
                }
            }
            return normal.dot(move) < 0 ? 0 : Float.POSITIVE_INFINITY;
        }
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.let("origin", origin)
                .let("size", size)
                .let("turn", Quaternions.of(rotation))
                .code("""
                    vec3 place = rotated(vec4(-turn.xyz, turn.w), from - origin);
                    vec3 pace = rotated(vec4(-turn.xyz, turn.w), move);
                    vec3 reach = abs(size) / 2.0 + margin;
                    inside = all(lessThan(abs(place), abs(size) / 2.0));
                    float entry = -NEVER;
                    float exit = NEVER;
                    vec3 face = vec3(0.0);
                    for (int axis = 0; axis < 3; axis++) {
                        float side = -sign(pace[axis]);
                        if (side != 0.0) {
                            exit = min(exit, (-side * reach[axis] - place[axis]) / pace[axis]);
                            if ((side * reach[axis] - place[axis]) / pace[axis] > entry) {
                                entry = (side * reach[axis] - place[axis]) / pace[axis];
                                face = unitAlong(axis) * side;
                            }
                        } else if (abs(place[axis]) >= reach[axis]) {
                            exit = 0.0;
                        }
                    }
                    if (entry < 0.0) {
                        vec3 depth = reach - abs(place);
                        int axis = depth.x <= min(depth.y, depth.z) ? 0 : depth.y <= depth.z ? 1 : 2;
                        face = unitAlong(axis) * (place[axis] < 0.0 ? -1.0 : 1.0);
                    }
                    if (entry <= exit && exit > 0.0 && dot(face, pace) < 0.0) {
                        ratio = max(entry, 0.0);
                        normal = rotated(turn, face);
                    }
                    """);
    }

    @Override
    public void outline(Outline outline) {
        OutlineShapes.box(outline, "size", size);
    }
}
