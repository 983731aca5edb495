package mote.simulation.path;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.base.state.SimulationState;
import mote.model.project.PathStyle;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/** Gives a path's points their thickness and colour. Threads may share it. */
final class TrailStyler implements SimulationState {
    private static final int MAX_PATTERNS = 128;

    /**
     * The precomputed style of every trail of one length, laid out as its points are. Each point also has the weight of
     * its particle's own colour.
     */
    private static final class Pattern implements SimulationState {
        static final int PARTICLE_COLOR_WEIGHT = 0;
        static final int STRIDE = Polyline.THICKNESS + 1;

        final float[] floats;

        Pattern(float[] floats) {
            this.floats = floats;
        }
    }

    /** The patterns, by the index of a trail's head. There are none if the style depends on more than that. */
    private final transient @Nullable Pattern[] patterns;

    private final PathStyle style;
    private final float[][] palette;
    private final float[] distances;
    private final boolean startsWithParticleColor;
    private final boolean endsWithParticleColor;

    /** A trail's palette can start with its particle's colour; a ribbon's can also end with its other particle's. */
    TrailStyler(PathStyle style, boolean twoEnded) {
        this.style = style;
        startsWithParticleColor = style.appendParticleColor();
        endsWithParticleColor = startsWithParticleColor && twoEnded;
        patterns = new Pattern
                [twoEnded || style.colorStart() != null || style.thicknessEvolution() != null ? 0 : MAX_PATTERNS];
        List<Rgba> colors = new ArrayList<>(style.colorGradient());
        if (startsWithParticleColor || colors.isEmpty()) {
            colors.addFirst(Rgba.WHITE);
        }
        if (endsWithParticleColor) {
            colors.addLast(Rgba.WHITE);
        }
        palette = AttributeTypes.packAll(AttributeTypes.COLOR, colors);
        List<Float> starts = Objects.requireNonNullElse(style.colorStart(), List.of());
        distances = new float[starts.size()];
        for (int i = 0; i < distances.length; i++) {
            distances[i] = starts.get(i);
        }
    }

    /** {@code first} and {@code last} are the colours of the path's particles. */
    void style(Polyline path, float[] first, float[] last, float time) {
        int head = path.size() - 1;
        float[] floats = path.floats();
        float span = path instanceof ContinuousTrail trail && !trail.isEvenlySpaced()
                ? path.get(head, Polyline.ORDINAL) - path.get(0, Polyline.ORDINAL)
                : 0;
        float scale = path.scale();
        if (head >= 0
                && head < patterns.length
                && span == 0
                && Float.isFinite(first[0] + first[1] + first[2] + first[3])) {
            applyPattern(path, patternFor(head), first);
        } else if (span > 0 && patterns.length > 0 && style.colorInterpolation() == PathStyle.ColorBlend.LINEAR) {
            blendByOrdinal(path, span, first);
        } else {
            for (int point = 0; point <= head; point++) {
                int at = path.indexOf(point);
                float tailward = span == 0
                        ? tailward(point, head)
                        : (path.get(head, Polyline.ORDINAL) - floats[at + Polyline.ORDINAL]) / span;
                floats[at + Polyline.THICKNESS] = scale * thickness(tailward, time - floats[at + Polyline.SPAWN_TIME]);
                if (style.colorStart() == null) {
                    colorEvenly(floats, at, tailward, first, last);
                } else {
                    colorByDistance(
                            floats,
                            at,
                            (path.get(head, Polyline.DISTANCE) - floats[at + Polyline.DISTANCE]) / scale,
                            first,
                            last);
                }
            }
        }
        if (style.lifetimeFade() != null) {
            fade(path, style.lifetimeFade(), time);
        }
    }

    /** Drops the expired points, and returns how many. */
    int dropExpired(Polyline path, float time) {
        Float lifetime = style.lifetime();
        if (lifetime == null) {
            return 0;
        }
        int expired = 0;
        while (expired < path.size() && time >= path.get(expired, Polyline.SPAWN_TIME) + lifetime) {
            expired++;
        }
        path.dropFromTail(expired);
        return expired;
    }

    private static float tailward(int point, int head) {
        return head == 0 ? 1 : 1 - (float) point / head;
    }

    /** Two threads may both create a pattern, which is harmless. */
    private Pattern patternFor(int head) {
        Pattern pattern = patterns[head];
        if (pattern == null) {
            float[] floats = new float[Pattern.STRIDE * (head + 1)];
            float[] lit = new float[Pattern.STRIDE];
            float[] none = new float[4];
            float[] white = {1, 1, 1, 1};
            for (int point = 0, at = 0; point <= head; point++, at += Pattern.STRIDE) {
                colorEvenly(floats, at, tailward(point, head), none, none);
                colorEvenly(lit, 0, tailward(point, head), white, none);
                floats[at + Pattern.PARTICLE_COLOR_WEIGHT] = lit[Polyline.COLOR] - floats[at + Polyline.COLOR];
                floats[at + Polyline.THICKNESS] = thickness(tailward(point, head), 0);
            }
            pattern = new Pattern(floats);
            patterns[head] = pattern;
        }
        return pattern;
    }

