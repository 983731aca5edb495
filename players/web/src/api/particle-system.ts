import { ALL_LAYERS } from '../draw/draw-list.js';
import { engine } from '../wasm/engine.js';
import type { SystemRef } from '../wasm/exports.js';
import type { EffectLibrary } from './effect-library.js';
import { setParameter, type ParameterValue } from './parameters.js';
import { PlayingEffect } from './playing-effect.js';
import { SystemCallbacks } from './system-callbacks.js';
import type { Bounds, Colliders, MarkerEvent, ParticleEvent, Particles, SceneLight, Unsubscribe } from './types.js';

const MAX_INT = 2 ** 31 - 1;

export interface PlayOptions {
  /** The library that has the effect; by default the system's own. It is sorted and drawn with all the others. */
  readonly library?: EffectLibrary;
  /** In simulated seconds. */
  readonly delay?: number;
}

/**
 * A world in which effects play, from the library that made it and from any others. A wrong argument throws a
 * `RangeError` and changes nothing.
 */
export class ParticleSystem {
  readonly #exports = engine().exports;
  readonly #callbacks = new SystemCallbacks();
  #ref: SystemRef | undefined;
  #library: EffectLibrary;
  #quality = 1;
  #timeScale = 1;
  #particleBudget = Infinity;
  #fallbackBudget = 10_000;

  /** The paths of the other libraries that it has been given. */
  readonly #otherPaths = new Set<string>();

  constructor(library: EffectLibrary) {
    this.#library = library;
    this.#ref = this.#exports.newSystem(library.ref);
    this.#exports.setFallbackBudget(this.#ref, this.#fallbackBudget);
  }

  /** @internal */
  get ref(): SystemRef {
    if (!this.#ref) {
      throw new Error('this particle system has been disposed of');
    }
    this.#callbacks.requireIdle();
    return this.#ref;
  }

  /** The library that made it, or the one that has been reloaded in its place. */
  get library(): EffectLibrary {
    return this.#library;
  }

