/**
 * The one description of what an effect may hold, derived from the model's records and their annotations. Reading,
 * writing, validation, the inspector and the reference all walk it, and so know no module by name.
 *
 * <p>A {@link mote.kernel.schema.Node} is a value together with its path and its type. It lets code inspect or change a
 * project without knowing its classes.
 */
@NullMarked
package mote.kernel.schema;

import org.jspecify.annotations.NullMarked;
