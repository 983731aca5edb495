import { loadEngine } from './wasm/engine.js';

export { DrawListBuilder } from './api/draw-list-builder.js';
export { EffectLibrary } from './api/effect-library.js';
export { EffectError, UnsupportedBrowserError } from './api/errors.js';
export type { FileContent, FileSource } from './api/file-source.js';
export { CurveValue, GradientValue, type ParameterValue, type Rgba } from './api/parameters.js';
export { ParticleSystem, type PlayOptions } from './api/particle-system.js';
export type { PlayingEffect } from './api/playing-effect.js';
export { SurfaceMesh, type Vertices } from './api/surface-mesh.js';
export type * from './api/types.js';
export * from './draw/draw-list.js';
export * from './draw/host.js';
export { EffectRenderer, type DrawOptions } from './webgl/effect-renderer.js';
export { PipelineState } from './webgl/saved-state.js';

/**
 * Starts the engine, which loading the first library does too. It rejects with an `UnsupportedBrowserError` in a
 * browser without WebAssembly GC.
 */
export async function init(): Promise<void> {
  await loadEngine();
}
