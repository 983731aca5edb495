/** From a scene in exposed linear light to the screen's bytes: bloom, flare and tone mapping. */
@NullMarked
package mote.gl.postprocess;

import org.jspecify.annotations.NullMarked;
