package mote.interop.merge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.kernel.schema.ValueType;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Parameter;
import org.jspecify.annotations.Nullable;

/** Finds which entries of three versions of a list are the same entry, though most have no id. */
final class ListAlignment {
    /** The keys that say most about which entry an object is, once it has been edited. */
    private static final List<String> TELLING_KEYS =
            List.of("emitterDescriptorId", "effectId", "name", "property", "time");

    /** One entry in each version that has it. Rows are told apart by identity, as two entries may be equal. */
    static final class Row {
        @Nullable
        Json base;

        @Nullable
        Json ours;

        @Nullable
        Json theirs;
    }

    private final ValueType element;
    private final List<Row> baseRows = new ArrayList<>();
    private final List<Row> ourRows;
    private final List<Row> theirRows;

    ListAlignment(ValueType element, List<Json> base, List<Json> ours, List<Json> theirs) {
        this.element = element;
        for (Json entry : base) {
            baseRows.add(new Row());
            baseRows.getLast().base = entry;
        }
        ourRows = rowsOf(ours, match(base, ours), (row, entry) -> row.ours = entry, _ -> null);
        Map<Object, Deque<Row>> added = new HashMap<>();
        for (Row row : ourRows) {
            if (row.base == null && row.ours != null) {
                added.computeIfAbsent(uniqueKey(row.ours), _ -> new ArrayDeque<>())
                        .add(row);
            }
        }
        theirRows = rowsOf(
                theirs,
                match(base, theirs),
                (row, entry) -> row.theirs = entry,
                entry -> poll(added, uniqueKey(entry)));
    }

    static boolean holdsAssets(ValueType element) {
        return element instanceof ValueType.Struct struct && struct.type() == Asset.class;
    }

    /** Returns the rows that either side has: in their order if only they have changed it, and otherwise in ours. */
    List<Row> rows() {
        return shared(ourRows).equals(shared(baseRows)) && !shared(theirRows).equals(shared(baseRows))
                ? inTheirOrder()
                : interleaved(ourRows, theirRows);
    }

    List<Row> inTheirOrder() {
        return interleaved(theirRows, ourRows);
    }

    boolean ordersConflict() {
        return Stream.of(baseRows, ourRows, theirRows)
                        .map(ListAlignment::shared)
                        .distinct()
                        .count()
                == 3;
    }

    private static List<Row> shared(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.base != null && row.ours != null && row.theirs != null)
                .toList();
    }

    /** Puts each row that only the second list has before the shared row that follows it there. */
    private static List<Row> interleaved(List<Row> first, List<Row> second) {
        Set<Row> inFirst = new HashSet<>(first);
        Map<Row, List<Row>> before = new HashMap<>();
        List<Row> pending = new ArrayList<>();
        for (Row row : second) {
            if (inFirst.contains(row)) {
                before.put(row, pending);
                pending = new ArrayList<>();
            } else {
                pending.add(row);
            }
        }
        List<Row> rows = new ArrayList<>();
        for (Row row : first) {
            rows.addAll(before.getOrDefault(row, List.of()));
            rows.add(row);
        }
        rows.addAll(pending);
        return rows;
    }

    private List<Row> rowsOf(
            List<Json> side, int[] inBase, BiConsumer<Row, Json> fill, Function<Json, @Nullable Row> addedByBoth) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < side.size(); i++) {
            Row row = inBase[i] >= 0
                    ? baseRows.get(inBase[i])
                    : Objects.requireNonNullElseGet(addedByBoth.apply(side.get(i)), Row::new);
            fill.accept(row, side.get(i));
            rows.add(row);
        }
        return rows;
    }

    /** Returns what makes two added entries one: a name or a time that only one may have, or else all of them. */
    private Object uniqueKey(Json entry) {
        Json.Members object = Json.Members.of(entry);
        boolean isNamed = element.equals(new ValueType.Family(Parameter.class, null))
                || element.equals(ValueType.Struct.of(Effect.Group.class));
        Json key = isNamed ? object.get("name") : object.get("name") == null ? object.get("time") : null;
        return Objects.requireNonNullElse(key, entry);
    }

    /** Returns the index in the base of each of a side's entries, or −1. The surest signs are tried first. */
    private int[] match(List<Json> base, List<Json> side) {
        int[] inBase = new int[side.size()];
        Arrays.fill(inBase, -1);
        Set<Integer> taken = new HashSet<>();
        BiConsumer<IntFunction<Optional<?>>, IntFunction<Optional<?>>> pairBy = (baseKey, sideKey) -> {
            Map<Object, Deque<Integer>> free = new HashMap<>();
            for (int i = 0; i < base.size(); i++) {
                Object key = taken.contains(i) ? null : baseKey.apply(i).orElse(null);
                if (key != null) {
                    free.computeIfAbsent(key, _ -> new ArrayDeque<>()).add(i);
                }
            }
            for (int i = 0; i < side.size(); i++) {
                Integer found =
                        inBase[i] >= 0 ? null : poll(free, sideKey.apply(i).orElse(null));
                if (found != null) {
                    inBase[i] = found;
                    taken.add(found);
                }
            }
        };
        Consumer<BiFunction<Json, Integer, Optional<?>>> pairBySame =
                key -> pairBy.accept(i -> key.apply(base.get(i), i), i -> key.apply(side.get(i), i));

        pairBySame.accept((entry, _) -> JsonTypes.entryId(entry));
        if (holdsAssets(element)) {
            return inBase;
        }
        pairBySame.accept((entry, index) -> Optional.of(List.of(entry, index)));
        pairBySame.accept((entry, _) -> Optional.ofNullable(JsonTypes.unwrapped(entry)));
        pairBySame.accept((entry, _) -> TELLING_KEYS.stream()
                .flatMap(key -> Stream.ofNullable(Json.Members.of(entry).get(key)))
                .findFirst());
        // What is left is an edit of the entry in its place, unless it is all about which asset it refers to.
        if (!(element instanceof ValueType.Reference
                || element.equals(ValueType.Struct.of(EmitterLaunch.class))
                || element.equals(ValueType.Struct.of(Effect.Nested.class)))) {
            int[] afterInBase = predecessors(base.size(), i -> taken.contains(i) ? i : -1);
            int[] afterInSide = predecessors(side.size(), i -> inBase[i]);
            pairBy.accept(i -> Optional.of(afterInBase[i]), i -> Optional.of(afterInSide[i]));
        }
        return inBase;
    }

    /** Returns for each entry the base index of the nearest matched one before it, or −1. */
    private static int[] predecessors(int size, IntUnaryOperator inBase) {
        int[] before = new int[size];
        for (int i = 0, last = -1; i < size; i++) {
            before[i] = last;
            last = inBase.applyAsInt(i) >= 0 ? inBase.applyAsInt(i) : last;
        }
        return before;
    }

    private static <T> @Nullable T poll(Map<Object, Deque<T>> queues, @Nullable Object key) {
        Deque<T> queue = queues.get(key);
        return queue == null ? null : queue.poll();
    }
}
