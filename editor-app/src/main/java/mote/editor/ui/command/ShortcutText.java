package mote.editor.ui.command;

import javafx.scene.input.KeyCombination;

/** Formats keyboard shortcuts for display. */
final class ShortcutText {
    private ShortcutText() {}

    /** JavaFX draws a few keys as symbols that many fonts lack. */
    static String format(KeyCombination combination) {
        return combination.getDisplayText().replace("\u2326", "Delete").replace("\u2423", "Space");
    }
}