    private static void applyPattern(Polyline path, Pattern pattern, float[] particleColor) {
        float[] floats = path.floats();
        float[] precomputed = pattern.floats;
        float red = particleColor[0];
        float green = particleColor[1];
        float blue = particleColor[2];
        float alpha = particleColor[3];
        float scale = path.scale();
        for (int from = 0, at = path.indexOf(0), stride = path.stride();
                from < precomputed.length;
                from += Pattern.STRIDE, at += stride) {
            float weight = precomputed[from + Pattern.PARTICLE_COLOR_WEIGHT];
            floats[at + Polyline.COLOR] = precomputed[from + Polyline.COLOR] + weight * red;
            floats[at + Polyline.COLOR + 1] = precomputed[from + Polyline.COLOR + 1] + weight * green;
            floats[at + Polyline.COLOR + 2] = precomputed[from + Polyline.COLOR + 2] + weight * blue;
            floats[at + Polyline.COLOR + 3] = precomputed[from + Polyline.COLOR + 3] + weight * alpha;
            floats[at + Polyline.THICKNESS] = scale * precomputed[from + Polyline.THICKNESS];
        }
    }

    /** Styles the usual trail whose ends lie between points. It keeps the two colours being blended out of the loop. */
    private void blendByOrdinal(Polyline path, float span, float[] particleColor) {
        float[] floats = path.floats();
        int stride = path.stride();
        int tail = path.indexOf(0);
        int at = path.indexOf(path.size() - 1);
        float head = floats[at + Polyline.ORDINAL];
        float perOrdinal = 1 / span;
        float width = path.scale() * style.startThickness();
        float widening = path.scale() * style.endThickness() - width;
        boolean quadratic = style.thicknessDistribution() == PathStyle.Taper.QUADRATIC;
        int blends = Math.max(palette.length - 1, 1);
        for (int entry = 0; entry < blends; entry++) {
            float[] from = entry(entry, particleColor, particleColor);
            float[] to = entry(entry + 1, particleColor, particleColor);
            float red = from[0];
            float green = from[1];
            float blue = from[2];
            float alpha = from[3];
            float limit = entry + 1 < blends ? 1 : Float.POSITIVE_INFINITY;
            for (; at >= tail; at -= stride) {
                float tailward = at == tail ? 1 : (head - floats[at + Polyline.ORDINAL]) * perOrdinal;
                float fraction = tailward * blends - entry;
                if (fraction > limit) {
                    break;
                }
                floats[at + Polyline.COLOR] = red + (to[0] - red) * fraction;
                floats[at + Polyline.COLOR + 1] = green + (to[1] - green) * fraction;
                floats[at + Polyline.COLOR + 2] = blue + (to[2] - blue) * fraction;
                floats[at + Polyline.COLOR + 3] = alpha + (to[3] - alpha) * fraction;
                floats[at + Polyline.THICKNESS] = width + widening * (quadratic ? tailward * tailward : tailward);
            }
        }
    }

    private static void fade(Polyline path, PathStyle.Fade fade, float time) {
        float[] floats = path.floats();
        float start = fade.start();
        float span = fade.end() - start;
        for (int at = path.indexOf(0), end = path.indexOf(path.size()), stride = path.stride();
                at < end;
                at += stride) {
            floats[at + Polyline.COLOR + 3] *=
                    span <= 0 ? 0 : 1 - FloatMath.saturate((time - floats[at + Polyline.SPAWN_TIME] - start) / span);
        }
    }

    private float thickness(float tailward, float age) {
        float taper = style.thicknessDistribution() == PathStyle.Taper.QUADRATIC ? tailward * tailward : tailward;
        float thickness = FloatMath.mix(style.startThickness(), style.endThickness(), taper);
        PathStyle.Spread spread = style.thicknessEvolution();
        if (spread == null) {
            return thickness;
        }
        float weight = switch (spread.distribution()) {
            case CONSTANT -> 1;
            case LINEAR -> tailward;
            case QUADRATIC -> tailward * tailward;
        };
        return FloatMath.max(thickness + weight * age * spread.speed(), 0);
    }

    private void colorEvenly(float[] floats, int at, float tailward, float[] first, float[] last) {
        if (style.colorInterpolation() == PathStyle.ColorBlend.CONSTANT) {
            color(floats, at, entry((int) (tailward * palette.length), first, last));
        } else {
            float position = tailward * (palette.length - 1);
            int entry = (int) position;
            blend(floats, at, entry(entry, first, last), entry(entry + 1, first, last), position - entry);
        }
    }

    /** Where Confetti's rule gives no colour, the point keeps the one it has. */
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
                        FloatMath.saturate((distance - before) / (distances[entry] - before)));
            }
        }
    }

    /** Returns a palette entry, or the last one if the index is past the end. */
    private float[] entry(int index, float[] first, float[] last) {
        int end = palette.length - 1;
        if (index >= end && endsWithParticleColor) {
            return last;
        }
        return (index == 0 || end == 0) && startsWithParticleColor ? first : palette[Math.min(index, end)];
    }

    private static void color(float[] floats, int at, float[] rgba) {
        System.arraycopy(rgba, 0, floats, at + Polyline.COLOR, 4);
    }

    private static void blend(float[] floats, int at, float[] from, float[] to, float fraction) {
        for (int component = 0; component < 4; component++) {
            floats[at + Polyline.COLOR + component] = FloatMath.mix(from[component], to[component], fraction);
        }
    }
}
