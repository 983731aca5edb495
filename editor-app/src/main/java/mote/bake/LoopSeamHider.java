package mote.bake;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Where a loop goes from its last frame to its first. */
final class LoopSeamHider {
    private LoopSeamHider() {}

    /** A loop may begin anywhere. If it changes more than usual at the seam, this is where it changes least. */
    static int bestStart(List<BakedFrames.Frame> loop) {
        int count = loop.size();
        long[] changes = IntStream.range(0, count)
                .mapToLong(i -> difference(
                        loop.get((i + count - 1) % count).image(), loop.get(i).image()))
                .toArray();
        return changes[0] <= Arrays.stream(changes).average().orElseThrow()
                ? 0
                : IntStream.range(0, count)
                        .boxed()
                        .min(Comparator.comparingLong(i -> changes[i]))
                        .orElseThrow();
    }

    private static long difference(EncodedFrame one, EncodedFrame other) {
        ByteBuffer these = one.pixels().bytes();
        ByteBuffer those = other.pixels().bytes();
        long sum = 0;
        for (int i = 0; i < these.limit(); i++) {
            sum += Math.abs((these.get(i) & 0xFF) - (those.get(i) & 0xFF));
        }
        return sum;
    }
}
