package mote.editor.ui.dock;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Side;
import org.jspecify.annotations.Nullable;

/** How a window's room is divided between the viewport and groups of panels. A closed panel keeps its place. */
sealed interface DockTree {
    /** The viewport. There is one, in the main window. */
    record Center() implements DockTree {}

    /** Panels that share a place as tabs, by their titles. */
    record Tabs(List<String> titles) implements DockTree {
        public Tabs {
            titles = List.copyOf(titles);
        }
    }

    /** Two trees with a divider between them. The size is the side's, in pixels; a drag of the divider changes it. */
    record Split(DockTree main, Side edge, DockTree side, DoubleProperty size) implements DockTree {}

    /** Puts a tree at an edge of another. If one is null, the result is the other. */
    static @Nullable DockTree join(@Nullable DockTree main, Side edge, @Nullable DockTree side, double size) {
        return main == null ? side : side == null ? main : new Split(main, edge, side, new SimpleDoubleProperty(size));
    }

    /**
     * Reads what {@link #write} wrote.
     *
     * @throws IllegalArgumentException if the words are anything else
     * @throws java.util.NoSuchElementException if they end too soon
     */
    static DockTree read(Iterator<String> words) {
        return switch (words.next()) {
            case "viewport" -> new Center();
            case "tabs" -> new Tabs(List.of(words.next().split(",", -1)));
            case "split" -> {
                Side edge = Side.valueOf(words.next());
                DoubleProperty size = new SimpleDoubleProperty(Integer.parseInt(words.next()));
                yield new Split(read(words), edge, read(words), size);
            }
            default -> throw new IllegalArgumentException("not a dock layout");
        };
    }

    /** Returns it as words with spaces between. */
    default String write() {
        return switch (this) {
            case Center _ -> "viewport";
            case Tabs tabs -> "tabs " + String.join(",", tabs.titles());
            case Split split ->
                String.join(
                        " ",
                        "split",
                        split.edge().name(),
                        Long.toString(Math.round(split.size().get())),
                        split.main().write(),
                        split.side().write());
        };
    }

    /** Returns this and all beneath it, parents first. */
    default Stream<DockTree> parts() {
        return this instanceof Split split
                ? Stream.of(Stream.of(this), split.main().parts(), split.side().parts())
                        .flatMap(parts -> parts)
                : Stream.of(this);
    }

    default Stream<String> allTitles() {
        return parts().flatMap(part -> part instanceof Tabs tabs ? tabs.titles().stream() : Stream.empty());
    }

    /** Replaces each part that is not a split, or removes it for null. Returns null if nothing is left. */
    default @Nullable DockTree map(Function<DockTree, @Nullable DockTree> change) {
        return this instanceof Split split
                ? join(
                        split.main().map(change),
                        split.edge(),
                        split.side().map(change),
                        split.size().get())
                : change.apply(this);
    }

    default @Nullable DockTree without(String title) {
        return map(part -> {
            if (!(part instanceof Tabs tabs)) {
                return part;
            }
            List<String> others =
                    tabs.titles().stream().filter(each -> !each.equals(title)).toList();
            return others.isEmpty() ? null : new Tabs(others);
        });
    }
}
