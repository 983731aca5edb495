package mote.module.shape.random;

import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveVector;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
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
        name = "Box",
        help = "Anywhere in a box, facing up, or on it, facing outward.",
        formula = "Position `r(−h, h)` for x, y, z, `h = abs(size)/2`, normal up. On the surface, `r` picks an axis "
                + "by area and `pick(2)` its end, and the normal is the face's.")
public record BoxShape(
        @Property(help = "Its width, height and depth.", unit = "m", initial = "[1, 1, 1]")
        Vec3 size,

        @Property(help = FillMode.HELP) FillMode fill,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements SolidShape, GpuModule, Outlined {
    @Override
    public Kernel compile(Setup setup) {
        LiveVector liveSize = LiveVector.of(setup, this, "size", size);
        int stream = setup.randomStream(seed);
        return (births, position, normal) -> {
            float[] size = liveSize.get(births);
            float halfX = Math.abs(size[0]) / 2;
            float halfY = Math.abs(size[1]) / 2;
            float halfZ = Math.abs(size[2]) / 2;
            float sides = halfY * halfZ;
            float sidesAndTops = sides + halfX * halfZ;
            float all = sidesAndTops + halfX * halfY;
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                position.set(
                        i, random.between(-halfX, halfX), random.between(-halfY, halfY), random.between(-halfZ, halfZ));
                normal.set(i, 0, fill == FillMode.VOLUME ? 1 : 0, 0);
                if (fill == FillMode.SURFACE) {
                    float area = random.between(0, all);
                    int axis = area < sides ? 0 : area < sidesAndTops ? 1 : 2;
                    normal.lane(axis)[i] = random.below(2) == 0 ? -1 : 1;
                    position.lane(axis)[i] = normal.lane(axis)[i] * (Math.abs(size[axis]) / 2);
                }
            }
        };
    }

    @Override
    public SpawnShape flattened() {
        return fill == FillMode.SURFACE ? new FlatBoxEdge(Math.abs(size.x()), Math.abs(size.y()), seed) : this;
    }

    @Override
    public void write(GlslSnippet glsl) {
        glsl.spawnRandom(seed)
                .let("size", size)
                .let("onSurface", fill == FillMode.SURFACE)
                .code("""
                    vec3 reach = abs(size) / 2.0;
                    for (int axis = 0; axis < 3; axis++) {
                        p.position[axis] = between(random, -reach[axis], reach[axis]);
                    }
                    spawnInfo.normal = UP;
                    if (onSurface) {
                        vec3 faces = reach.yxx * reach.zzy;
                        float area = nextFloat(random) * (faces.x + faces.y + faces.z);
                        vec3 along = unitAlong(area < faces.x ? 0 : area < faces.x + faces.y ? 1 : 2);
                        spawnInfo.normal = below(random, 2u) == 0u ? -along : along;
                        p.position = mix(p.position, spawnInfo.normal * reach, along);
                    }
                    """);
    }

    @Override
    public void outline(Outline outline) {
        OutlineShapes.box(outline, "size", size);
    }
}
