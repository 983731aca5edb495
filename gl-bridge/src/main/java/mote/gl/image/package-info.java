/** Image files, read by stb. Nothing here needs an OpenGL context. */
@NullMarked
package mote.gl.image;

import org.jspecify.annotations.NullMarked;
