import { engine } from '../wasm/engine.js';
import type { Callbacks, EffectRef, SurfaceKey, TextRef } from '../wasm/exports.js';
import { Listeners } from './listeners.js';
import type { PlayingEffect } from './playing-effect.js';
import { verticesByKey } from './surface-mesh.js';
import type { Bounds, Colliders, MarkerEvent, ParticleEvent, Particles, Vec3 } from './types.js';

const NO_HIT = 2;
const LANES = 17;

/** Passes the engine's calls for one system on to the game, whose code may throw, or use the system. */
export class SystemCallbacks implements Callbacks {
  readonly effects = new WeakMap<EffectRef, PlayingEffect>();
  readonly markers = new Listeners<MarkerEvent>();
  readonly deaths = new Listeners<ParticleEvent>();
  readonly collisions = new Listeners<ParticleEvent>();
  colliders: Colliders | undefined;
  visibilityTest: ((bounds: Bounds) => boolean) | undefined;
  readonly ranges: Particles[] = [];

  readonly #from: Vec3 = { x: 0, y: 0, z: 0 };
  readonly #move: Vec3 = { x: 0, y: 0, z: 0 };
  readonly #result: Vec3 = { x: 0, y: 0, z: 0 };
  #pending: (() => void)[] = [];
  #isBusy = false;
  #isDispatching = false;
  #failure: { thrown: unknown } | undefined;

  /** Throws if the engine is in the middle of a call for this system. */
  requireIdle(): void {
    if (this.#isBusy) {
      throw new Error('a collider, a surface or a culling test cannot use its system');
    }
  }

  /** Makes a call that may call back, and then throws whatever the game's code threw during it. */
  during<Result>(call: () => Result): Result {
    const outer = engine().callbacks;
    engine().callbacks = this;
    this.#isBusy = true;
    let result;
    try {
      result = call();
    } finally {
      this.#isBusy = false;
      engine().callbacks = outer;
    }
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) {
      throw failure.thrown;
    }
    return result;
  }

  /** A listener may update the system. The events of that update wait for the next, so that this one ends. */
  dispatch(): void {
    if (!this.#isDispatching && this.#pending.length > 0) {
      const due = this.#pending;
      this.#pending = [];
      this.#isDispatching = true;
      due.forEach((deliver) => {
        deliver();
      });
      this.#isDispatching = false;
    }
  }

  marker(ref: EffectRef, name: TextRef, sound: TextRef | null, x: number, y: number, z: number): void {
    this.#post(this.markers, {
      effect: this.#effect(ref),
      name: engine().readName(name),
      sound: sound ? engine().readName(sound) : undefined,
      position: { x, y, z },
    });
  }

  particleEvent(
    ref: EffectRef,
    isDeath: number,
    emitter: TextRef,
    x: number,
    y: number,
    z: number,
    velocityX: number,
    velocityY: number,
    velocityZ: number,
  ): void {
    this.#post(isDeath ? this.deaths : this.collisions, {
      effect: this.#effect(ref),
      emitter: engine().readName(emitter),
      position: { x, y, z },
      velocity: { x: velocityX, y: velocityY, z: velocityZ },
    });
  }

  finish(ref: EffectRef): void {
    const effect = this.#effect(ref);
    this.#post(effect.finishListeners, effect);
  }

  sweep(x: number, y: number, z: number, moveX: number, moveY: number, moveZ: number, radius: number): number {
    const from = this.#from;
    const move = this.#move;
    from.x = x;
    from.y = y;
    from.z = z;
    move.x = moveX;
    move.y = moveY;
    move.z = moveZ;
    try {
      const fraction = this.#failure ? NO_HIT : this.colliders?.(from, move, radius, this.#result);
      return typeof fraction === 'number' && fraction <= 1 ? fraction : NO_HIT;
    } catch (thrown) {
      this.#failure = { thrown };
      return NO_HIT;
    }
  }

  findVertex(key: SurfaceKey, vertex: number): void {
    try {
      verticesByKey.get(key)?.(vertex, this.#result);
    } catch (thrown) {
      this.#failure ??= { thrown };
    }
  }

  result(component: number): number {
    return component === 0 ? this.#result.x : component === 1 ? this.#result.y : this.#result.z;
  }

  isVisible(minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number): boolean {
    try {
      return this.visibilityTest?.({ min: { x: minX, y: minY, z: minZ }, max: { x: maxX, y: maxY, z: maxZ } }) ?? true;
    } catch (thrown) {
      this.#failure ??= { thrown };
      return true;
    }
  }

  particles(ref: EffectRef, emitter: TextRef, count: number, address: number): void {
    const floats = new Float32Array(engine().buffer, address, LANES * count).slice();
    let taken = 0;
    const lane = () => floats.subarray(taken, (taken += count));
    this.ranges.push({
      effect: this.#effect(ref),
      emitter: engine().readName(emitter),
      count,
      position: { x: lane(), y: lane(), z: lane() },
      velocity: { x: lane(), y: lane(), z: lane() },
      rotation: { x: lane(), y: lane(), z: lane(), w: lane() },
      scale: { x: lane(), y: lane(), z: lane() },
      color: { r: lane(), g: lane(), b: lane(), a: lane() },
    });
  }

  #post<Event>(listeners: Listeners<Event>, event: Event): void {
    if (!listeners.isEmpty) {
      this.#pending.push(() => {
        listeners.call(event);
      });
    }
  }

  #effect(ref: EffectRef): PlayingEffect {
    return this.effects.get(ref) as PlayingEffect;
  }
}
