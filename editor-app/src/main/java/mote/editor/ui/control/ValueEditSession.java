package mote.editor.ui.control;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A change to a value that is shown while it is being made. */
public interface ValueEditSession<T> {
    /** Applies a function to the value from before the change began; with several selected values, to each of them. */
    void update(UnaryOperator<T> fromStart);

    void commit();

    void cancel();

    /** A change to a value that has no undo history. */
    static <T> ValueEditSession<T> of(Supplier<T> get, Consumer<T> set) {
        T start = get.get();
        return new ValueEditSession<>() {
            @Override
            public void update(UnaryOperator<T> fromStart) {
                set.accept(fromStart.apply(start));
            }

            @Override
            public void commit() {}

            @Override
            public void cancel() {
                set.accept(start);
            }
        };
    }

    /** Updates and commits. */
    default void apply(UnaryOperator<T> fromStart) {
        update(fromStart);
        commit();
    }

    /** The same change, made to one part of the value. */
    default <P> ValueEditSession<P> part(Function<T, P> read, BiFunction<T, P, T> write) {
        ValueEditSession<T> whole = this;
        return new ValueEditSession<>() {
            @Override
            public void update(UnaryOperator<P> fromStart) {
                whole.update(value -> write.apply(value, fromStart.apply(read.apply(value))));
            }

            @Override
            public void commit() {
                whole.commit();
            }

            @Override
            public void cancel() {
                whole.cancel();
            }
        };
    }
}
