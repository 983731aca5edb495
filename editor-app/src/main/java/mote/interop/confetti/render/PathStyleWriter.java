package mote.interop.confetti.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.base.math.FloatMath;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.asset.BlendConversion;
import mote.interop.confetti.asset.GeneratedImage;
import mote.interop.confetti.asset.SourceImageFrame;
import mote.interop.confetti.report.LossCategory;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.RecordCopies;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.PathStyle;
import mote.model.project.Ribbon;
import mote.model.project.StripSettings;
import mote.model.project.Trail;
import mote.module.link.ChainLinker;
import mote.module.link.MaxConnectionsRule;
import mote.module.ribbon.StraightRibbon;
import mote.spi.Linker;
import mote.spi.Rgba;
import mote.spi.RibbonGenerator;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Writes trails and ribbons without the keys that only Mote has. */
public record PathStyleWriter(RenderWriterContext source) {
    private static final int STOPS = 9;

    /** A style of constant width, in its particles' colours. */
    static PathStyle uniform(float width, PathStyle.@Nullable Texture texture) {
        return new PathStyle(
                width,
                width,
                null,
                null,
                true,
                List.of(),
                null,
                PathStyle.ColorBlend.LINEAR,
                PathStyle.Taper.LINEAR,
                null,
                texture,
                null,
                null,
                0,
                null,
                null);
    }

    /** The emitter's own trail, if it has one that Confetti can draw. */
    public @Nullable Trail trail(Cohort cohort) {
        Trail trail = source.source().emitter().trailConfiguration();
        return trail == null || trail.blade() != null
                ? null
                : RecordCopies.with(trail, "pathConfiguration", style(trail.pathConfiguration(), cohort, false));
    }

    /** The emitter's own ribbons, if it has any. */
    public @Nullable Ribbon ribbon(Cohort cohort) {
        Ribbon ribbon = source.source().emitter().ribbonConfiguration();
        if (ribbon == null) {
            return null;
        }
        AssetLibrary library = source.source().project().assets();
        source.report()
                .approximate(
                        AssetLibrary.EMITTERS,
                        source.source().asset().id(),
                        "ribbonConfiguration",
                        LossCategory.PATHS,
                        "Confetti never joins a pair again once it has parted, and has memory for only a few hundred"
                                + " particles");
        return Asset.find(library.particleLinkers(), ribbon.particleLinkerId())
                .flatMap(linker -> Asset.find(library.ribbonGenerators(), ribbon.ribbonGeneratorId())
                        // With three points the middle one is NaN.
                        .map(shape -> ribbon(
                                style(ribbon.pathConfiguration(), cohort, true),
                                linker.value(),
                                shape.value(),
                                ribbon.ribbonPointCount() == 3 ? 4 : ribbon.ribbonPointCount())))
                .orElse(null);
    }

    /**
     * Ribbons from each particle to the next, for a strip. A texture would repeat on each, so only its middle row is
     * used.
     */
    Ribbon chain(StripSettings strip, Cohort cohort) {
        PathStyle.Texture texture = strip.imageId() == null
                ? null
                : new PathStyle.Texture(
                        source.generatedAssets()
                                .pathImage(new GeneratedImage.Converted(
                                        source.sourceFrame(strip.imageId()).middleRow(), source.blendConversion())),
                        null);
        return ribbon(
                uniform(JomlConversions.rounded(cohort.size(0.4)), texture),
                new ChainLinker(List.of(new MaxConnectionsRule(2)), List.of()),
                new StraightRibbon(),
                2);
    }

    private Ribbon ribbon(PathStyle style, Linker linker, RibbonGenerator shape, int points) {
        return new Ribbon(
                style,
                source.addAsset().applyAsInt(AssetLibrary.LINKERS, linker),
                source.addAsset().applyAsInt(AssetLibrary.RIBBON_GENERATORS, shape),
                points);
    }

    private PathStyle style(PathStyle style, Cohort cohort, boolean hasTwoEnds) {
        PathStyle.Texture image = style.image();
        SourceImageFrame sourceFrame = source.sourceFrame(image == null ? null : image.imageId(), style.materialId());
        BlendConversion blendConversion = BlendConversion.of(
                        source.source().project(),
                        Objects.requireNonNullElse(
                                style.blend(),
                                source.source().emitter().shading().blend()),
                        source.source().hueShift())
                .brighter(sourceFrame.headroom());
        // Without any colour, Confetti reads out of bounds.
        List<Rgba> colors = style.gradient() != null
                ? sampled(style, style.gradient(), cohort.color(0.3), hasTwoEnds)
                : style.colorGradient().isEmpty() && !style.appendParticleColor()
                        ? List.of(Rgba.WHITE)
                        : style.colorGradient();
        float head = width(style, 1 / 6f);
        float tail = width(style, 5 / 6f);
        boolean isShaped = style.widthCurve() != null;
        return new PathStyle(
                isShaped ? JomlConversions.rounded(Math.max(head + (head - tail) / 4, 0)) : style.startThickness(),
                isShaped ? JomlConversions.rounded(Math.max(tail + (tail - head) / 4, 0)) : style.endThickness(),
                style.lifetime(),
                style.lifetimeFade(),
                style.appendParticleColor(),
                colors.stream().map(blendConversion::color).toList(),
                style.gradient() == null ? style.colorStart() : null,
                style.gradient() == null ? style.colorInterpolation() : PathStyle.ColorBlend.LINEAR,
                isShaped ? PathStyle.Taper.LINEAR : style.thicknessDistribution(),
                style.thicknessEvolution(),
                image == null && style.materialId() == null
                        ? null
                        : new PathStyle.Texture(
                                source.generatedAssets()
                                        .pathImage(new GeneratedImage.Converted(sourceFrame, blendConversion)),
                                image == null ? null : image.repeatStretch()),
                null,
                null,
                0,
                null,
                null);
    }

    /** The style's colours times its gradient, but for the ends that Confetti takes from the particles. */
    private static List<Rgba> sampled(PathStyle style, Gradient gradient, Rgba particle, boolean hasTwoEnds) {
        List<Rgba> plain = new ArrayList<>(style.colorGradient());
        boolean hasHead = style.appendParticleColor();
        if (hasHead || plain.isEmpty()) {
            plain.addFirst(hasHead ? particle : Rgba.WHITE);
        }
        if (hasHead && hasTwoEnds) {
            plain.addLast(particle);
        }
        return IntStream.range(hasHead ? 1 : 0, hasHead && hasTwoEnds ? STOPS - 1 : STOPS)
                .mapToObj(stop -> {
                    float along = stop / (STOPS - 1f);
                    float place = along * (plain.size() - 1);
                    Vector4f color = components(plain.get((int) place))
                            .lerp(components(plain.get((int) Math.ceil(place))), place % 1)
                            .mul(components(gradient.colorAt(along)));
                    return new Rgba(color.x, color.y, color.z, color.w);
                })
                .toList();
    }

    private static float width(PathStyle style, float along) {
        Curve curve = style.widthCurve();
        return FloatMath.mix(
                        style.startThickness(),
                        style.endThickness(),
                        style.thicknessDistribution() == PathStyle.Taper.QUADRATIC ? along * along : along)
                * (curve == null ? 1 : Curve.valueAt(Curve.sorted(curve.keys()), along));
    }

    private static Vector4f components(Rgba color) {
        return new Vector4f(color.r(), color.g(), color.b(), color.a());
    }
}
