package mote.lowering.costume;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.curve.Curve;
import mote.curve.Gradient;
import mote.link.Chain;
import mote.link.Connection;
import mote.lowering.picture.Ink;
import mote.lowering.picture.Print;
import mote.lowering.picture.Swatch;
import mote.lowering.study.Cohort;
import mote.lowering.study.Vectors;
import mote.lowering.verdict.Aspect;
import mote.math.Floats;
import mote.project.Asset;
import mote.project.Library;
import mote.project.PathStyle;
import mote.project.Ribbon;
import mote.project.Streamer;
import mote.project.Trail;
import mote.ribbon.StraightRibbon;
import mote.schema.Records;
import mote.spi.Linker;
import mote.spi.Rgba;
import mote.spi.RibbonGenerator;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Trails and ribbons, without the keys that only Mote has. */
public record PathCostume(Cloth cloth) {
    private static final int STOPS = 9;

    /** Of one width, in its particles' colours. */
    static PathStyle even(float width, PathStyle.@Nullable Texture texture) {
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
        Trail trail = cloth.subject().emitter().trailConfiguration();
        return trail == null || trail.blade() != null
                ? null
                : Records.with(trail, "pathConfiguration", style(trail.pathConfiguration(), cohort, false));
    }

    /** The emitter's own ribbons, if it has any. */
    public @Nullable Ribbon ribbon(Cohort cohort) {
        Ribbon ribbon = cloth.subject().emitter().ribbonConfiguration();
        if (ribbon == null) {
            return null;
        }
        Library library = cloth.subject().project().assets();
        cloth.page()
                .approximate(
                        Library.EMITTERS,
                        cloth.subject().asset().id(),
                        "ribbonConfiguration",
                        Aspect.PATHS,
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
     * Ribbons from each particle to the next, for a strip. A picture would repeat on each, so only its middle is used.
     */
    Ribbon chain(Streamer streamer, Cohort cohort) {
        PathStyle.Texture texture = streamer.imageId() == null
                ? null
                : new PathStyle.Texture(
                        cloth.gallery()
                                .pathImage(new Print.Inked(
                                        cloth.swatch(streamer.imageId()).middleRow(), cloth.ink())),
                        null);
        return ribbon(
                even(Vectors.rounded(cohort.size(0.4)), texture),
                new Chain(List.of(new Connection(2)), List.of()),
                new StraightRibbon(),
                2);
    }

    private Ribbon ribbon(PathStyle style, Linker linker, RibbonGenerator shape, int points) {
        return new Ribbon(
                style,
                cloth.linking().applyAsInt(Library.LINKERS, linker),
                cloth.linking().applyAsInt(Library.RIBBON_GENERATORS, shape),
                points);
    }

    private PathStyle style(PathStyle style, Cohort cohort, boolean hasTwoEnds) {
        PathStyle.Texture picture = style.image();
        Swatch swatch = cloth.swatch(picture == null ? null : picture.imageId(), style.materialId());
        Ink ink = Ink.of(
                        cloth.subject().project(),
                        Objects.requireNonNullElse(
                                style.blend(),
                                cloth.subject().emitter().shading().blend()))
                .brighter(swatch.headroom());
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
                isShaped ? Vectors.rounded(Math.max(head + (head - tail) / 4, 0)) : style.startThickness(),
                isShaped ? Vectors.rounded(Math.max(tail + (tail - head) / 4, 0)) : style.endThickness(),
                style.lifetime(),
                style.lifetimeFade(),
                style.appendParticleColor(),
                colors.stream().map(ink::color).toList(),
                style.gradient() == null ? style.colorStart() : null,
                style.gradient() == null ? style.colorInterpolation() : PathStyle.ColorBlend.LINEAR,
                isShaped ? PathStyle.Taper.LINEAR : style.thicknessDistribution(),
                style.thicknessEvolution(),
                picture == null && style.materialId() == null
                        ? null
                        : new PathStyle.Texture(
                                cloth.gallery().pathImage(new Print.Inked(swatch, ink)),
                                picture == null ? null : picture.repeatStretch()),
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
                    Vector4f color = lanes(plain.get((int) place))
                            .lerp(lanes(plain.get((int) Math.ceil(place))), place % 1)
                            .mul(lanes(gradient.colorAt(along)));
                    return new Rgba(color.x, color.y, color.z, color.w);
                })
                .toList();
    }

    private static float width(PathStyle style, float along) {
        Curve curve = style.widthCurve();
        return Floats.mix(
                        style.startThickness(),
                        style.endThickness(),
                        style.thicknessDistribution() == PathStyle.Taper.QUADRATIC ? along * along : along)
                * (curve == null ? 1 : Curve.valueAt(Curve.inOrder(curve.keys()), along));
    }

    private static Vector4f lanes(Rgba color) {
        return new Vector4f(color.r(), color.g(), color.b(), color.a());
    }
}
