export { EffectLoader } from './effect-loader.js';
export { EffectObject } from './effect-object.js';
export { EffectPlayer } from './effect-player.js';
export { EffectLights, type EffectLightsOptions } from './effect-lights.js';
