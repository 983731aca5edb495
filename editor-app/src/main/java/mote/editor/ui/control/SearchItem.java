package mote.editor.ui.control;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link SearchPopup}.
 *
 * @param note a word or two at the right, such as a shortcut
 * @param help a sentence underneath
 */
public record SearchItem(
        String label, String note, String help, @Nullable Supplier<Node> picture, boolean current, Runnable action) {

    public static SearchItem of(String label, Runnable action) {
        return new SearchItem(label, "", "", null, false, action);
    }

    public SearchItem noting(String words) {
        return new SearchItem(label, words, help, picture, current, action);
    }

    public SearchItem explained(String sentence) {
        return new SearchItem(label, note, sentence, picture, current, action);
    }

    public SearchItem pictured(Supplier<Node> thumbnail) {
        return new SearchItem(label, note, help, thumbnail, current, action);
    }

    /** Marks the item as the current choice. */
    public SearchItem currentIf(boolean inUse) {
        return new SearchItem(label, note, help, picture, inUse, action);
    }

    /**
     * Returns the items that contain every word of a query: first those whose label starts with it, then those that
     * have it in one piece, last those where only the help has it.
     */
    static List<SearchItem> matching(List<SearchItem> items, String query) {
        String wanted = query.strip().toLowerCase(Locale.ROOT);
        return items.stream()
                .filter(item -> holds(item.label + " " + item.note + " " + item.help, wanted))
                .sorted(Comparator.comparingInt(searchItem -> searchItem.rankFor(wanted)))
                .toList();
    }

    private int rankFor(String wanted) {
        int place = label.toLowerCase(Locale.ROOT).indexOf(wanted);
        return place >= 0 ? Math.min(place, 1) : holds(label, wanted) ? 2 : 3;
    }

    private static boolean holds(String text, String words) {
        return Arrays.stream(words.split("\\s+", -1)).allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }
}
