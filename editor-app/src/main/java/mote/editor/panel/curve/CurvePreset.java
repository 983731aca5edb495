package mote.editor.panel.curve;

import static mote.editor.panel.curve.CurveKeyMath.smooth;

import java.util.List;
import java.util.stream.IntStream;
import mote.kernel.curve.Curve;

/** A preset curve shape, whose maximum value is 1. */
record CurvePreset(String name, List<Curve.Key> keys) {
    static final List<CurvePreset> ALL = List.of(
            of("Constant", smooth(0, 1, 0), smooth(1, 1, 0)),
            of("Rise", smooth(0, 0, 1), smooth(1, 1, 1)),
            of("Fall", smooth(0, 1, -1), smooth(1, 0, -1)),
            of("Rise slowly, then fast", smooth(0, 0, 0), smooth(1, 1, 3)),
            of("Rise fast, then slowly", smooth(0, 0, 3), smooth(1, 1, 0)),
            of("Fall slowly, then fast", smooth(0, 1, 0), smooth(1, 0, -3)),
            of("Fall fast, then slowly", smooth(0, 1, -3), smooth(1, 0, 0)),
            of("Ease up", smooth(0, 0, 0), smooth(1, 1, 0)),
            of("Ease down", smooth(0, 1, 0), smooth(1, 0, 0)),
            of("Bell", smooth(0, 0, 0), smooth(0.5, 1, 0), smooth(1, 0, 0)),
            of("Flash", smooth(0, 0, 20), smooth(0.1, 1, 0), smooth(0.5, 0.25, -1.2), smooth(1, 0, 0)),
            of("In, hold, out", smooth(0, 0, 0), smooth(0.2, 1, 0), smooth(0.7, 1, 0), smooth(1, 0, 0)),
            of(
                    "Pulses",
                    IntStream.rangeClosed(0, 6)
                            .mapToObj(i -> smooth(i / 6.0, i % 2, 0))
                            .toArray(Curve.Key[]::new)));

    /** Returns the preset's keys, scaled to the height of the keys that they replace. */
    List<Curve.Key> inPlaceOf(List<Curve.Key> old) {
        double peak = old.stream().mapToDouble(Curve.Key::value).max().orElse(1);
        double height = peak > 0 ? peak : 1;
        return keys.stream()
                .map(key -> smooth(key.time(), key.value() * height, key.outSlope() * height))
                .toList();
    }

    private static CurvePreset of(String name, Curve.Key... keys) {
        return new CurvePreset(name, List.of(keys));
    }
}
