// Reads the arguments that `mote trace` and `mote render` share.

export class UsageError extends Error {}

/** For Node's `parseArgs`. The browser has one thread, and the result is the same on any number. */
export const PLAY_OPTIONS = {
  effect: { type: 'string' },
  param: { type: 'string', multiple: true, default: [] },
  'stop-at': { type: 'string' },
  trigger: { type: 'string', multiple: true, default: [] },
  threads: { type: 'string' },
};

/** Returns the effect, the parameters and the timed events. */
export function playOptions(values) {
  const parameters = values.param.map((text) => {
    const [, name, list] = /^(.*?)=(.*)$/s.exec(text) ?? refuse(`--param needs NAME=VALUE (found ${text})`);
    const value = numbers(`--param ${name}`, list);
    return [1, 3, 4].includes(value.length)
      ? [name, value]
      : refuse(`--param ${name} needs one, three or four numbers`);
  });
  const triggers = values.trigger.map((text) => {
    const [, trigger, time] = /^(.*)@(.*)$/s.exec(text) ?? refuse(`--trigger needs a name and a time, such as hit@1.5`);
    return { time: seconds('--trigger', time), trigger };
  });
  const stop = values['stop-at'] === undefined ? [] : [{ time: seconds('--stop-at', values['stop-at']) }];
  const distinct = new Map([...triggers, ...stop].map((event) => [JSON.stringify(event), event]));
  return { effect: values.effect, parameters, events: [...distinct.values()] };
}

/** Reads numbers that are separated by commas. */
export function numbers(option, text) {
  const list = text.split(',').map((word) => (word.trim() === '' ? NaN : Number(word)));
  return list.every(Number.isFinite) ? list : refuse(`${option} needs numbers with commas between (found ${text})`);
}

export function wholeNumbers(option, text, minimum) {
  const list = numbers(option, text);
  return list.every((number) => Number.isInteger(number) && number >= minimum)
    ? list
    : refuse(`${option} needs whole numbers of at least ${minimum} (found ${text})`);
}

export function refuse(message) {
  throw new UsageError(message);
}

/** Runs a command, and exits as `mote` does: with 1 if the input is at fault, and 2 for wrong usage. */
export async function runCommand(command) {
  try {
    await command();
  } catch (error) {
    console.error(error.message);
    process.exitCode = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS') ? 2 : 1;
  }
}

function seconds(option, text) {
  return /^(\d+(\.\d*)?|\.\d+)$/.test(text)
    ? Number(text)
    : refuse(`${option} needs a time in seconds (found ${text})`);
}
