import { engine } from '../wasm/engine.js';
import type { EffectRef } from '../wasm/exports.js';
import { Listeners } from './listeners.js';
import { setParameter, type ParameterValue } from './parameters.js';
import type { SurfaceMesh } from './surface-mesh.js';
import type { SystemCallbacks } from './system-callbacks.js';
import type { Bounds, Unsubscribe } from './types.js';

/**
 * An instance of an effect. Whatever is set before its system's next update applies from its start. It stays safe to
 * use after it has finished, and can then be restarted.
 *
 * Moving, turning, mirroring or scaling it does just that to the effect, with its forces and colliders. Gravity and
 * wind keep the world's directions, and world-space particles stay where they were spawned.
 *
 * A wrong argument, such as a number that is not finite, throws a `RangeError` and changes nothing.
 */
export class PlayingEffect {
  /** Anything of the game's, to be found again from an event. */
  userData: unknown;

  /** @internal */
  readonly finishListeners = new Listeners<PlayingEffect>();

  readonly #exports = engine().exports;
  readonly #ref: EffectRef;
  readonly #callbacks: SystemCallbacks;
  #speed = 1;
  #paused = false;
  #quality = 1;
  #visible = true;
  #layers = 1;

  /** @internal */
  constructor(ref: EffectRef, callbacks: SystemCallbacks) {
    this.#ref = ref;
    this.#callbacks = callbacks;
    callbacks.effects.set(ref, this);
  }

  /** @internal */
  get ref(): EffectRef {
    this.#callbacks.requireIdle();
    return this.#ref;
  }

  /**
   * Moves it to a position, in metres, during the next update, spawning particles along the path. Before its first
   * step, after a restart and while it is paused, it jumps there instead.
   */
  moveTo(x: number, y: number, z: number): this {
    this.#exports.moveTo(this.ref, x, y, z);
    return this;
  }

  /** Rotates it to a quaternion, in the same way as {@link moveTo}. */
  turnTo(x: number, y: number, z: number, w: number): this {
    this.#exports.turnTo(this.ref, x, y, z, w);
    return this;
  }

  /** Scales it by a factor above 0, or along each of its own axes, where a factor below 0 mirrors it. */
  scaleTo(...factors: [size: number] | [x: number, y: number, z: number]): this {
    if (factors.length === 1) {
      this.#exports.scaleEvenly(this.ref, ...factors);
    } else {
      this.#exports.scaleTo(this.ref, ...factors);
    }
    return this;
  }

  /**
   * Moves, rotates, scales and mirrors it by a column-major matrix of 16 numbers, in the same way as {@link moveTo}.
   *
   * @throws RangeError if the matrix flattens space, or has a perspective
   */
  setTransform(matrix: ArrayLike<number>): this {
    putMatrix(matrix);
    this.#exports.setTransform(this.ref);
    return this;
  }

  /**
   * Makes it jump to a position, leaving no particles or trails along the way. Any other change to its transform before
   * the next update is part of the jump.
   */
  teleportTo(x: number, y: number, z: number): this {
    this.#exports.teleportTo(this.ref, x, y, z);
    return this;
  }

