/**
 * What every importer builds a project with. Values arrive here in Mote's units and axes, and are given the plainest
 * module that holds them: a constant before a range, and a range before a curve.
 */
@NullMarked
package mote.interop.importer.build;

import org.jspecify.annotations.NullMarked;
