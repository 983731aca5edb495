/** The list of module types: Mote's own, and those of whatever plug-ins are installed. */
@NullMarked
package mote.module.catalog;

import org.jspecify.annotations.NullMarked;
