/** A small game with a 2D and a 3D scene. It runs in the folder that has its exports. */
@NullMarked
package mote.gdx.example;

import org.jspecify.annotations.NullMarked;
