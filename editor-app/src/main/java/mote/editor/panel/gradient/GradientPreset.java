package mote.editor.panel.gradient;

import java.util.List;
import mote.kernel.curve.Gradient;
import mote.kernel.curve.Gradient.AlphaStop;
import mote.kernel.curve.Gradient.ColorStop;
import mote.kernel.curve.Gradient.Rgb;

/** Preset colours for a gradient. */
record GradientPreset(String name, List<ColorStop> colors) {
    static final List<GradientPreset> ALL = List.of(
            of("White", stop(0, 1, 1, 1), stop(1, 1, 1, 1)),
            of(
                    "Fire",
                    stop(0, 6, 4.5, 1.8),
                    stop(0.25, 4, 1.3, 0.15),
                    stop(0.6, 1.2, 0.12, 0.01),
                    stop(1, 0.05, 0.01, 0.01)),
            of("Embers", stop(0, 8, 3, 0.5), stop(0.5, 2, 0.2, 0.02), stop(1, 0.2, 0.01, 0)),
            of("Smoke", stop(0, 0.03, 0.03, 0.03), stop(1, 0.3, 0.3, 0.32)),
            of("Ice", stop(0, 3, 3.6, 4), stop(0.35, 0.4, 1.4, 2.5), stop(1, 0.02, 0.1, 0.6)),
            of("Magic", stop(0, 4, 2.5, 4), stop(0.4, 1.4, 0.2, 2.5), stop(1, 0.05, 0.1, 0.9)),
            of("Poison", stop(0, 2, 3, 0.4), stop(0.45, 0.15, 1, 0.05), stop(1, 0.01, 0.1, 0.05)),
            of(
                    "Rainbow",
                    stop(0, 1, 0, 0),
                    stop(0.2, 1, 0.8, 0),
                    stop(0.4, 0, 1, 0),
                    stop(0.6, 0, 0.8, 1),
                    stop(0.8, 0, 0, 1),
                    stop(1, 0.8, 0, 1)));

    /** Returns the gradient with these colours and its own opacities. */
    Gradient applyTo(Gradient gradient) {
        return new Gradient(colors, gradient.alphas(), gradient.resolution());
    }

    static Gradient reversed(Gradient gradient) {
        return new Gradient(
                gradient.colors().reversed().stream()
                        .map(stop -> new ColorStop(1 - stop.time(), stop.color()))
                        .toList(),
                gradient.alphas().reversed().stream()
                        .map(stop -> new AlphaStop(1 - stop.time(), stop.alpha()))
                        .toList(),
                gradient.resolution());
    }

    private static GradientPreset of(String name, ColorStop... stops) {
        return new GradientPreset(name, List.of(stops));
    }

    private static ColorStop stop(double time, double red, double green, double blue) {
        return new ColorStop((float) time, new Rgb((float) red, (float) green, (float) blue));
    }
}
