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
        String label, String note, String help, @Nullable Supplier<Node> icon, boolean current, Runnable action) {

    public static SearchItem of(String label, Runnable action) {
        return new SearchItem(label, "", "", null, false, action);
    }

    public SearchItem withNote(String words) {
        return new SearchItem(label, words, help, icon, current, action);
    }

    public SearchItem withHelp(String sentence) {
        return new SearchItem(label, note, sentence, icon, current, action);
    }

    public SearchItem withIcon(Supplier<Node> thumbnail) {
        return new SearchItem(label, note, help, thumbnail, current, action);
    }

    public SearchItem withAction(Runnable other) {
        return new SearchItem(label, note, help, icon, current, other);
    }

    /** Marks the item as the current choice. */
    public SearchItem currentIf(boolean inUse) {
        return new SearchItem(label, note, help, icon, inUse, action);
    }

    /**
     * Returns the items that contain every word of a query: first one that it names, then those whose label starts with
     * it, then those that have it in one piece, last those where only the help has it.
     */
    public static List<SearchItem> matching(List<SearchItem> items, String query) {
        String wanted = query.strip().toLowerCase(Locale.ROOT);
        return items.stream()
                .filter(item -> containsAll(item.label + " " + item.note + " " + item.help, wanted))
                .sorted(Comparator.comparingInt(searchItem -> searchItem.rankFor(wanted)))
                .toList();
    }

    private int rankFor(String wanted) {
        String text = label.toLowerCase(Locale.ROOT);
        // In the palette a label starts with its menu.
        String title = text.substring(text.indexOf(": ") < 0 ? 0 : text.indexOf(": ") + 2);
        if (title.equals(wanted)) {
            return 0;
        }
        return text.startsWith(wanted) || title.startsWith(wanted)
                ? 1
                : text.contains(wanted) ? 2 : containsAll(label, wanted) ? 3 : 4;
    }

    private static boolean containsAll(String text, String words) {
        return Arrays.stream(words.split("\\s+", -1)).allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }
}