  /**
   * Starts an effect, by name or id, beside any that are playing. By default it is the library's first.
   *
   * @throws RangeError if the library has no such effect
   */
  play(effect?: string, { library = this.#library, delay = 0 }: PlayOptions = {}): PlayingEffect {
    const name = engine().name(effect ?? library.effects.at(0) ?? '');
    const ref = this.#exports.play(this.ref, library.ref, name, delay);
    this.#otherPaths.add(library.path);
    return new PlayingEffect(ref, this.#callbacks);
  }

  /**
   * Compiles a library's effects now, which the first {@link play} of one would otherwise do. The system lets go of
   * them once the library has been garbage collected.
   */
  preload(library: EffectLibrary): void {
    this.#exports.preload(this.ref, library.ref);
    this.#otherPaths.add(library.path);
  }

  /**
   * Spends some seconds of a loading screen on playing its libraries' effects unseen, so that the browser has optimised
   * the engine before the first frames. It blocks the page for that long, and changes nothing in this system.
   */
  warmUp(seconds: number): void {
    this.#exports.warmUp(this.ref, seconds);
  }

  /**
   * Switches to another version of a library: of the one from the same file, or else of the one that made the system.
   * Each of its effects that is playing and has not been stopped restarts, with the same handle and settings. From then
   * on, a parameter or a trigger that an instance lacks is a warning, since an edit may have removed it.
   */
  reload(changed: EffectLibrary): void {
    this.#exports.reload(this.ref, changed.ref);
    if (changed.path === this.#library.path || !this.#otherPaths.has(changed.path)) {
      this.#otherPaths.delete(this.#library.path);
      this.#library = changed;
    }
  }

  /**
   * Advances by a frame's time, in fixed steps, and returns their number. After a stall it catches up by at most
   * 8/60 s, or eight steps if that is longer, and drops the rest. Listeners are called at its end, and may use the
   * system freely.
   */
  update(seconds: number): number {
    const ref = this.ref;
    const steps = this.#callbacks.during(() => this.#exports.update(ref, seconds));
    this.#callbacks.dispatch();
    return steps;
  }

  onMarker(listener: (event: MarkerEvent) => void): Unsubscribe {
    this.#exports.reportMarkers(this.ref);
    return this.#callbacks.markers.add(listener);
  }

  /** Particles that are removed because their emitter is at capacity are not reported. */
  onDeath(listener: (event: ParticleEvent) => void): Unsubscribe {
    this.#exports.reportDeaths(this.ref);
    return this.#callbacks.deaths.add(listener);
  }

  /** Resting and sliding are not reported. */
  onCollision(listener: (event: ParticleEvent) => void): Unsubscribe {
    this.#exports.reportCollisions(this.ref);
    return this.#callbacks.collisions.add(listener);
  }

  /** Sets the game's collision geometry. The default is a floor at height 0. */
  setColliders(colliders: Colliders): void {
    this.#exports.useHostColliders(this.ref);
    this.#callbacks.colliders = colliders;
  }

  /**
   * Sets a parameter's default for its instances, in every library that has one of the name. A name that nothing reads
   * is ignored, since a later library may have it.
   */
  setParameter(name: string, value: ParameterValue): void {
    setParameter(this.ref, name, value);
  }

  /** Sets the point from which effects' detail levels are measured, usually the camera's. Until then all play in full. */
  setViewer(x: number, y: number, z: number): void {
    this.#exports.setViewer(this.ref, x, y, z);
  }

  /** Sets the sun and the ambient light that lit particles are drawn in. The default is a white sun from above. */
  setSceneLight({ toSun, sun, sky, ground }: SceneLight): void {
    engine().putFloats(
      [toSun.x, toSun.y, toSun.z],
      [sun, sky, ground].flatMap(({ r, g, b }) => [r, g, b]),
    );
    this.#exports.setSceneLight(this.ref);
  }

  /** The fraction of particles that are spawned, from 0 to 1. */
  get quality(): number {
    return this.#quality;
  }

  set quality(value: number) {
    this.#exports.setSystemQuality(this.ref, value);
    this.#quality = value;
  }

  /** Multiplies the time given to {@link update}: 0 pauses, and 0.5 is half speed. */
  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(value: number) {
    this.#exports.setTimeScale(this.ref, value);
    this.#timeScale = value;
  }

  /**
   * The number of live particles to keep within. Beyond it, each update removes whole instances: those of the lowest
   * priority first, then the hidden, the farthest from the viewer, and the oldest. One that loops comes back when there
   * is room. The most important instance always stays.
   */
  get particleBudget(): number {
    return this.#particleBudget;
  }

  set particleBudget(particles: number) {
    this.#exports.setParticleBudget(this.ref, toCount(particles));
    this.#particleBudget = particles;
  }

  /**
   * About how many live particles a GPU or stateless emitter may have in one instance, since a browser runs it on the
   * CPU. One with more spawns an even fraction of them, draws its sprites larger to cover as much, and is listed in the
   * {@link warnings}. The default is 10,000.
   */
  get fallbackBudget(): number {
    return this.#fallbackBudget;
  }

  set fallbackBudget(particles: number) {
    this.#exports.setFallbackBudget(this.ref, toCount(particles));
    this.#fallbackBudget = particles;
  }

  /**
   * Hides, until the next call, each playing effect whose bounds fail a test of whether a box reaches into the view. To
   * save time it first tests the position of one particle, and shows the effect if that passes.
   */
  cull(isVisible: (bounds: Bounds) => boolean): void {
    const ref = this.ref;
    this.#callbacks.visibilityTest = isVisible;
    this.#callbacks.during(() => {
      this.#exports.cull(ref);
    });
  }

  /** Returns a copy of the visible particles of the effects on one of the layers of a mask. */
  read(layerMask = ALL_LAYERS): Particles[] {
    const ref = this.ref;
    this.#callbacks.during(() => {
      this.#exports.read(ref, layerMask);
    });
    return this.#callbacks.ranges.splice(0);
  }

  /** Removes all effects and resets the clock to 0. Parameters, listeners and other settings are kept. */
  reset(): void {
    this.#exports.reset(this.ref);
  }

  /** The simulated time in seconds. */
  get time(): number {
    return this.#exports.systemTime(this.ref);
  }

  get particleCount(): number {
    return this.#exports.systemParticleCount(this.ref);
  }

  /** Whether no particle is alive and no more will be spawned. */
  get finished(): boolean {
    return this.#exports.isSystemFinished(this.ref) !== 0;
  }

  /** One line for each limit that has been hit, and for each emitter that has fallen back to the CPU. */
  get warnings(): string[] {
    return engine().readJson(this.#exports.systemWarnings(this.ref)) as string[];
  }

  get disposed(): boolean {
    return !this.#ref;
  }

  /**
   * Removes all effects and listeners, and lets go of the simulation. Its effects stay safe to use, but any other use of
   * the system throws. A system that is merely dropped is garbage collected too.
   */
  dispose(): void {
    if (this.#ref) {
      this.reset();
      this.#ref = undefined;
      this.#callbacks.markers.clear();
      this.#callbacks.deaths.clear();
      this.#callbacks.collisions.clear();
      this.#callbacks.colliders = this.#callbacks.visibilityTest = undefined;
    }
  }
}

/** A number would wrap as it crosses into 32 bits, and NaN would become 0. */
function toCount(particles: number): number {
  if (!(particles >= 0)) {
    throw new RangeError(`a budget must be 0 or more (found ${particles})`);
  }
  return Math.min(particles, MAX_INT);
}
