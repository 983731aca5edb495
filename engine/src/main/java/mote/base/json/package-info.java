/**
 * JSON as plain immutable values. Numbers keep their digits, so that a 64-bit seed never passes through a double.
 * Values hold no line numbers: the few that a diagnostic needs are found afterwards, by
 * {@link mote.base.json.JsonPath}.
 */
@NullMarked
package mote.base.json;

import org.jspecify.annotations.NullMarked;
