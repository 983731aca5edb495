package mote.module.shape.random;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import mote.base.cache.InternalSetup;
import mote.base.math.ColumnMath;
import mote.base.math.Srgb;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.kernel.live.LiveNumber;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.RefersTo;
import mote.model.asset.AssetSource;
import mote.model.asset.RgbaImage;
import mote.model.project.AssetLibrary;
import mote.spi.Births;
import mote.spi.Column;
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
        name = "Image",
        help = "Anywhere on the opaque part of an upright image, facing +Z. Enough particles reveal the image.",
        formula = "`pick` among the pixels that pass, in reading order, then `r` across and `r` down it; centred, "
                + "`width` wide. The normal is +Z.")
public record ImageShape(
        @RefersTo(AssetLibrary.IMAGES) @Property(label = "Image", help = "The image.")
        int imageId,

        @Property(help = "Its width; its height follows from the aspect ratio.", unit = "m", min = 0, initial = "4")
        float width,

        @Property(help = "Particles spawn on pixels that are more opaque than this.", min = 0, max = 1, initial = "0.5")
        float threshold,

        @Property(help = "Spawn on the other pixels instead.")
        boolean invert,

        @Property(
                label = "Use image colour",
                help = "Multiply each particle's colour by its pixel's.",
                initial = "true")
        boolean takeColor,

        @Property(help = "Change it for a different random result.")
        long seed)
        implements SpawnShape, GpuModule, Outlined {

    private static final float[] LINEAR_OF_SRGB = linearOfSrgb();

    private record Mask(RgbaImage pixels, float threshold, boolean invert) {
        boolean passes(int pixel) {
            return (pixels.channel(pixel % pixels.width(), pixel / pixels.width(), 3) > threshold * 255) != invert;
        }

        IntStream passing() {
            return IntStream.range(0, pixels.width() * pixels.height()).filter(this::passes);
        }
    }

    /** Whether no pixel of an image passes the threshold. */
    public boolean hasNoPassingPixel(RgbaImage pixels) {
        return new Mask(pixels, threshold, invert).passing().findAny().isEmpty();
    }

    @Override
    public Kernel compile(Setup setup) {
        LiveNumber liveWidth = LiveNumber.of(setup, this, "width", width);
        int stream = setup.randomStream(seed);
        RgbaImage pixels = AssetSource.of(setup).image(imageId).orElse(null);
        int[] passing = pixels == null
                ? new int[0]
                : InternalSetup.of(setup)
                        .tableCache()
                        .bake(
                                new Mask(pixels, threshold, invert),
                                mask -> mask.passing().toArray());
        if (pixels == null || passing.length == 0) {
            return ImageShape::placeInvisible;
        }
        return (births, position, normal) -> {
            float metresPerPixel = liveWidth.get(births) / pixels.width();
            for (int i = births.start(); i < births.end(); i++) {
                Dice random = births.dice(stream, i);
                int pixel = passing[(int) random.below(passing.length)];
                int x = pixel % pixels.width();
                int y = pixel / pixels.width();
                position.set(
                        i,
                        (x + random.between(0, 1) - pixels.width() / 2f) * metresPerPixel,
                        (pixels.height() / 2f - y - random.between(0, 1)) * metresPerPixel,
                        0);
                normal.set(i, 0, 0, 1);
                for (int component = 0; takeColor && component < 3; component++) {
                    births.tint().lane(component)[i] = LINEAR_OF_SRGB[pixels.channel(x, y, component)];
                }
            }
        };
    }

    @Override
    public void write(GlslSnippet glsl) {
        RgbaImage pixels = AssetSource.of(glsl.setup()).image(imageId).orElse(RgbaImage.WHITE);
        float[] spots = AssetSource.of(glsl.setup()).image(imageId).isEmpty()
                ? new float[0]
                : InternalSetup.of(glsl.setup())
                        .tableCache()
                        .bake(new PackedPixels(new Mask(pixels, threshold, invert)), PackedPixels::pack);
        glsl.spawnRandom(seed)
                .array("spots", spots)
                .array("linearOfSrgb", LINEAR_OF_SRGB)
                .let("middle", new float[] {pixels.width() / 2f, pixels.height() / 2f})
                .let("metresPerPixel", width / pixels.width())
                .let("takeColor", takeColor)
                .code("""
                    spawnInfo.tint = vec4(spots.size > 0 ? 1.0 : 0.0);
                    if (spots.size > 0) {
                        int spot = 3 * int(below(random, uint(spots.size / 3)));
                        p.position.x = (floatAt(spots, spot) + nextFloat(random) - middle.x) * metresPerPixel;
                        p.position.y = (middle.y - floatAt(spots, spot + 1) - nextFloat(random)) * metresPerPixel;
                        spawnInfo.normal = vec3(0.0, 0.0, 1.0);
                        for (int component = 0; takeColor && component < 3; component++) {
                            spawnInfo.tint[component] = floatAt(linearOfSrgb, int(floatAt(spots, spot + 2)) >> 8 * component & 255);
                        }
                    }
                    """);
    }

    @Override
    public void outline(Outline outline) {
        AssetSource.of(outline).image(imageId).ifPresent(pixels -> {
            Vec3 corner = new Vec3(width / 2, width / 2 * pixels.height() / pixels.width(), 0);
            outline.box(corner.times(-1), corner);
            for (Vec3 outward : List.of(OutlineShapes.X, OutlineShapes.X.times(-1))) {
                outline.lengthHandle("width", outward.times(corner.x()), outward, 2);
            }
            outline.scalesAlong("width", Outline.Axis.X, Outline.Axis.Y);
        });
    }

    /** The passing pixels as a shader reads them: x, y, and the three colour bytes, which a float holds exactly. */
    private record PackedPixels(Mask mask) {
        float[] pack() {
            RgbaImage pixels = mask.pixels();
            FloatBuffer floats = FloatBuffer.allocate(3 * (int) mask.passing().count());
            mask.passing().forEach(pixel -> {
                int x = pixel % pixels.width();
                int y = pixel / pixels.width();
                int color = pixels.channel(x, y, 0) | pixels.channel(x, y, 1) << 8 | pixels.channel(x, y, 2) << 16;
                floats.put(x).put(y).put((float) color);
            });
            return floats.array();
        }
    }

    private static void placeInvisible(Births births, Column position, Column normal) {
        ColumnMath.fill(position, births.start(), births.end(), 0);
        ColumnMath.fill(normal, births.start(), births.end(), 0);
        ColumnMath.fill(births.tint(), births.start(), births.end(), 0);
    }

    private static float[] linearOfSrgb() {
        float[] table = new float[256];
        for (int code = 0; code < table.length; code++) {
            double encoded = code / 255.0;
            table[code] = (float) Srgb.decode(encoded);
        }
        return table;
    }
}
