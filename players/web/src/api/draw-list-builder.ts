import { ALL_LAYERS, type DrawList } from '../draw/draw-list.js';
import type { Camera, ColorSpace, HostCapabilities, HostTarget } from '../draw/host.js';
import { CommandDecoder } from '../wasm/command-decoder.js';
import { engine } from '../wasm/engine.js';
import type { EncoderRef } from '../wasm/exports.js';
import type { ParticleSystem } from './particle-system.js';

/** In the order of Java's enum. */
const COLOR_SPACES: readonly ColorSpace[] = ['linear', 'srgb', 'gamma'];

/**
 * Turns particle systems into draw lists for one renderer, and keeps track of that renderer's resources. Every list
 * must be carried out. After a lost context, make a new builder. It holds nothing that must be disposed of.
 */
export class DrawListBuilder {
  readonly #engine = engine();
  readonly #ref: EncoderRef;
  readonly #decoder: CommandDecoder;
  #postProcessing = false;

  /** The engine must have started, as it has once a library is loaded. */
  constructor({ floatTargets, copiesColor, copiesDepth }: HostCapabilities) {
    this.#ref = this.#engine.exports.newBuilder(floatTargets, copiesColor, copiesDepth);
    this.#decoder = new CommandDecoder(this.#engine, this.#ref);
  }

  /**
   * Returns a list that loads every shader and texture that a system can need, so that playing an effect causes no
   * stall, and lets the system be drawn between its steps. They stay until the system is garbage collected. Call it
   * again after a reload, or after preloading more libraries.
   */
  prepare(system: ParticleSystem): DrawList {
    return this.#decoder.decode(this.#engine.exports.prepare(this.#ref, system.ref));
  }

  /** Returns a list that draws a system's effects that are not hidden, and are on one of the layers of a mask. */
  build(system: ParticleSystem, camera: Camera, target: HostTarget, layerMask = ALL_LAYERS): DrawList {
    const { x, y, width, height } = target.viewport;
    const colorSpace = COLOR_SPACES.indexOf(target.colorSpace);
    if (colorSpace < 0) {
      throw new RangeError(`a colour space is one of ${COLOR_SPACES.join(', ')} (found ${target.colorSpace})`);
    }
    if (camera.view.length !== 16 || camera.projection.length !== 16) {
      throw new RangeError("a camera's matrices have 16 numbers each");
    }
    this.#engine.putFloats(camera.view, camera.projection);
    return this.#decoder.decode(
      this.#engine.exports.build(
        this.#ref,
        system.ref,
        camera.zeroToOneDepth ?? false,
        x,
        y,
        width,
        height,
        target.color.internalFormat,
        colorSpace,
        target.depth?.internalFormat ?? 0,
        layerMask,
      ),
    );
  }

  /**
   * Whether lists apply the bloom, flare and tone mapping of the system's first library, as the editor does, for a game
   * that has none of its own. What the game has drawn keeps its colours. The default is false.
   */
  get postProcessing(): boolean {
    return this.#postProcessing;
  }

  set postProcessing(applies: boolean) {
    this.#engine.exports.setPostProcessing(this.#ref, applies);
    this.#postProcessing = applies;
  }

  /** One line for each feature that has been prepared or drawn in a simpler way, because of what the renderer lacks. */
  get fallbacks(): string[] {
    return this.#engine.readJson(this.#engine.exports.fallbacks(this.#ref)) as string[];
  }
}
