import { CurveValue, GradientValue, type ParameterValue } from '../src/index.js';
import { create } from './dom.js';
import type { ParameterInfo } from './page-data.js';

/** A vector's sliders reach twice its default, and at least this many metres. */
const MIN_VECTOR_RANGE = 5;

/** Returns the controls of one parameter. They report nothing until the user changes one. */
export function parameterControls(
  parameter: ParameterInfo,
  isFlat: boolean,
  set: (value: ParameterValue) => void,
): HTMLElement {
  return create('fieldset', {}, create('legend', {}, parameter.name), ...rowsOf(parameter, isFlat, set));
}

function rowsOf(parameter: ParameterInfo, isFlat: boolean, set: (value: ParameterValue) => void): HTMLElement[] {
  const { name } = parameter;
  switch (parameter.kind) {
    case 'number':
      return [slider(name, '', parameter.value, parameter.minimum, parameter.maximum, set)];
    case 'vector': {
      const range = Math.max(MIN_VECTOR_RANGE, ...parameter.value.map((part) => Math.ceil(2 * Math.abs(part))));
      const setPart = partSetter(parameter.value, set);
      return ['x', 'y', ...(isFlat ? [] : ['z'])].map((axis, i) =>
        slider(name, axis, parameter.value[i], -range, range, setPart(i)),
      );
    }
    case 'color': {
      const color = [...parameter.value];
      const opacity = slider(name, 'opacity', color[3], 0, 1, (alpha) => {
        color[3] = alpha;
        set(color);
      });
      opacity.firstChild?.replaceWith(
        colorInput(name, color, () => {
          set(color);
        }),
      );
      return [opacity];
    }
    case 'gradient': {
      const colors = parameter.value.map((color) => [...color]);
      const report = () => {
        const stops = colors.map(([r, g, b, a]) => ({ r, g, b, a }));
        set(new GradientValue(stops, parameter.times));
      };
      const inputs = colors.map((color, i) => colorInput(`${name} at ${percent(parameter.times[i])}`, color, report));
      return [create('div', { className: 'swatches' }, ...inputs)];
    }
    case 'curve': {
      const { value, times } = parameter;
      const setKey = partSetter(value, (values) => {
        set(new CurveValue(values, times));
      });
      const [minimum, maximum] = [2 * Math.min(0, ...value), 2 * Math.max(0, ...value) || 1];
      return value.map((key, i) => slider(name, percent(times[i]), key, minimum, maximum, setKey(i)));
    }
  }
}

/** Returns what makes a listener for each number of a list. */
function partSetter(initial: readonly number[], set: (all: number[]) => void) {
  const all = [...initial];
  return (index: number) => (value: number) => {
    all[index] = value;
    set([...all]);
  };
}

function slider(name: string, part: string, value: number, min: number, max: number, set: (value: number) => void) {
  const decimals = Math.min(Math.max(2 - Math.floor(Math.log10(max - min || 1)), 0), 6);
  const input = create('input', { type: 'range', min: String(min), max: String(max), step: 'any' });
  const output = create('output', {}, value.toFixed(decimals));
  input.title = input.ariaLabel = `${name} ${part}`.trim();
  input.valueAsNumber = value;
  input.addEventListener('input', () => {
    output.value = input.valueAsNumber.toFixed(decimals);
    set(input.valueAsNumber);
  });
  return create('div', { className: 'row' }, ...(part ? [create('span', {}, part)] : []), input, output);
}

/** Edits a linear colour in place. One that is brighter than white stays as much brighter. */
function colorInput(label: string, color: number[], onChange: () => void): HTMLElement {
  const brightness = Math.max(1, ...color.slice(0, 3));
  const digits = color.slice(0, 3).map((light) =>
    Math.round(255 * toSrgb(Math.max(light / brightness, 0)))
      .toString(16)
      .padStart(2, '0'),
  );
  const input = create('input', { type: 'color', value: `#${digits.join('')}`, title: label, ariaLabel: label });
  input.addEventListener('input', () => {
    for (let i = 0; i < 3; i++) {
      color[i] = brightness * toLinear(parseInt(input.value.slice(1 + 2 * i, 3 + 2 * i), 16) / 255);
    }
    onChange();
  });
  return input;
}

function toSrgb(light: number): number {
  return light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055;
}

function toLinear(signal: number): number {
  return signal <= 0.04045 ? signal / 12.92 : ((signal + 0.055) / 1.055) ** 2.4;
}

function percent(fraction: number): string {
  return `${Math.round(100 * fraction)}%`;
}
