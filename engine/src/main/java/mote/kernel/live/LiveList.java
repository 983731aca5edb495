package mote.kernel.live;

import java.util.List;
import java.util.stream.IntStream;
import mote.spi.Attribute;
import mote.spi.Moment;
import mote.spi.Setup;
import org.jspecify.annotations.Nullable;

/** A list of values, each of which may be bound to parameters. */
public final class LiveList {
    private final List<LiveVector> entries;
    private final float[][] constants;

    /** Null if no entry is bound. */
    private final @Nullable ThreadLocal<float[][]> buffer;

    public LiveList(List<LiveVector> entries) {
        this.entries = entries;
        constants = entries.stream().map(LiveVector::defaults).toArray(float[][]::new);
        buffer = entries.stream().anyMatch(LiveVector::isBound) ? ThreadLocal.withInitial(constants::clone) : null;
    }

    /** The values must be the very list that the record holds. */
    public static <V> LiveList of(Setup setup, List<V> values, Attribute<V> attribute) {
        return new LiveList(IntStream.range(0, values.size())
                .mapToObj(index -> LiveVector.of(setup, values, Integer.toString(index), values.get(index), attribute))
                .toList());
    }

    /** Returns each entry's components, which must not be changed, and are valid until this thread's next call. */
    public float[][] get(Moment moment) {
        if (buffer == null) {
            return constants;
        }
        float[][] values = buffer.get();
        for (int i = 0; i < values.length; i++) {
            values[i] = entries.get(i).get(moment);
        }
        return values;
    }
}
