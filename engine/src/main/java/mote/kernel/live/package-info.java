/**
 * Live values: properties that a kernel reads anew in each call, so that a parameter can change them without anything
 * being compiled or allocated. One that is not bound is a constant.
 *
 * <p>A module makes a live value while it compiles, naming the record that holds the property and its key. That claims
 * the property: the record then keeps the parameters' defaults, so nothing else may read it for a result. A claim must
 * not depend on the value of a number, since that can be bound too.
 */
@NullMarked
package mote.kernel.live;

import org.jspecify.annotations.NullMarked;
