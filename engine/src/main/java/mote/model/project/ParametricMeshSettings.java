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

/** The settings of a parametric mesh. Its texture is stretched from its tail to its head. */
public record ParametricMeshSettings(
        @Property(label = "Shape", help = "Its shape, which the particle's size multiplies.")
        ParametricShape form,

        @RefersTo(AssetLibrary.IMAGES) @Property(label = "Image", help = "Its texture.") @Nullable
        Integer imageId,

        @Property(
                label = "Sweep head",
                help = "How far round the arc its leading end is, over the particle's lifetime.",
                initial = "{keys: [{time: 0, value: 0, outSlope: 6}, {time: 0.4, value: 1}]}")
        @Nullable
        Curve head,

        @Property(
                label = "Sweep tail",
                help = "How far round the arc its trailing end is.",
                initial = "{keys: [{time: 0.2, value: 0}, {time: 1, value: 1}]}")
        @Nullable
        Curve tail,

        @Property(help = "The fraction of it that fades out towards its two ends (X), and towards its two rims (Y).")
        Vec2 edgeFade,

        @Property(help = "Shade it by the scene's light.") boolean lit,

        @Property(help = "Draw its back faces too.", initial = "true")
        boolean twoSided,

        @Property(help = "Point its Y axis along its velocity.")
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
