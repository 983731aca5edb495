/**
 * Merges two versions of a project by its structure. It works on the JSON that Mote would save, guided by the schema,
 * so that unknown keys, entry ids and disabled parts are merged like anything else. The result is always a project that
 * opens: a conflict keeps one value in its place, and both in the root's {@code editor} block.
 */
@NullMarked
package mote.interop.merge;

import org.jspecify.annotations.NullMarked;
