package mote.path;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.math.Attributes;
import mote.math.Columns;
import mote.math.Floats;
import mote.project.PathStyle;
import mote.spi.Column;
import mote.spi.Rgba;

/** Gives a path's points their thickness and colour. It holds a work palette, so it serves one thread. */
final class Stylist {
    private final PathStyle style;
    private final float[][] palette;
    private final float[] distances;

    /** A trail's palette can start with its particle's colour; a ribbon's can also end with its other particle's. */
    Stylist(PathStyle style, boolean twoEnded) {
        this.style = style;
        List<Rgba> colors = new ArrayList<>(style.colorGradient());
        if (style.appendParticleColor() || colors.isEmpty()) {
            colors.addFirst(Rgba.WHITE);
        }
        if (style.appendParticleColor() && twoEnded) {
            colors.addLast(Rgba.WHITE);
        }
        palette = Attributes.packAll(Attributes.COLOR, colors);
        List<Float> starts = Objects.requireNonNullElse(style.colorStart(), List.of());
        distances = new float[starts.size()];
        for (int i = 0; i < distances.length; i++) {
            distances[i] = starts.get(i);
        }
    }

    void useFirstColor(float[] rgba) {
        if (style.appendParticleColor()) {
            System.arraycopy(rgba, 0, palette[0], 0, 4);
        }
    }

    void useEndColors(Column colors, int first, int last) {
        if (style.appendParticleColor()) {
            Columns.get(colors, first, palette[0]);
            Columns.get(colors, last, palette[palette.length - 1]);
        }
    }

    /** Styles every point, then drops those that have expired. Returns how many it dropped. */
    int apply(Polyline path, float time) {
        int head = path.size() - 1;
        for (int point = 0; point <= head; point++) {
            float tailward = head == 0 ? 1 : 1 - (float) point / head;
            float age = time - path.get(point, Polyline.BIRTH);
            path.set(point, Polyline.THICKNESS, thickness(tailward, age));
            if (style.colorStart() == null) {
                colorEvenly(path, point, tailward);
            } else {
                colorByDistance(path, point, path.get(head, Polyline.MARK) - path.get(point, Polyline.MARK));
            }
            PathStyle.Fade fade = style.lifetimeFade();
            if (fade != null) {
                float left = fade.end() <= fade.start()
                        ? 0
                        : 1 - Floats.saturate((age - fade.start()) / (fade.end() - fade.start()));
                path.set(point, Polyline.COLOR + 3, path.get(point, Polyline.COLOR + 3) * left);
            }
        }
        int expired = 0;
        while (style.lifetime() != null
                && expired <= head
                && time >= path.get(expired, Polyline.BIRTH) + style.lifetime()) {
            expired++;
        }
        path.dropFromTail(expired);
        return expired;
    }

    private float thickness(float tailward, float age) {
        float taper = style.thicknessDistribution() == PathStyle.Taper.QUADRATIC ? tailward * tailward : tailward;
        float thickness = Floats.mix(style.startThickness(), style.endThickness(), taper);
        PathStyle.Spread spread = style.thicknessEvolution();
        if (spread == null) {
            return thickness;
        }
        float share = switch (spread.distribution()) {
            case CONSTANT -> 1;
            case LINEAR -> tailward;
            case QUADRATIC -> tailward * tailward;
        };
        return Floats.max(thickness + share * age * spread.speed(), 0);
    }

    private void colorEvenly(Polyline path, int point, float tailward) {
        int last = palette.length - 1;
        if (style.colorInterpolation() == PathStyle.ColorBlend.CONSTANT) {
            color(path, point, palette[Math.min((int) (tailward * palette.length), last)]);
        } else {
            float place = tailward * last;
            int entry = (int) place;
            blend(path, point, palette[entry], palette[Math.min(entry + 1, last)], place - entry);
        }
    }

    /** Where Confetti's rule names no colour, the point keeps the one it has. */
    private void colorByDistance(Polyline path, int point, float distance) {
        int last = palette.length - 1;
        int entry = 0;
        while (entry < distances.length && !(distance <= distances[entry])) {
            entry++;
        }
        if (style.colorInterpolation() == PathStyle.ColorBlend.CONSTANT) {
            color(path, point, palette[entry < distances.length ? Math.min(entry, last) : last]);
        } else if (last > 0 && distances.length > 0) {
            if (distance >= distances[distances.length - 1]) {
                color(path, point, palette[last]);
            } else if (entry < Math.min(last, distances.length)) {
                float before = entry == 0 ? 0 : distances[entry - 1];
                blend(
                        path,
                        point,
                        palette[entry],
                        palette[entry + 1],
                        Floats.saturate((distance - before) / (distances[entry] - before)));
            }
        }
    }

    private static void color(Polyline path, int point, float[] rgba) {
        for (int lane = 0; lane < 4; lane++) {
            path.set(point, Polyline.COLOR + lane, rgba[lane]);
        }
    }

    private static void blend(Polyline path, int point, float[] from, float[] to, float fraction) {
        for (int lane = 0; lane < 4; lane++) {
            path.set(point, Polyline.COLOR + lane, Floats.mix(from[lane], to[lane], fraction));
        }
    }
}
