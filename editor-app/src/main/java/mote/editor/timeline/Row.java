package mote.editor.timeline;

import mote.editor.edit.Pick;

/** One line of the timeline. */
sealed interface Row permits Lane, Strip {
    /** What clicking it selects. */
    Pick pick();

    String title();

    /** A word or two after the title. */
    String note();

    int depth();
}
