// Plays one effect as the commands of `mote` do, for the trace and render commands.
import { EffectError, type ParticleSystem, type PlayingEffect } from '../src/index.js';
import { engine } from '../src/wasm/engine.js';

/** A trigger or, without one, the stop. */
export interface TimedEvent {
  readonly time: number;
  readonly trigger?: string;
}

export interface TimedPlayOptions {
  readonly effect?: string;
  readonly parameters?: readonly (readonly [name: string, value: number[]])[];
  readonly events?: readonly TimedEvent[];
}

export class TimedPlay {
  /** Null if the library has no effects. */
  readonly effectId: number | null = null;

  readonly #system: ParticleSystem;
  readonly #effect: PlayingEffect | undefined;
  readonly #events: TimedEvent[];
  #steps = 0;

  /** Starts the effect in an empty system. */
  constructor(system: ParticleSystem, options: TimedPlayOptions) {
    const { library } = system;
    this.#system = system;
    this.#events = [...(options.events ?? [])].sort((a, b) => a.time - b.time);
    system.fallbackBudget = Infinity;
    options.parameters?.forEach(([name, value]) => {
      system.setParameter(name, value);
    });
    const name = options.effect ?? library.effects.at(0);
    if (name !== undefined) {
      this.effectId = engine().exports.effectId(library.ref, engine().name(name));
      if (this.effectId < 0) {
        throw new EffectError(
          `${library.path}: error: there is no effect ${name}; it has ${library.effects.join(', ') || 'none'}`,
        );
      }
      this.#effect = system.play(name);
    }
    this.#giveEvents();
  }

  runTo(step: number): void {
    for (; this.#steps < step; this.#steps++) {
      this.#system.update(engine().exports.stepLength(this.#system.ref));
      this.#giveEvents();
    }
  }

  /** The library's and the system's, as `mote` prints them. */
  get warnings(): string[] {
    const { library, warnings } = this.#system;
    return [...library.warnings, ...warnings.map((line) => `${library.path}: warning: ${line}`)];
  }

  #giveEvents(): void {
    const effect = this.#effect;
    while (effect && this.#events.length > 0 && engine().exports.hasReached(effect.ref, this.#events[0].time)) {
      const [{ trigger }] = this.#events.splice(0, 1);
      if (trigger === undefined) {
        effect.stop();
      } else {
        effect.trigger(trigger);
      }
    }
  }
}
