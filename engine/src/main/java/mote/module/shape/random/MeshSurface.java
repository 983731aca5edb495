package mote.module.shape.random;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import mote.base.cache.InternalSetup;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.model.asset.AssetSource;
import mote.model.asset.TriangleMesh;
import mote.model.project.AssetLibrary;
import mote.spi.Dice;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Vec3;

@MoteOnly
@ModuleType(
        help = "Anywhere on a model, facing outward.",
        formula = "`r` picks a triangle by area, whose corners weigh `1 − s`, `s(1 − t)` and `st`, `s = √r`, `t = r`."
                + " The position is that blend times `scale`, and the normal is the same blend, of length 1.")
public record MeshSurface(
        @RefersTo(AssetLibrary.MODELS) @Property(label = "Model", help = "The model.")
        int modelId,

        @Property(help = "What its size is multiplied by.", initial = "1")
        float scale,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements SolidShape, GpuModule, Outlined {
    /** Chooses triangles by their area as seen from the front. */
    private record FrontView(MeshSurface surface) implements SpawnShape, GpuModule {
        @Override
        public Kernel compile(Setup setup) {
            return surface.compile(setup, true);
        }

        @Override
        public void write(GlslSnippet glsl) {
            surface.write(glsl, true);
        }
    }

    /** What a table of areas is made from. */
    private record Areas(TriangleMesh model, boolean fromFront) {}

    @Override
    public SpawnShape flattened() {
        return new FrontView(this);
    }

    @Override
    public Kernel compile(Setup setup) {
        return compile(setup, false);
    }

    private Kernel compile(Setup setup, boolean fromFront) {
        TriangleMesh model = AssetSource.of(setup).model(modelId).orElse(null);
        if (model == null) {
            return new PointShape(seed).compile(setup);
        }
        LiveNumber liveScale = LiveNumber.of(setup, this, "scale", scale);
        int stream = setup.randomStream(seed);
        float[] cumulativeAreas = InternalSetup.of(setup)
                .tableCache()
                .bake(new Areas(model, fromFront), MeshSurface::cumulativeAreaFractions);
        return (births, position, normal) -> {
            float scale = liveScale.get(births);
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                int found = Arrays.binarySearch(cumulativeAreas, random.between(0, 1));
                int corner = 3 * Math.min(found < 0 ? -found - 1 : found, cumulativeAreas.length - 1);
                float fromFirst = FloatMath.sqrt(random.between(0, 1));
                float across = random.between(0, 1);
                for (int component = 0; component < 3; component++) {
                    position.lane(component)[i] = scale * interpolate(model, corner, component, fromFirst, across);
                    normal.lane(component)[i] =
                            interpolate(model, corner, TriangleMesh.NORMAL + component, fromFirst, across);
                }
                ColumnMath.setDirection(normal, i, normal.x()[i], normal.y()[i], normal.z()[i], 1);
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        write(glsl, false);
    }

    private void write(GlslSnippet glsl, boolean fromFront) {
        TriangleMesh model = AssetSource.of(glsl.setup()).model(modelId).orElse(null);
        if (model == null) {
            new PointShape(seed).write(glsl);
            return;
        }
        glsl.spawnRandom(seed)
                .array(
                        "ratios",
                        InternalSetup.of(glsl.setup())
                                .tableCache()
                                .bake(new Areas(model, fromFront), MeshSurface::cumulativeAreaFractions))
                .array("vertices", model.array())
                .let("stride", TriangleMesh.STRIDE)
                .let("normalAt", TriangleMesh.NORMAL)
                .let("scale", scale)
                .code("""
                    int corner = 3 * firstAbove(ratios, nextFloat(random));
                    float fromFirst = sqrt(nextFloat(random));
                    float across = nextFloat(random);
                    vec3 weights = vec3(1.0 - fromFirst, fromFirst * (1.0 - across), fromFirst * across);
                    for (int i = 0; i < 3; i++) {
                        p.position += vectorAt(vertices, (corner + i) * stride) * weights[i] * scale;
                        spawnInfo.normal += vectorAt(vertices, (corner + i) * stride + normalAt) * weights[i];
                    }
                    spawnInfo.normal = normalize(spawnInfo.normal);
                    """);
    }

    /** Draws the model's bounding box. */
    @Override
    public void outline(Outline outline) {
        TriangleMesh model = AssetSource.of(outline).model(modelId).orElse(null);
        if (model == null || model.vertexCount() == 0) {
            return;
        }
        Vec3 max = corner(model, Math::max);
        outline.box(corner(model, Math::min).times(scale), max.times(scale));
        if (max.length() > 0) {
            outline.lengthHandle("scale", max.times(scale), max.unit(), 1 / max.length());
        }
        outline.scalesAlong("scale", Outline.Axis.values());
    }

    private static Vec3 corner(TriangleMesh model, DoubleBinaryOperator extreme) {
        double[] corner = new double[3];
        Arrays.setAll(
                corner,
                axis -> IntStream.range(0, model.vertexCount())
                        .mapToDouble(vertex -> model.get(vertex, axis))
                        .reduce(extreme)
                        .orElseThrow());
        return OutlineShapes.point(corner[0], corner[1], corner[2]);
    }

    private static float interpolate(TriangleMesh model, int corner, int offset, float fromFirst, float across) {
        return FloatMath.mix(
                model.get(corner, offset),
                FloatMath.mix(model.get(corner + 1, offset), model.get(corner + 2, offset), across),
                fromFirst);
    }

    private static float[] cumulativeAreaFractions(Areas areas) {
        TriangleMesh model = areas.model();
        double[] totals = new double[model.vertexCount() / 3];
        double total = 0;
        for (int triangle = 0; triangle < totals.length; triangle++) {
            Vec3 area = edge(model, 3 * triangle, 1).cross(edge(model, 3 * triangle, 2));
            total += areas.fromFront() ? Math.abs(area.z()) : area.length();
            totals[triangle] = total;
        }
        if (total == 0 && areas.fromFront()) {
            // A model that is seen edge on is a line.
            return cumulativeAreaFractions(new Areas(model, false));
        }
        float[] cumulativeAreas = new float[totals.length];
        for (int triangle = 0; triangle < totals.length; triangle++) {
            cumulativeAreas[triangle] = (float) (totals[triangle] / total);
        }
        return cumulativeAreas;
    }

    private static Vec3 edge(TriangleMesh model, int corner, int other) {
        return new Vec3(
                model.get(corner + other, 0) - model.get(corner, 0),
                model.get(corner + other, 1) - model.get(corner, 1),
                model.get(corner + other, 2) - model.get(corner, 2));
    }
}
