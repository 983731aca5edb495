/**
 * Work that is done once for equal inputs. Nothing tells a baked thing that its inputs have changed: it keeps a copy of
 * them, and is used again only when asked for with equal ones.
 */
@NullMarked
package mote.base.cache;

import org.jspecify.annotations.NullMarked;
