package mote.model.project;

import mote.base.math.Vec2;
import mote.kernel.curve.Curve;
import mote.kernel.outline.InternalOutline;
import mote.kernel.schema.RefersTo;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** What a parametric mesh shows. Its texture is stretched from its tail to its head. */
public record ParametricMeshSettings(
        @Property(label = "Shape", help = "Its shape, which the particle's size multiplies.")
        ParametricShape form,

        @RefersTo(AssetLibrary.IMAGES) @Property(label = "Image", help = "Its texture.") @Nullable
        Integer imageId,

        @Property(
                label = "Sweep head",
                help = "How far round its leading end has got, from birth to death.",
                initial = "{keys: [{time: 0, value: 0, outSlope: 6}, {time: 0.4, value: 1}]}")
        @Nullable
        Curve head,

        @Property(
                label = "Sweep tail",
                help = "How far round its trailing end has got.",
                initial = "{keys: [{time: 0.2, value: 0}, {time: 1, value: 1}]}")
        @Nullable
        Curve tail,

        @Property(help = "The share of it that fades out towards its two ends (X), and towards its two rims (Y).")
        Vec2 edgeFade,

        @Property(help = "Shade it as if under a light from above.")
        boolean lit,

        @Property(help = "Show its back too.", initial = "true")
        boolean twoSided,

        @Property(help = "Point its Y axis the way that it is going.")
        boolean alignToVelocity)
        implements Outlined {
    @Override
    public void outline(Outline outline) {
        InternalOutline particle = InternalOutline.of(outline);
        Vec3 size = particle.particleSize();
        if (size.x() != 0 && size.y() != 0) {
            new ParametricShapeOutline(particle.scaled(size.x()), form, size.y() / size.x()).draw();
        }
    }
}
