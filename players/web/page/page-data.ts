// What `mote.html.PageData` writes into a page.
import type { Vec3 } from '../src/index.js';

export interface PageData {
  /** The export is the one called {@link EXPORT_PATH}. All are in base 64. */
  readonly files: Readonly<Partial<Record<string, string>>>;
  readonly effects: readonly EffectInfo[];
  readonly parameters: readonly ParameterInfo[];
  readonly view: SavedView;
  /** Whether the view is only a direction, because the project has no camera. */
  readonly needsFraming: boolean;
  /** Whether any emitter asks for the GPU. */
  readonly fallsBackToCpu: boolean;
}

export const EXPORT_PATH = 'effect.json';

export interface EffectInfo {
  /** What it is played by. */
  readonly key: string;
  readonly name: string;
  /** The length of its timeline, in seconds. */
  readonly duration: number;
  /** Whether it goes on after that, until it is stopped. */
  readonly isEndless: boolean;
  readonly triggers: readonly string[];
}

export interface SavedView {
  readonly eye: Vec3;
  readonly target: Vec3;
  /** Vertical, in degrees. */
  readonly fieldOfView: number;
  /** 0 unless the project is 2D. */
  readonly pixelsPerMetre: number;
}

/** Colours are in linear light, as red, green, blue and alpha. */
export type ParameterInfo = { readonly name: string } & (
  | { readonly kind: 'number'; readonly value: number; readonly minimum: number; readonly maximum: number }
  | { readonly kind: 'vector' | 'color'; readonly value: readonly number[] }
  | { readonly kind: 'gradient'; readonly times: readonly number[]; readonly value: readonly (readonly number[])[] }
  | { readonly kind: 'curve'; readonly times: readonly number[]; readonly value: readonly number[] }
);
