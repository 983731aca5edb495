/**
 * Ribbon generators: the path that a ribbon takes between its two particles. All but the straight one need a direction,
 * and so give NaN, which is not drawn, while the two particles coincide.
 */
@NullMarked
package mote.module.ribbon;

import org.jspecify.annotations.NullMarked;
