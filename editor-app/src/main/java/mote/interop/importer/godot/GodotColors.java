package mote.interop.importer.godot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Range;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.SrgbGradient;
import mote.interop.importer.source.Fields;
import mote.module.generator.FromGradient;
import mote.module.generator.InterpolatedRandomSet;
import mote.module.visual.ColorOverLife;
import mote.module.visual.OpacityOverLife;
import mote.module.visual.RandomColorOverLife;
import mote.spi.Rgba;

/** Imports the colours of a node's particles. */
final class GodotColors {
    /** In degrees. Over a wider range of hues, a blend of its two ends would miss those between. */
    private static final double NARROW_HUES = 60;

    private static final double HUE_STEP = 30;

    private GodotColors() {}

    /**
     * Sets the start colour and the colour over life.
     *
     * @param tint what the material or the node's ancestors multiply them by
     * @param areShown false if the material ignores them
     * @param areLinear whether the material takes their numbers as linear light
     */
    static void apply(GodotParticles particles, SrgbColor tint, boolean areShown, boolean areLinear) {
        EmitterBuilder emitter = particles.emitter();
        Fields process = particles.process();
        GodotResources resources = particles.resources();
        UnaryOperator<SrgbColor> space = color -> areLinear ? color.encoded() : color;
        SrgbColor color = space.apply(GodotFile.color(process, "color", SrgbColor.WHITE));
        Optional<SrgbGradient> initial =
                resources.gradient(process, "color_initial_ramp").map(ramp -> ramp.mapColors(space));
        Optional<SrgbGradient> ramp = resources.gradient(process, "color_ramp").map(each -> each.mapColors(space));
        CurveRange hueOverLife = particles.overLife("hue_variation").times(360);
        Optional<CurveRange> opacity = resources.curve(process, "alpha_curve");
        Optional<CurveRange> glow = resources.curve(process, "emission_curve");
        if (!areShown) {
            emitter.appearance().color(SrgbGradient.of(tint));
            return;
        }
        if (hueOverLife.changes()) {
            particles.losses().approximated(Impact.MINOR, "hue_variation_curve", "each particle keeps one hue");
        }
        Range hue = hueOverLife.mean();
        if (initial.isPresent()) {
            emitter.start(
                    "color",
                    new FromGradient(
                            initial.get()
                                    .times(color)
                                    .mapColors(each -> each.hueShifted(hue.mean()))
                                    .times(tint)
                                    .linear(),
                            FromGradient.Source.AT_RANDOM,
                            0));
            ramp.ifPresent(overLife -> emitter.visual(new ColorOverLife(overLife.linear())));
            if (hue.isRandom()) {
                particles.losses().dropped(Impact.SLIGHT, "a random hue variation on top of color_initial_ramp");
            }
        } else {
            setHues(particles, ramp.orElse(SrgbGradient.of(SrgbColor.WHITE)).times(color), hue, tint);
        }
        opacity.ifPresent(curve -> emitter.visual(new OpacityOverLife(curve.curve())));
        glow.ifPresent(curve ->
                emitter.visual(new ColorOverLife(SrgbGradient.of(curve.map((_, value) -> 1 + value).one().stream()
                                .map(key -> new SrgbGradient.Stop(
                                        key.time(), SrgbColor.ofLinear(key.value(), key.value(), key.value(), 1)))
                                .toList())
                        .linear())));
    }

    private static void setHues(GodotParticles particles, SrgbGradient overLife, Range hue, SrgbColor tint) {
        EmitterBuilder emitter = particles.emitter();
        DoubleFunction<SrgbGradient> shifted = degrees ->
                overLife.mapColors(color -> color.hueShifted(degrees)).times(tint);
        double width = hue.max() - hue.min();
        if (!hue.isRandom() || shifted.apply(0).equals(shifted.apply(HUE_STEP))) {
            emitter.appearance().color(shifted.apply(hue.mean()));
        } else if (overLife.changes() && width <= NARROW_HUES) {
            emitter.visual(new RandomColorOverLife(
                    shifted.apply(hue.min()).linear(), shifted.apply(hue.max()).linear(), false, false, 0));
        } else {
            SrgbColor purest = overLife.colors().stream()
                    .map(stop -> stop.color().withAlpha(1))
                    .max(Comparator.comparingDouble(
                            color -> color.brightest() - Math.min(color.r(), Math.min(color.g(), color.b()))))
                    .orElseThrow();
            int steps = Math.clamp(Math.round(width / HUE_STEP), 1, 24);
            List<Rgba> hues = IntStream.rangeClosed(0, steps)
                    .mapToObj(i -> purest.hueShifted(hue.min() + width * i / steps)
                            .times(tint)
                            .withAlpha(
                                    overLife.changes()
                                            ? 1
                                            : shifted.apply(0).at(0).a())
                            .linear())
                    .toList();
            emitter.start("color", new InterpolatedRandomSet<>(hues, 0));
            if (overLife.changes()) {
                emitter.visual(
                        new ColorOverLife(overLife.mapColors(color -> grey(color.brightest() / purest.brightest()))
                                .times(SrgbColor.WHITE.withAlpha(tint.a()))
                                .linear()));
                particles
                        .losses()
                        .approximated(
                                Impact.MINOR,
                                "a wide hue variation",
                                "each particle keeps one hue, and follows only the ramp's brightness");
            }
        }
    }

    private static SrgbColor grey(double value) {
        return new SrgbColor(value, value, value, 1);
    }
}
