package mote.benchmark;

/** Stands for the rest of a game's frame, which leaves nothing of the engine's in the processor's caches. */
final class OtherWork {
    private static final int INTS_PER_CACHE_LINE = 16;

    /** 64 MB, which is more than the caches hold. */
    private static final int[] MEMORY = new int[16 << 20];

    private OtherWork() {}

    static void emptyCaches() {
        for (int i = 0; i < MEMORY.length; i += INTS_PER_CACHE_LINE) {
            MEMORY[i]++;
        }
    }
}
