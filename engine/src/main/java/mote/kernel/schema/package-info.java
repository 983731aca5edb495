/**
 * The one description of what an effect may hold, read off the model's records and their annotations. Reading, writing,
 * validation, the inspector and the reference all walk it, and so know no module by name.
 *
 * <p>A {@link mote.kernel.schema.Node} is a value together with its place and its description, and is how code looks
 * into a project, or changes one, without knowing its types.
 */
@NullMarked
package mote.kernel.schema;

import org.jspecify.annotations.NullMarked;
