package mote.module.visual;

/**
 * A behaviour that writes a colour of its own, with no regard to the particle's. A {@code mote} emitter multiplies by
 * that colour instead.
 */
public interface ColorReplacingBehavior {}
