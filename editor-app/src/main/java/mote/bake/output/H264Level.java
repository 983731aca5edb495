package mote.bake.output;

import java.util.List;
import java.util.Optional;

/**
 * What a decoder must be able to do to play a stream, from table A-1 of H.264. A hardware decoder may refuse or garble
 * a stream that needs more than it says.
 *
 * @param code ten times the level
 * @param kilobits a second
 */
record H264Level(int code, int blocksPerSecond, int blocksPerFrame, int kilobits) {
    /** The side of a macroblock, in pixels. */
    static final int BLOCK = 16;

    /** Lower ones limit motion vectors and buffers further, and every decoder has the first of these. */
    private static final List<H264Level> ALL = List.of(
            new H264Level(30, 40_500, 1_620, 10_000),
            new H264Level(31, 108_000, 3_600, 14_000),
            new H264Level(32, 216_000, 5_120, 20_000),
            new H264Level(40, 245_760, 8_192, 20_000),
            new H264Level(41, 245_760, 8_192, 50_000),
            new H264Level(42, 522_240, 8_704, 50_000),
            new H264Level(50, 589_824, 22_080, 135_000),
            new H264Level(51, 983_040, 36_864, 240_000),
            new H264Level(52, 2_073_600, 36_864, 240_000),
            new H264Level(60, 4_177_920, 139_264, 240_000),
            new H264Level(61, 8_355_840, 139_264, 480_000),
            new H264Level(62, 16_711_680, 139_264, 800_000));

    /** The lowest that holds such a stream. The rate is in frames a second. */
    static Optional<H264Level> of(int width, int height, double rate, double bitsPerSecond) {
        long across = Math.ceilDiv(width, BLOCK);
        long down = Math.ceilDiv(height, BLOCK);
        long longer = Math.max(across, down);
        return ALL.stream()
                .filter(level -> across * down <= level.blocksPerFrame
                        && longer * longer <= 8L * level.blocksPerFrame
                        && (double) (across * down) * rate <= level.blocksPerSecond
                        && bitsPerSecond <= 1000.0 * level.kilobits)
                .findFirst();
    }
}
