package mote.editor.playback;

/** Which of the document and its {@link ComparisonSource} are drawn. */
public enum ComparisonMode {
    DOCUMENT,
    COMPARED,
    /** Side by side, the document on the left. */
    BOTH;

    public int viewCount() {
        return this == BOTH ? 2 : 1;
    }
}