  /** The names of the bones that the artist has attached it, or any of its emitters, to. */
  get sockets(): string[] {
    return engine().readJson(this.#exports.sockets(this.ref)) as string[];
  }

  /**
   * Moves what is attached to a socket, in the same way as {@link moveTo}. The matrix is the bone's in the world, and
   * its scale is ignored. Until a socket is set, its emitters move with the effect.
   *
   * @throws RangeError if it has no such socket, or the matrix flattens space or has a perspective
   */
  setSocket(name: string, matrix: ArrayLike<number>): this {
    const text = engine().name(name);
    putMatrix(matrix);
    this.#exports.setSocket(this.ref, text);
    return this;
  }

  /** Sets the mesh that its `CharacterSurface` shapes spawn on. */
  setSurface(mesh: SurfaceMesh | null): this {
    this.#exports.setSurface(this.ref, mesh?.ref ?? null);
    return this;
  }

  /** Sets a whole number as its seed, from its next start on. The same seed plays the same; without one, all differ. */
  setSeed(seed: number | bigint): this {
    this.#exports.setSeed(this.ref, BigInt(seed));
    return this;
  }

  /** Multiplies its colours, in linear light, and its opacity, at once and for every particle. None may be below 0. */
  setTint(red: number, green: number, blue: number, alpha = 1): this {
    this.#exports.setTint(this.ref, red, green, blue, alpha);
    return this;
  }

  /**
   * Sets a parameter from the next step on. A number is clamped to its range. One that is not set has the system's value.
   *
   * @throws RangeError if its file has no such parameter, or that takes another kind of value
   */
  setParameter(name: string, value: ParameterValue): this {
    setParameter(this.ref, name, value);
    return this;
  }

  /**
   * Sets whether it stops simulating while it is hidden or culled, once it has settled into its loops. It catches up
   * when it is shown again. The default is in its file.
   */
  setSleepWhenHidden(sleeps: boolean): this {
    this.#exports.setSleepWhenHidden(this.ref, sleeps);
    return this;
  }

  /** Sets its priority under the system's particle budget. The default is in its file. */
  setPriority(priority: number): this {
    this.#exports.setPriority(this.ref, priority);
    return this;
  }

  /** Multiplies its time, on top of the system's scale. It may be 0 or more. */
  get speed(): number {
    return this.#speed;
  }

  set speed(value: number) {
    this.#exports.setSpeed(this.ref, value);
    this.#speed = value;
  }

  /** Whether its time stands still. It is still drawn, and can still be moved. */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(value: boolean) {
    this.#exports.setPaused(this.ref, value);
    this.#paused = value;
  }

  /** The fraction of particles that are spawned, from 0 to 1. It multiplies the system's quality. */
  get quality(): number {
    return this.#quality;
  }

  set quality(value: number) {
    this.#exports.setQuality(this.ref, value);
    this.#quality = value;
  }

  /** Whether it is drawn and read. A hidden effect is still simulated, unless it sleeps. */
  get visible(): boolean {
    return this.#visible;
  }

  set visible(value: boolean) {
    this.#exports.setVisible(this.ref, value);
    this.#visible = value;
  }

  /** A bit for each layer that it is on. It is drawn and read with any mask that has one of them. */
  get layers(): number {
    return this.#layers;
  }

  set layers(value: number) {
    this.#exports.setLayers(this.ref, value);
    this.#layers = value;
  }

  /** Adds a listener that is called at the end of the update in which it finishes, or of the next after a kill. */
  onFinish(listener: (effect: PlayingEffect) => void): Unsubscribe {
    this.#exports.reportFinish(this.ref);
    return this.finishListeners.add(listener);
  }

  /**
   * Starts the emitters that wait for a trigger, unless it has been stopped.
   *
   * @throws RangeError if none of its emitters waits for that name
   */
  trigger(name: string): void {
    this.#exports.trigger(this.ref, engine().name(name));
  }

  /** Stops its emitters, and starts those that wait for a stop. Live particles finish their lifetimes. */
  stop(): void {
    this.#exports.stop(this.ref);
  }

  /** Removes all its particles at once, and starts nothing more. */
  kill(): void {
    this.#exports.kill(this.ref);
  }

  /** Starts it from the beginning. Its live particles finish their lifetimes where they are, and no outro plays. */
  restart(): void {
    this.#exports.restart(this.ref);
  }

  /**
   * Simulates it at once to some seconds from its start, up to an hour, reporting no events. Going back plays it again
   * from the beginning, with the same seed and without its stop or its triggers. Place it and set its parameters first.
   */
  seek(seconds: number): void {
    const ref = this.ref;
    this.#callbacks.during(() => {
      this.#exports.seek(ref, seconds);
    });
  }

  /** The seconds from its start, on its own clock; below 0 during its delay. */
  get time(): number {
    return this.#exports.time(this.#ref);
  }

  get particleCount(): number {
    return this.#exports.particleCount(this.#ref);
  }

  /** Whether none of its particles is alive and no more will be spawned. One that waits for a trigger or a stop is not. */
  get finished(): boolean {
    return this.#exports.isFinished(this.#ref) !== 0;
  }

  /** Returns a box around all that it would draw now, or null if that is nothing. It visits each of its particles. */
  bounds(): Bounds | null {
    const box = engine().takeFloats(this.#exports.copyBounds(this.ref));
    return box.length === 0
      ? null
      : { min: { x: box[0], y: box[1], z: box[2] }, max: { x: box[3], y: box[4], z: box[5] } };
  }
}

function putMatrix(matrix: ArrayLike<number>): void {
  if (matrix.length !== 16) {
    throw new RangeError(`a matrix has 16 numbers (found ${matrix.length})`);
  }
  engine().putFloats(matrix);
}
