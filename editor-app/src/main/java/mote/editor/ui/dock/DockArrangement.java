package mote.editor.ui.dock;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import mote.editor.model.settings.EditorSettings;
import org.jspecify.annotations.Nullable;

/** Where every panel is: in the main window, or in a floating one. */
record DockArrangement(DockTree main, List<Floating> floating) {
    private static final String KEY = "dock.layout";

    /** @param bounds on the screen; moving the window changes them */
    record Floating(DockTree tree, ObjectProperty<Rectangle2D> bounds) {}

    /** Returns the saved one if it has just these panels, and otherwise the default. */
    static DockArrangement load(EditorSettings settings, Map<String, DockPosition> defaults, Dimension2D window) {
        return read(settings.text(KEY, ""))
                .filter(saved -> saved.trees()
                        .flatMap(DockTree::allTitles)
                        .sorted()
                        .toList()
                        .equals(defaults.keySet().stream().sorted().toList()))
                .filter(saved -> saved.trees()
                                .flatMap(DockTree::parts)
                                .filter(DockTree.Center.class::isInstance)
                                .count()
                        == 1)
                .orElseGet(() -> fromFormat1(settings, defaults, window));
    }

    static DockArrangement standard(Map<String, DockPosition> positions, Dimension2D window) {
        return new DockArrangement(DockPosition.layoutOf(positions, window, (_, size) -> size), List.of());
    }

    void save(EditorSettings settings) {
        settings.put(
                KEY,
                main.write()
                        + floating.stream()
                                .map(window -> {
                                    Rectangle2D at = window.bounds().get();
                                    return String.format(
                                            Locale.ROOT,
                                            " window %.0f %.0f %.0f %.0f %s",
                                            at.getMinX(),
                                            at.getMinY(),
                                            at.getWidth(),
                                            at.getHeight(),
                                            window.tree().write());
                                })
                                .collect(Collectors.joining()));
    }

    Stream<DockTree> trees() {
        return Stream.concat(Stream.of(main), floating.stream().map(Floating::tree));
    }

    /** Moves a panel into a window of its own. */
    DockArrangement withFloating(String title, Rectangle2D bounds) {
        DockArrangement rest = map(tree -> tree.without(title));
        Floating window = new Floating(new DockTree.Tabs(List.of(title)), new SimpleObjectProperty<>(bounds));
        return new DockArrangement(
                rest.main,
                Stream.concat(rest.floating.stream(), Stream.of(window)).toList());
    }

    /**
     * Moves a panel to an edge of the viewport or of some tabs, or for no edge among those tabs.
     *
     * @param size in pixels
     */
    DockArrangement withDocked(String title, DockTree target, @Nullable Side edge, double size) {
        DockTree remaining = target.without(title);
        if (remaining == null) {
            return this;
        }
        DockTree docked = edge == null
                ? new DockTree.Tabs(
                        Stream.concat(remaining.allTitles(), Stream.of(title)).toList())
                : DockTree.join(remaining, edge, new DockTree.Tabs(List.of(title)), size);
        return map(tree -> tree.map(part -> part.equals(target) ? docked : part.without(title)));
    }

    private DockArrangement map(Function<DockTree, @Nullable DockTree> change) {
        return new DockArrangement(
                Objects.requireNonNull(change.apply(main)),
                floating.stream()
                        .flatMap(window -> Stream.ofNullable(change.apply(window.tree()))
                                .map(tree -> new Floating(tree, window.bounds())))
                        .toList());
    }

    private static Optional<DockArrangement> read(String text) {
        Iterator<String> words = List.of(text.split(" ", -1)).iterator();
        try {
            DockTree main = DockTree.read(words);
            List<Floating> floating = new ArrayList<>();
            while (words.hasNext() && words.next().equals("window")) {
                int[] numbers = IntStream.range(0, 4)
                        .map(_ -> Integer.parseInt(words.next()))
                        .toArray();
                floating.add(new Floating(
                        DockTree.read(words),
                        new SimpleObjectProperty<>(new Rectangle2D(numbers[0], numbers[1], numbers[2], numbers[3]))));
            }
            return Optional.of(new DockArrangement(main, floating));
        } catch (IllegalArgumentException | NoSuchElementException _) {
            return Optional.empty();
        }
    }

    /** Settings of format 1 have a position for each panel that was moved, and a size for each divider. */
    private static DockArrangement fromFormat1(
            EditorSettings settings, Map<String, DockPosition> defaults, Dimension2D window) {
        Map<String, DockPosition> positions = new LinkedHashMap<>(defaults);
        positions.replaceAll((title, standard) -> Arrays.stream(DockPosition.values())
                .filter(each -> each.name().equals(settings.text("panel." + title + ".place", "")))
                .findFirst()
                .orElse(standard));
        return new DockArrangement(
                DockPosition.layoutOf(positions, window, (name, size) -> settings.number("dock." + name, size)),
                List.of());
    }
}
