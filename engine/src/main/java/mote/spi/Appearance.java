package mote.spi;

/**
 * Particles whose colour and size a visual behaviour may write.
 *
 * <p>A behaviour writes {@link #color} or {@link #scale} from the initial ones, and need not know the dialect: on a
 * {@code confetti} emitter they are the values at spawn, so behaviours overwrite each other; on a {@code mote} emitter
 * they are what the behaviours before it left, so they multiply.
 */
public interface Appearance extends Bodies {
    /** Returns the lifetimes, in seconds. */
    float[] lifetime();

    float[] phase();

    /**
     * Returns the time in seconds that an oscillation follows: the system's clock or the particle's age, according to
     * the dialect.
     */
    float[] clock();

    /** May be the same column as {@link #color}, so read an entry before writing it. */
    Column initialColor();

    /** May be the same column as {@link #scale}. */
    Column initialScale();

    Column color();

    Column scale();
}
