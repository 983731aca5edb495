import { engine } from '../wasm/engine.js';
import type { SurfaceKey, SurfaceRef } from '../wasm/exports.js';
import type { Vec3 } from './types.js';

/** Writes a vertex's position in the world, in metres, as it is to be drawn after this update. */
export type Vertices = (vertex: number, out: Vec3) => void;

/** @internal An entry lasts for as long as its mesh, or any effect that spawns on it. */
export const verticesByKey = new WeakMap<SurfaceKey, Vertices>();

/**
 * A mesh of the game's for `CharacterSurface` shapes to spawn on. Make one for each character, and give it to any number
 * of effects. Its triangles are measured once, when the first particle spawns; after that only the three vertices under
 * each new particle are asked for.
 */
export class SurfaceMesh {
  /** @internal */
  readonly ref: SurfaceRef;

  /**
   * @param triangles three vertex indices for each, counter-clockwise from outside
   * @throws RangeError unless there are one or more whole triangles
   */
  constructor(triangles: ArrayLike<number>, vertices: Vertices) {
    const key = engine().exports.newSurfaceKey();
    verticesByKey.set(key, vertices);
    engine().putBytes(new Uint8Array(Int32Array.from(triangles).buffer));
    this.ref = engine().exports.newSurface(key, triangles.length);
  }
}
