// The part of the trace command that runs in the browser. It plays through the package's API, as a game would.
import { EffectError, type EffectLibrary, type ParticleSystem } from '../src/index.js';
import { engine } from '../src/wasm/engine.js';

export * from '../src/index.js';

/** A trigger or, without one, the stop. */
export interface TimedEvent {
  readonly time: number;
  readonly trigger?: string;
}

export interface TraceOptions {
  readonly effect?: string;
  readonly steps: readonly number[];
  readonly every?: number;
  readonly parameters?: readonly (readonly [name: string, value: number[]])[];
  readonly events?: readonly TimedEvent[];
}

/** Returns a system's particles, trails and ribbons as `mote trace` prints them. */
export function frame(system: ParticleSystem, every = 1): string {
  return engine().readText(engine().exports.traceFrame(system.ref, every));
}

/** Returns the text that `mote trace` prints, and its warnings. */
export function trace(library: EffectLibrary, options: TraceOptions): { text: string; warnings: string[] } {
  const { exports } = engine();
  const system = library.newSystem();
  options.parameters?.forEach(([name, value]) => {
    system.setParameter(name, value);
  });
  const name = options.effect ?? library.effects.at(0);
  const id = name === undefined ? -1 : exports.effectId(library.ref, engine().name(name));
  if (name !== undefined && id < 0) {
    throw new EffectError(
      `${library.path}: error: there is no effect ${name}; it has ${library.effects.join(', ') || 'none'}`,
    );
  }
  const effect = name === undefined ? undefined : system.play(name);
  const events = [...(options.events ?? [])].sort((a, b) => a.time - b.time);
  const giveEvents = () => {
    while (effect && events.length > 0 && exports.hasReached(effect.ref, events[0].time)) {
      const [{ trigger }] = events.splice(0, 1);
      if (trigger === undefined) {
        effect.stop();
      } else {
        effect.trigger(trigger);
      }
    }
  };

  giveEvents();
  let taken = 0;
  const frames = [...new Set(options.steps)]
    .sort((a, b) => a - b)
    .map((step) => {
      for (; taken < step; taken++) {
        system.update(exports.stepLength(system.ref));
        giveEvents();
      }
      return frame(system, options.every);
    });
  return {
    text: `{"effect":${effect ? id : 'null'},"frames":[\n${frames.join(',\n')}\n]}\n`,
    warnings: [...library.warnings, ...system.warnings.map((line) => `${library.path}: warning: ${line}`)],
  };
}
