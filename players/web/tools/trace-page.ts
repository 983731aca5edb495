// The part of the trace command that runs in the browser. It plays through the package's API, as a game would.
import type { EffectLibrary, ParticleSystem } from '../src/index.js';
import { engine } from '../src/wasm/engine.js';
import { TimedPlay, type TimedPlayOptions } from './timed-play.js';

export * from '../src/index.js';

export interface TraceOptions extends TimedPlayOptions {
  readonly steps: readonly number[];
  readonly every?: number;
}

/** Returns a system's particles, trails and ribbons as `mote trace` prints them. */
export function frame(system: ParticleSystem, every = 1): string {
  return engine().readText(engine().exports.traceFrame(system.ref, every));
}

/** Returns the text that `mote trace` prints, and its warnings. */
export function trace(library: EffectLibrary, options: TraceOptions): { text: string; warnings: string[] } {
  const system = library.newSystem();
  const play = new TimedPlay(system, options);
  const frames = [...new Set(options.steps)]
    .sort((a, b) => a - b)
    .map((step) => {
      play.runTo(step);
      return frame(system, options.every);
    });
  return {
    text: `{"effect":${String(play.effectId)},"frames":[\n${frames.join(',\n')}\n]}\n`,
    warnings: play.warnings,
  };
}
