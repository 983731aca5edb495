package mote.path;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.math.Attributes;
import mote.math.Floats;
import mote.project.PathStyle;
import mote.spi.Rgba;

/** Gives a path's points their thickness and colour. Threads may share it. */
final class Stylist {
    private final PathStyle style;
    private final float[][] palette;
    private final float[] distances;
    private final boolean startsWithOwn;
    private final boolean endsWithOwn;

    /** A trail's palette can start with its particle's colour; a ribbon's can also end with its other particle's. */
    Stylist(PathStyle style, boolean twoEnded) {
        this.style = style;
        startsWithOwn = style.appendParticleColor();
        endsWithOwn = startsWithOwn && twoEnded;
        List<Rgba> colors = new ArrayList<>(style.colorGradient());
        if (startsWithOwn || colors.isEmpty()) {
            colors.addFirst(Rgba.WHITE);
        }
        if (endsWithOwn) {
            colors.addLast(Rgba.WHITE);
        }
        palette = Attributes.packAll(Attributes.COLOR, colors);
        List<Float> starts = Objects.requireNonNullElse(style.colorStart(), List.of());
        distances = new float[starts.size()];
        for (int i = 0; i < distances.length; i++) {
            distances[i] = starts.get(i);
        }
    }

    /** The colours are those of the path's particles. */
    void style(Polyline path, float[] first, float[] last, float time) {
        int head = path.size() - 1;
        float[] floats = path.floats();
        PathStyle.Fade fade = style.lifetimeFade();
        for (int point = 0; point <= head; point++) {
            int at = path.indexOf(point);
            float tailward = head == 0 ? 1 : 1 - (float) point / head;
            float age = time - floats[at + Polyline.BIRTH];
            floats[at + Polyline.THICKNESS] = thickness(tailward, age);
            if (style.colorStart() == null) {
                colorEvenly(floats, at, tailward, first, last);
            } else {
                colorByDistance(floats, at, path.get(head, Polyline.MARK) - floats[at + Polyline.MARK], first, last);
            }
            if (fade != null) {
                floats[at + Polyline.COLOR + 3] *= fade.end() <= fade.start()
                        ? 0
                        : 1 - Floats.saturate((age - fade.start()) / (fade.end() - fade.start()));
            }
        }
    }

    /** Returns how many points it dropped. */
    int dropExpired(Polyline path, float time) {
        Float lifetime = style.lifetime();
        if (lifetime == null) {
            return 0;
        }
        int expired = 0;
        while (expired < path.size() && time >= path.get(expired, Polyline.BIRTH) + lifetime) {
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

    private void colorEvenly(float[] floats, int at, float tailward, float[] first, float[] last) {
        if (style.colorInterpolation() == PathStyle.ColorBlend.CONSTANT) {
            color(floats, at, entry((int) (tailward * palette.length), first, last));
        } else {
            float place = tailward * (palette.length - 1);
            int entry = (int) place;
            blend(floats, at, entry(entry, first, last), entry(entry + 1, first, last), place - entry);
        }
    }

    /** Where Confetti's rule names no colour, the point keeps the one it has. */
    private void colorByDistance(float[] floats, int at, float distance, float[] first, float[] last) {
        int end = palette.length - 1;
        int entry = 0;
        while (entry < distances.length && !(distance <= distances[entry])) {
            entry++;
        }
        if (style.colorInterpolation() == PathStyle.ColorBlend.CONSTANT) {
            color(floats, at, entry(entry < distances.length ? entry : end, first, last));
        } else if (end > 0 && distances.length > 0) {
            if (distance >= distances[distances.length - 1]) {
                color(floats, at, entry(end, first, last));
            } else if (entry < Math.min(end, distances.length)) {
                float before = entry == 0 ? 0 : distances[entry - 1];
                blend(
                        floats,
                        at,
                        entry(entry, first, last),
                        entry(entry + 1, first, last),
                        Floats.saturate((distance - before) / (distances[entry] - before)));
            }
        }
    }

    /** Beyond the palette's end it is the last. */
    private float[] entry(int index, float[] first, float[] last) {
        int end = palette.length - 1;
        if (index >= end && endsWithOwn) {
            return last;
        }
        return (index == 0 || end == 0) && startsWithOwn ? first : palette[Math.min(index, end)];
    }

    private static void color(float[] floats, int at, float[] rgba) {
        System.arraycopy(rgba, 0, floats, at + Polyline.COLOR, 4);
    }

    private static void blend(float[] floats, int at, float[] from, float[] to, float fraction) {
        for (int lane = 0; lane < 4; lane++) {
            floats[at + Polyline.COLOR + lane] = Floats.mix(from[lane], to[lane], fraction);
        }
    }
}
