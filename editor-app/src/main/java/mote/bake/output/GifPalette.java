package mote.bake.output;

import java.nio.IntBuffer;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.model.asset.RgbaImage;

/**
 * Up to 256 colours, 0xRRGGBB, chosen for some frames by splitting the set of their colours where it varies most. The
 * commonest colour, which is the background, is kept exactly.
 */
final class GifPalette {
    private static final int SIZE = 256;
    private static final int MAX_SAMPLES = 1 << 19;
    /**
     * Bayer's matrix. Unlike diffused error it stays in place from frame to frame, so that still parts do not crawl.
     */
    private static final int[] PATTERN = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    private final int[] colors;
    /** For each colour met so far, one more than the index of the nearest; otherwise 0. */
    private final short[] nearest = new short[1 << 24];

    private GifPalette(int[] colors) {
        this.colors = colors;
    }

    static GifPalette of(List<RgbaImage> frames) {
        Map<Integer, Integer> counts = count(frames);
        int background = Collections.max(counts.keySet(), Comparator.comparing(counts::get));
        counts.remove(background);
        PriorityQueue<Cluster> clusters = new PriorityQueue<>(Comparator.comparingDouble(cluster -> -cluster.error()));
        if (!counts.isEmpty()) {
            // The square root gives a few bright sparks a say against a wide, dim glow.
            clusters.add(Cluster.of(counts.entrySet().stream()
                    .map(entry -> new WeightedColor(entry.getKey(), Math.sqrt(entry.getValue())))
                    .toList()));
        }
        while (!clusters.isEmpty()
                && clusters.size() < SIZE - 1
                && clusters.element().members().size() > 1) {
            clusters.addAll(clusters.remove().halves());
        }
        return new GifPalette(IntStream.concat(
                        IntStream.of(background),
                        clusters.stream().mapToInt(Cluster::color).sorted())
                .toArray());
    }

    int[] colors() {
        return colors;
    }

    /**
     * Dithers each pixel between its nearest palette colour and the nearest on the opposite side, weighted by
     * closeness.
     */
    byte[] indices(RgbaImage frame) {
        byte[] indices = new byte[frame.width() * frame.height()];
        IntBuffer pixels = frame.bytes().asIntBuffer();
        for (int y = 0, at = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++, at++) {
                int wanted = pixels.get(at) >>> 8;
                int near = nearest(wanted);
                int far = nearest(beyond(wanted, colors[near]));
                int gap = distance(colors[near], colors[far]);
                int towards = gap + distance(wanted, colors[near]) - distance(wanted, colors[far]);
                indices[at] = (byte) (16 * towards > (2 * PATTERN[y % 4 * 4 + x % 4] + 1) * gap ? far : near);
            }
        }
        return indices;
    }

    private int nearest(int color) {
        if (nearest[color] == 0) {
            int best = 0;
            int min = Integer.MAX_VALUE;
            for (int i = 0; i < colors.length; i++) {
                int distance = distance(color, colors[i]);
                if (distance < min) {
                    min = distance;
                    best = i;
                }
            }
            nearest[color] = (short) (best + 1);
        }
        return nearest[color] - 1;
    }

    /** A colour beyond the first, on the side away from the second. */
    private static int beyond(int color, int from) {
        int past = 0;
        for (int channel = 0; channel < 3; channel++) {
            past = (past << 8) | Math.clamp(3L * level(color, channel) - 2L * level(from, channel), 0, 255);
        }
        return past;
    }

    /** Squared. */
    private static int distance(int one, int other) {
        int sum = 0;
        for (int channel = 0; channel < 3; channel++) {
            int step = level(one, channel) - level(other, channel);
            sum += step * step;
        }
        return sum;
    }

    private static int level(int color, int channel) {
        return (color >> (16 - 8 * channel)) & 0xFF;
    }

    private static Map<Integer, Integer> count(List<RgbaImage> frames) {
        int area = frames.getFirst().width() * frames.getFirst().height();
        int stride = (int) ((long) area * frames.size() / MAX_SAMPLES) | 1;
        Map<Integer, Integer> counts = new TreeMap<>();
        int at = 0;
        for (RgbaImage frame : frames) {
            IntBuffer pixels = frame.bytes().asIntBuffer();
            for (; at < area; at += stride) {
                counts.merge(pixels.get(at) >>> 8, 1, Integer::sum);
            }
            at -= area;
        }
        return counts;
    }

    private record WeightedColor(int color, double weight) {}

    /**
     * Colours that are to share one entry.
     *
     * @param color their mean
     * @param widest the channel in which they vary most
     * @param middle their mean in that channel, unrounded
     * @param error how much they vary in it, by weight
     */
    private record Cluster(List<WeightedColor> members, int color, int widest, double middle, double error) {
        static Cluster of(List<WeightedColor> members) {
            double weight = members.stream().mapToDouble(WeightedColor::weight).sum();
            int color = 0;
            Cluster worst = new Cluster(members, 0, 0, 0, -1);
            for (int channel = 0; channel < 3; channel++) {
                double sum = 0;
                double squares = 0;
                for (WeightedColor member : members) {
                    int level = level(member.color(), channel);
                    sum += member.weight() * level;
                    squares += member.weight() * level * level;
                }
                color = (color << 8) | (int) Math.round(sum / weight);
                if (squares - sum * sum / weight > worst.error) {
                    worst = new Cluster(members, 0, channel, sum / weight, squares - sum * sum / weight);
                }
            }
            return new Cluster(members, color, worst.widest, worst.middle, worst.error);
        }

        List<Cluster> halves() {
            return members.stream()
                    .collect(Collectors.partitioningBy(member -> level(member.color(), widest) > middle))
                    .values()
                    .stream()
                    .map(Cluster::of)
                    .toList();
        }
    }
}
