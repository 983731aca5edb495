/**
 * Imports the particle nodes of Godot 3's and Godot 4's text scenes, with the scenes that they instance and their
 * resources.
 */
@NullMarked
package mote.interop.importer.godot;

import org.jspecify.annotations.NullMarked;
