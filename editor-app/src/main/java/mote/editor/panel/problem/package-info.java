/** What is wrong with the open project, in a designer's words, with a way to each place. */
@NullMarked
package mote.editor.panel.problem;

import org.jspecify.annotations.NullMarked;
