package mote.project;

import mote.schema.Key;
import mote.spi.Property;

/** An image or a model outside the file. */
public record FileRef(
        @Key(Key.Rule.REQUIRED) @Property(help = "Relative to the effect's file, or to one of the folders above it.")
        String path) {}
