package mote.interop.importer.unity;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.List;
import java.util.function.IntFunction;
import mote.interop.importer.build.AppearanceBuilder;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Range;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.source.Fields;
import mote.module.generator.Constant;
import mote.module.generator.FromGradient;
import mote.module.generator.InterpolatedRandomSet;
import mote.module.visual.ColorBySpeed;
import mote.module.visual.ColorOverLife;
import mote.module.visual.RandomColorOverLife;
import mote.module.visual.SizeBySpeed;
import mote.module.visual.SizeOverLife;
import org.joml.Vector3dc;

/** Imports the colours and sizes of a system's particles. */
record UnityAppearance(UnitySystem system) {
    void setColors(SrgbColor tint) {
        EmitterBuilder emitter = system.emitter();
        UnityValues.Colors start =
                UnityValues.colors(system.initial(), "startColor").times(tint);
        SrgbColor one = start.one().at(0);
        SrgbColor other = start.other().at(0);
        if (start.one().changes() || start.other().changes()) {
            emitter.start(
                    "color",
                    new FromGradient(
                            start.other().linear(),
                            start.isPalette() ? FromGradient.Source.AT_RANDOM : FromGradient.Source.OVER_EMITTER_LIFE,
                            0));
            if (start.isRandom()) {
                system.losses()
                        .approximated(Impact.MINOR, "a Start Color between two gradients", "it follows the second");
            }
        } else {
            emitter.start(
                    "color",
                    start.isRandom()
                            ? new InterpolatedRandomSet<>(
                                    List.of(one.linear(), one.mix(other, 0.5).linear(), other.linear()), 0)
                            : new Constant<>(one.linear()));
        }
        system.module("Color")
                .map(module -> UnityValues.colors(module, "gradient"))
                .ifPresent(colors -> emitter.visual(
                        colors.isRandom()
                                ? new RandomColorOverLife(
                                        colors.one().linear(), colors.other().linear(), false, false, 0)
                                : new ColorOverLife(colors.one().linear())));
        system.module("ColorBySpeed").ifPresent(module -> {
            UnityValues.Colors colors = UnityValues.colors(module, "gradient");
            emitter.visual(new ColorBySpeed(colors.other().linear(), speedAt(module, "x"), speedAt(module, "y")));
            if (colors.isRandom()) {
                system.losses()
                        .approximated(Impact.MINOR, "a Color by Speed between two gradients", "it follows the second");
            }
        });
    }

    /**
     * Sets the size at the start, over life and by speed.
     *
     * @param proportions what the render mode multiplies it by
     * @param isMesh whether Y and Z are swapped, as they are in the emitter's space
     * @param limit the metres beyond which Unity would draw a particle smaller
     */
    void setSize(Vector3dc proportions, boolean isMesh, double limit) {
        AppearanceBuilder appearance = system.emitter().appearance();
        Fields initial = system.initial();
        List<CurveRange> start = axes(initial, "size3D", List.of("startSize", "startSizeY", "startSizeZ"), isMesh);
        double largest = system.scale()
                * start.stream()
                        .mapToDouble(curve -> curve.extent().max())
                        .max()
                        .orElseThrow();
        double scale = system.scale() * (largest > limit ? limit / largest : 1);
        if (largest > limit) {
            system.losses()
                    .approximated(
                            Impact.MINOR,
                            "Max Particle Size",
                            "the start size is cut to what it allows ten metres from the camera");
        }
        if (start.size() == 1) {
            appearance.startSize(start.getFirst().times(scale), vec(proportions));
        } else {
            IntFunction<Range> size = axis -> start.get(axis).mean().times(scale * proportions.get(axis));
            system.emitter().start("scale", Range.generator(size.apply(0), size.apply(1), size.apply(2)));
            if (start.stream().anyMatch(CurveRange::changes)) {
                system.losses().approximated(Impact.MINOR, "a 3D Start Size with curves", "it is their means");
            }
        }
        system.module("Size")
                .map(module -> axes(module, "separateAxes", List.of("curve", "y", "z"), isMesh))
                .ifPresent(curves -> {
                    if (curves.size() == 1) {
                        system.emitter()
                                .visual(new SizeOverLife(curves.getFirst().curve()));
                    } else {
                        appearance.stretch(curves.get(0), curves.get(1), curves.get(2));
                    }
                });
        system.module("SizeBySpeed").ifPresent(module -> {
            List<CurveRange> curves = axes(module, "separateAxes", List.of("curve", "y", "z"), isMesh);
            system.emitter()
                    .visual(new SizeBySpeed(curves.getFirst().curve(), speedAt(module, "x"), speedAt(module, "y")));
            if (curves.size() > 1) {
                system.losses()
                        .approximated(Impact.MINOR, "Size by Speed with separate axes", "all follow the curve for X");
            }
        });
    }

    /** Returns one curve, or three if a flag separates them. */
    private static List<CurveRange> axes(Fields module, String flag, List<String> keys, boolean isSwapped) {
        List<CurveRange> curves =
                keys.stream().map(key -> UnityValues.curve(module, key, 1)).toList();
        if (!module.flag(flag, false)) {
            return curves.subList(0, 1);
        }
        return isSwapped ? List.of(curves.get(0), curves.get(2), curves.get(1)) : curves;
    }

    private float speedAt(Fields module, String end) {
        return tidy(Math.max(module.part("range").number(end, 0) * system.speedUnit(), 0));
    }
}
