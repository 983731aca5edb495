// What a game tells a draw list builder about itself.
import { engine } from '../wasm/engine.js';
import type { PixelFormat, Viewport } from './draw-list.js';

/** What a renderer can do. A feature that needs something that it lacks falls back, and the builder says so. */
export interface HostCapabilities {
  /** Whether it can blend into 16-bit and 11-bit float targets, for heat haze and post-processing. */
  readonly floatTargets: boolean;
  /** Whether it can copy the host's colour, for the same two. */
  readonly copiesColor: boolean;
  /** Whether it can copy the host's depth, for soft particles. */
  readonly copiesDepth: boolean;
}

/** A game's camera, as two column-major matrices of 16 numbers. Reversed depth is recognised from the projection. */
export interface Camera {
  /** From the world to the camera. It may rotate and translate, but not scale. */
  readonly view: ArrayLike<number>;
  /** From the camera to clip space. */
  readonly projection: ArrayLike<number>;
  /** Whether depth in clip space runs from 0 to 1, instead of from −1. */
  readonly zeroToOneDepth?: boolean;
}

/**
 * What the values in a framebuffer mean.
 *
 * - `linear`: linear light, as in the floating-point target of a game that does its own tone mapping.
 * - `srgb`: sRGB, where the hardware encodes what shaders write and blends in linear light.
 * - `gamma`: sRGB that is stored and blended just as shaders write it, as in a canvas. Overlapping particles then look
 *   brighter than in the editor, unless they are post-processed.
 */
export type ColorSpace = 'linear' | 'srgb' | 'gamma';

/** The framebuffer that a game is drawing into. */
export interface HostTarget {
  readonly viewport: Viewport;
  readonly color: Pick<PixelFormat, 'internalFormat'>;
  readonly colorSpace: ColorSpace;
  /** Null if it has no depth buffer, or particles are not to be tested against it. */
  readonly depth: Pick<PixelFormat, 'internalFormat'> | null;
}

/** Returns the format of a colour buffer, from what `getFramebufferAttachmentParameter` says of it. */
export function colorFormat(redBits: number, alphaBits: number, isFloat: boolean, isSrgb: boolean): PixelFormat {
  const { exports } = engine();
  return engine().readJson(exports.describe(exports.colorFormat(redBits, alphaBits, isFloat, isSrgb))) as PixelFormat;
}

/** Does the same for a depth buffer. */
export function depthFormat(depthBits: number, stencilBits: number, isFloat: boolean): PixelFormat {
  const { exports } = engine();
  return engine().readJson(exports.describe(exports.depthFormat(depthBits, stencilBits, isFloat))) as PixelFormat;
}
