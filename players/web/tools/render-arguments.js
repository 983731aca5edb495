import { parseArgs } from 'node:util';
import { PLAY_OPTIONS, numbers, playOptions, refuse, wholeNumbers } from './arguments.js';

const TEXT = { type: 'string' };

/** Returns the files that `mote render`'s arguments name, and the options of the page's `render`. */
export function renderArguments(args) {
  const { values, positionals } = parseArgs({
    args: joinNegativeValues(args),
    allowPositionals: true,
    options: {
      ...PLAY_OPTIONS,
      output: { ...TEXT, short: 'o' },
      step: TEXT,
      size: { ...TEXT, default: '640x360' },
      // Post-processed particles have one sample.
      samples: TEXT,
      eye: TEXT,
      'look-at': TEXT,
      fov: TEXT,
    },
  });
  if (positionals.length !== 1 || !values.step || !values.output) {
    refuse('usage: render FILE --step N -o OUT.png [the other options of mote render]');
  }
  const [, width, height] =
    /^([1-9]\d{0,4})x([1-9]\d{0,4})$/.exec(values.size) ?? refuse('--size needs a width and a height, such as 640x360');
  const fieldOfView = values.fov && numbers('--fov', values.fov)[0];
  if (fieldOfView <= 0 || fieldOfView >= 180) {
    refuse('--fov must be between 0 and 180');
  }
  const options = {
    ...playOptions(values),
    step: wholeNumbers('--step', values.step, 0)[0],
    width: Number(width),
    height: Number(height),
    eye: point('--eye', values.eye),
    target: point('--look-at', values['look-at']),
    fieldOfView,
  };
  return { file: positionals[0], output: values.output, options };
}

function point(option, text) {
  if (text === undefined) {
    return undefined;
  }
  const [x, y, z, ...rest] = numbers(option, text);
  return z !== undefined && rest.length === 0 ? { x, y, z } : refuse(`${option} needs three numbers (found ${text})`);
}

/** Node would take the point in `--eye -1,2,3` for an option. */
function joinNegativeValues(args) {
  const isNegative = (word = '') => /^-[\d.]/.test(word);
  return args.flatMap((word, i) => (isNegative(word) ? [] : isNegative(args[i + 1]) ? `${word}=${args[i + 1]}` : word));
}
