import type { PlayingEffect } from './playing-effect.js';

/** A position in metres, or a direction. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A colour in linear light. */
export interface Rgb {
  r: number;
  g: number;
  b: number;
}

/** The light that a game's scene gives to lit particles. Each colour is what a white surface would show. */
export interface SceneLight {
  /** The direction towards the sun, of any length. */
  readonly toSun: Vec3;
  readonly sun: Rgb;
  /** The ambient light on a surface that faces up, and on one that faces down. */
  readonly sky: Rgb;
  readonly ground: Rgb;
}

/** An axis-aligned bounding box in world space, in metres. A side may be infinitely far away. */
export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** An effect has reached a marker: a named time at which to play a sound or shake the camera, for example. */
export interface MarkerEvent {
  readonly effect: PlayingEffect;
  readonly name: string;
  /** The path of its WAV file, relative to the effect's own, if it has one. Playing that is up to the game. */
  readonly sound: string | undefined;
  /** In world space. */
  readonly position: Vec3;
}

/** A particle's death, or its collision with a collider. */
export interface ParticleEvent {
  readonly effect: PlayingEffect;
  /** The emitter's name or, if it has none, its id. */
  readonly emitter: string;
  /** In world space. */
  readonly position: Vec3;
  /** After any bounce, in metres per second. */
  readonly velocity: Vec3;
}

/**
 * The game's collision geometry, which particles hit wherever an effect has a collider of the type `Scenery`. It finds
 * where a moving sphere first hits something. It must not keep the vectors, or use the system.
 *
 * @param move the displacement in this step
 * @param normal receives the surface's unit normal at the hit
 * @returns the fraction of the move at which it hits, or any value above 1 if it hits nothing
 */
export type Colliders = (from: Readonly<Vec3>, move: Readonly<Vec3>, radius: number, normal: Vec3) => number;

/** Some of one emitter's particles, with an array for each component. The arrays are copies, which may be kept. */
export interface Particles {
  readonly effect: PlayingEffect;
  /** The emitter's name or, if it has none, its id. */
  readonly emitter: string;
  readonly count: number;
  /** Where they are drawn, in metres. */
  readonly position: Readonly<Record<'x' | 'y' | 'z', Float32Array>>;
  readonly velocity: Readonly<Record<'x' | 'y' | 'z', Float32Array>>;
  /** As quaternions. */
  readonly rotation: Readonly<Record<'x' | 'y' | 'z' | 'w', Float32Array>>;
  readonly scale: Readonly<Record<'x' | 'y' | 'z', Float32Array>>;
  /** In linear light, with straight alpha. */
  readonly color: Readonly<Record<'r' | 'g' | 'b' | 'a', Float32Array>>;
}

/** Removes the listener whose registration returned it. */
export type Unsubscribe = () => void;
