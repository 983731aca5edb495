package mote.editor.panel.graph;

import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;

/**
 * A place in an asset that can refer to another.
 *
 * @param place the list, the reference or the trigger, which may not be in the project yet
 * @param takes the key of the asset list that it draws on
 */
record Socket(AssetKey owner, JsonPath place, String label, String takes, Kind kind) {
    /** What is at its place. */
    enum Kind {
        /** An effect's launches. */
        LAUNCHES,
        TRIGGER,
        /** Any number of references. */
        LIST,
        /** One reference. */
        SINGLE
    }

    /** Those that start emitters are on a card's right, and those that are fed parts on its left. */
    boolean starts() {
        return kind == Kind.LAUNCHES || kind == Kind.TRIGGER;
    }
}
