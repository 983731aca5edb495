/**
 * Caches work that is done once for equal inputs. There is no invalidation: a result is stored with its inputs, and is
 * reused only when it is requested with equal ones.
 */
@NullMarked
package mote.base.cache;

import org.jspecify.annotations.NullMarked;
