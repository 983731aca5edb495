package mote.editor.playback;

import java.util.function.UnaryOperator;

/**
 * Something that the document can be compared with.
 *
 * @param derive is given the document's version on the render thread, whenever that has changed while the rival is on
 *     show. Its result must keep the ids of effects.
 */
public record ComparisonSource(String name, UnaryOperator<PlayableProject> derive) {}
