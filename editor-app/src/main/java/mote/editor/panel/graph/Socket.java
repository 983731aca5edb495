package mote.editor.panel.graph;

import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;

/**
 * A property of an asset that can refer to another asset.
 *
 * @param path the path of the list, the reference or the trigger, which may not be in the project yet
 * @param acceptedList the key of the asset list that it accepts
 */
record Socket(AssetKey owner, JsonPath path, String label, String acceptedList, Kind kind) {
    /** What kind of property it is. */
    enum Kind {
        /** An effect's launches. */
        LAUNCHES,
        TRIGGER,
        /** Any number of references. */
        LIST,
        /** One reference. */
        SINGLE
    }

    /** Whether it starts emitters. Those sockets are on a node's right, and those that take parts on its left. */
    boolean startsEmitters() {
        return kind == Kind.LAUNCHES || kind == Kind.TRIGGER;
    }
}
