export { EffectLoader } from './effect-loader.js';
export { EffectObject } from './effect-object.js';
export { EffectPlayer } from './effect-player.js';
