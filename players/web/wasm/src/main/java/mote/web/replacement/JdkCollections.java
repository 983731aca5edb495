package mote.web.replacement;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collections and streams that TeaVM lacks, or gets wrong. */
public final class JdkCollections {
    private JdkCollections() {}

    /** TeaVM's divides by zero when an empty one is asked for a key. */
    @Replaces(Map.class)
    public static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }

    /** TeaVM's forgets what it has seen when it follows a {@code flatMap}. */
    @Replaces(Stream.class)
    public static <T> Stream<T> distinct(Stream<T> stream) {
        Set<T> seen = new HashSet<>();
        return stream.filter(seen::add);
    }

    @Replaces(Stream.class)
    public static <T> Stream<T> ofNullable(@Nullable T item) {
        return item == null ? Stream.empty() : Stream.of(item);
    }
}
