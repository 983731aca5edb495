package mote.editor.playback;

import java.util.function.UnaryOperator;

/**
 * Something that the document can be compared with.
 *
 * @param derive makes the compared project from the document's. It runs on the render thread after every change while
 *     this source is active, and must keep the ids of effects.
 */
public record ComparisonSource(String name, UnaryOperator<PlayableProject> derive) {}
