package mote.editor.panel.timeline;

import mote.app.EventSchedule;
import mote.editor.model.edit.SelectedItem;

/** The timeline row of the stop and the triggers that the preview gives to the effect. */
record EventRow(SelectedItem item, EventSchedule schedule) implements TimelineRow {
    @Override
    public String title() {
        return "Stop and triggers";
    }

    @Override
    public String note() {
        return "preview";
    }

    @Override
    public int depth() {
        return 0;
    }
}
