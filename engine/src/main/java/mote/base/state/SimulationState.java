package mote.base.state;

/**
 * Marks a class whose fields change during a simulation, or lead to objects that do. A snapshot saves and restores
 * those fields, except {@code transient} ones. An object without the mark is taken never to change.
 */
public interface SimulationState {}
