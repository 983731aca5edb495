package mote.module.shape.random;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveVector;
import mote.kernel.schema.MoteOnly;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Rotation;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        name = "Transformed",
        help = "Another shape, stretched, turned and moved: an ellipse from a sphere, or a ring on its side.",
        formula = "Position `R(scale·p) + position`, normal `R·unit(scale·n)`, or `R·n` where that has no length.")
public record TransformedShape(
        @Property(
                help = "The shape. In a 2D project a disc, a ring or a torus is not turned to face the camera.",
                initial = "{type: 'RandomSphere'}")
        SpawnShape shape,

        @Property(help = "Where its origin is.", unit = "m") Vec3 position,

        @Property(help = "How it is turned.", unit = "°") Rotation rotation,

        @Property(help = "Multiplies its width, height and depth.", initial = "[2, 1, 1]")
        Vec3 scale)
        implements SolidShape, GpuModule {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector livePosition = LiveVector.of(setup, this, "position", position);
        LiveVector liveScale = LiveVector.of(setup, this, "scale", scale);
        Kernel inner = shape.compile(setup);
        float[] turn = Quaternions.of(rotation);
        return (births, points, normals) -> {
            inner.place(births, points, normals);
            float[] position = livePosition.get(births);
            float[] scale = liveScale.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                points.set(i, points.x()[i] * scale[0], points.y()[i] * scale[1], points.z()[i] * scale[2]);
                Quaternions.rotate(turn, points, i);
                ColumnMath.add(points, i, position[0], position[1], position[2]);
                float x = normals.x()[i] * scale[0];
                float y = normals.y()[i] * scale[1];
                float z = normals.z()[i] * scale[2];
                float length = FloatMath.length(x, y, z);
                if (length > 0) {
                    normals.set(i, x / length, y / length, z / length);
                }
                Quaternions.rotate(turn, normals, i);
            }
        };
    }

    @Override
    public SpawnShape flattened() {
        return shape instanceof SolidShape solid
                ? new TransformedShape(solid.flattened(), position, rotation, scale)
                : this;
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.run(shape)
                .let("origin", position)
                .let("turn", Quaternions.of(rotation))
                .let("stretch", scale)
                .code("""
                        p.position = rotated(turn, p.position * stretch) + origin;
                        vec3 stretched = spawnInfo.normal * stretch;
                        spawnInfo.normal = rotated(turn, length(stretched) > 0.0 ? normalize(stretched) : spawnInfo.normal);
                        """);
    }
}
