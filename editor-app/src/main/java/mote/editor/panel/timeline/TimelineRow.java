package mote.editor.panel.timeline;

import mote.editor.model.edit.SelectedItem;

/** One row of the timeline. */
sealed interface TimelineRow permits EmitterRow, KeyframeRow, EventRow, StageRow {
    /** What clicking it selects. */
    SelectedItem item();

    String title();

    /** A word or two after the title. */
    String note();

    int depth();
}
