package mote.interop.importer.source;

import java.util.Locale;

/** How much an import takes. Each limit is far above real effects. */
public final class ImportLimits {
    /** Of one scene, prefab or other text. A Unity Particle System takes about 120 kB. */
    public static final int MAX_BYTES = 64 << 20;

    /** Of values in values, and of nodes in nodes. */
    public static final int MAX_DEPTH = 100;

    public static final int MAX_EMITTERS = 500;

    /** Of a scene or a prefab, with all that it instances. */
    public static final int MAX_OBJECTS = 100_000;

    /** Of one curve, gradient or list of bursts. */
    public static final int MAX_KEYS = 1000;

    /** Of the files and folders that are looked through for a texture or a material. */
    public static final int MAX_SEARCHED = 300_000;

    private ImportLimits() {}

    /** Refuses a count that is past its limit. The subject is a plural, such as "emitters". */
    public static void check(long count, int limit, String subject) {
        if (count > limit) {
            throw new InvalidSourceException(String.format(
                    Locale.ROOT, "it has more than %,d %s, which is the most that Mote imports", limit, subject));
        }
    }

    public static void checkDepth(int depth) {
        check(depth, MAX_DEPTH, "levels of nesting");
    }
}
