import { parseArgs } from 'node:util';
import { PLAY_OPTIONS, playOptions, refuse, wholeNumbers } from './arguments.js';

/** Returns the file that `mote trace`'s arguments name, and the options of the page's `trace`. */
export function traceArguments(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...PLAY_OPTIONS, steps: { type: 'string', multiple: true }, every: { type: 'string', default: '1' } },
  });
  if (positionals.length !== 1 || !values.steps) {
    refuse('usage: trace FILE --steps N[,N...] [the other options of mote trace]');
  }
  const steps = wholeNumbers('--steps', values.steps.join(','), 0);
  const [every] = wholeNumbers('--every', values.every, 1);
  return { file: positionals[0], options: { ...playOptions(values), steps, every } };
}
