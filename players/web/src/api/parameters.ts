import { engine } from '../wasm/engine.js';
import type { CurveRef, GradientRef, TargetRef } from '../wasm/exports.js';
import type { Vec3 } from './types.js';

/** A colour in linear light. Its opacity is 1 unless it says otherwise. A three.js `Color` is one. */
export interface Rgba {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a?: number;
}

/** A number, a vector, a colour, a list of one, three or four numbers, a gradient or a curve. */
export type ParameterValue = number | Readonly<Vec3> | Rgba | ArrayLike<number> | GradientValue | CurveValue;

/** A value for a gradient parameter. It is immutable, so make it once and set it as often as you like. */
export class GradientValue {
  /** @internal */
  readonly ref: GradientRef;

  /**
   * @param times one for each colour, from 0 to 1; by default they are evenly spaced
   * @throws RangeError if there are no colours, or a number is not finite
   */
  constructor(
    readonly colors: readonly Rgba[],
    times?: readonly number[],
  ) {
    engine().putFloats(
      times ?? [],
      colors.flatMap(({ r, g, b, a = 1 }) => [r, g, b, a]),
    );
    this.ref = engine().exports.newGradient(times?.length ?? -1, colors.length);
  }
}

/** A value for a curve parameter, of straight lines between values. It is immutable too. */
export class CurveValue {
  /** @internal */
  readonly ref: CurveRef;

  /**
   * @param times one for each value, from 0 to 1; by default they are evenly spaced
   * @throws RangeError if there are no values, or a number is not finite
   */
  constructor(
    readonly values: readonly number[],
    times?: readonly number[],
  ) {
    engine().putFloats(times ?? [], values);
    this.ref = engine().exports.newCurve(times?.length ?? -1, values.length);
  }
}

/** @internal */
export function setParameter(target: TargetRef, parameter: string, value: ParameterValue): void {
  const { exports } = engine();
  const name = engine().name(parameter);
  if (typeof value !== 'object') {
    exports.setNumber(target, name, value);
  } else if (value instanceof GradientValue) {
    exports.setGradient(target, name, value.ref);
  } else if (value instanceof CurveValue) {
    exports.setCurve(target, name, value.ref);
  } else if ('x' in value) {
    exports.setVector(target, name, value.x, value.y, value.z);
  } else if ('r' in value) {
    exports.setColor(target, name, value.r, value.g, value.b, value.a ?? 1);
  } else if (value.length === 1) {
    exports.setNumber(target, name, value[0]);
  } else if (value.length === 3) {
    exports.setVector(target, name, value[0], value[1], value[2]);
  } else if (value.length === 4) {
    exports.setColor(target, name, value[0], value[1], value[2], value[3]);
  } else {
    throw new RangeError(`the parameter ${JSON.stringify(parameter)} needs one, three or four numbers`);
  }
}
