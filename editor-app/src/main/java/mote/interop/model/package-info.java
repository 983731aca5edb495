/**
 * Reads artists' models. Assimp does so in a process of its own, because it is native code and a damaged file can crash
 * it, hang it or make it take all memory.
 */
@NullMarked
package mote.interop.model;

import org.jspecify.annotations.NullMarked;
