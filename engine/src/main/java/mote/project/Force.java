package mote.project;

import mote.schema.Inline;
import mote.spi.ForceField;

/** A force field, and how it is applied. */
public record Force(@Inline ForceField field) {}
