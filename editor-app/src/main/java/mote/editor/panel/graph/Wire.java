package mote.editor.panel.graph;

import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;

/**
 * One reference between two assets.
 *
 * @param recursive whether the emitter that it starts can lead back to the one that starts it
 * @param idle whether it is a trigger that lies too deep ever to fire
 * @param depthLimit the depth limit of the triggering emitter
 */
record Wire(Socket socket, AssetKey target, JsonPath reference, boolean recursive, boolean idle, int depthLimit) {
    /** The text on the wire; empty if there is none. */
    String note() {
        return idle ? "Too deep to fire" : recursive ? "Recursion, depth " + Integer.toUnsignedString(depthLimit) : "";
    }
}
