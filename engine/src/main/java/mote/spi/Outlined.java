package mote.spi;

/**
 * A module that shows itself in the editor's viewport. Spawn shapes, position generators, force fields and motions may
 * implement it. Games never call it.
 */
public interface Outlined {
    /** Draws the module's current values. It is called again after every change, so it should be quick. */
    void outline(Outline outline);
}
