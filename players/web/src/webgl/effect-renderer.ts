import { DrawListBuilder } from '../api/draw-list-builder.js';
import { UnsupportedBrowserError } from '../api/errors.js';
import type { ParticleSystem } from '../api/particle-system.js';
import type { DrawList } from '../draw/draw-list.js';
import type { Camera, ColorSpace, HostCapabilities } from '../draw/host.js';
import { DrawListExecutor } from './draw-list-executor.js';
import { HostFramebuffers } from './host-framebuffers.js';
import { SavedState, type PipelineState } from './saved-state.js';

export interface DrawOptions {
  /**
   * Whether to blend in linear light and apply the bloom, flare and tone mapping of the system's library, as the editor
   * does. What the game has drawn keeps its colours. By default that is done on a canvas, and not in a framebuffer,
   * which is taken to have the game's own post-processing after it.
   */
  readonly postProcessing?: boolean | undefined;
  /** What the target's values mean. By default floats are linear, and bytes are sRGB. */
  readonly colorSpace?: ColorSpace | undefined;
  /** Whether the target's depth buffer hides particles and softens them. The default is true. */
  readonly usesDepth?: boolean | undefined;
  /** Draws only the effects on one of the layers of this mask. */
  readonly layers?: number | undefined;
  /** The state that the context is in, if it is known. It saves a dozen slow queries. */
  readonly state?: PipelineState | undefined;
}

/** All that goes with a lost context. */
interface Device {
  readonly framebuffers: HostFramebuffers;
  readonly executor: DrawListExecutor;
  /** They are the same, unless the canvas cannot be copied. */
  readonly forCanvas: ListSource;
  readonly forFramebuffers: ListSource;
}

interface ListSource {
  readonly builder: DrawListBuilder;
  readonly prepared: WeakSet<ParticleSystem>;
}

/**
 * Draws particle systems into the bound framebuffer and viewport of a WebGL 2 context, under its scissor and stencil
 * tests, and leaves its state as it was. One is enough for a context. While that is lost it draws nothing, and afterwards
 * it loads everything again by itself.
 */
export class EffectRenderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #limits: Partial<HostCapabilities>;
  readonly #disposal = new AbortController();
  #device: Device | undefined;

  /** The particles that were lights in the last draw, as a {@link DrawList} has them. */
  readonly lights: number[] = [];

  /**
   * @param gl what `canvas.getContext('webgl2')` returns
   * @param limits false for each feature to do without, such as copies that are slow on a phone
   * @throws UnsupportedBrowserError if there is no context
   */
  constructor(gl: WebGL2RenderingContext | null, limits: Partial<HostCapabilities> = {}) {
    if (!gl || !('texStorage2D' in gl)) {
      throw new UnsupportedBrowserError(
        'This browser cannot play Mote effects, because WebGL 2 is missing or turned off.',
      );
    }
    this.#gl = gl;
    this.#limits = limits;
    const onLost = (event: Event) => {
      // Otherwise the browser never restores it.
      event.preventDefault();
      this.#device = undefined;
    };
    gl.canvas.addEventListener('webglcontextlost', onLost, { signal: this.#disposal.signal });
  }

  /**
   * Loads a system's shaders and textures now, as on a loading screen. Otherwise its first draw does. Call it again
   * after a reload, or after preloading more libraries.
   */
  prepare(system: ParticleSystem): void {
    this.#withDevice((device) => {
      this.#prepare(device, this.#isCanvasBound ? device.forCanvas : device.forFramebuffers, system);
    });
  }

  /** Draws a system, after the game's opaque things. */
  draw(system: ParticleSystem, camera: Camera, options: DrawOptions = {}): void {
    this.#withDevice((device) => {
      const isCanvas = this.#isCanvasBound;
      const source = isCanvas ? device.forCanvas : device.forFramebuffers;
      if (!source.prepared.has(system)) {
        this.#prepare(device, source, system);
      }
      const target = device.framebuffers.describe(options.colorSpace, options.usesDepth ?? true);
      source.builder.postProcessing = options.postProcessing ?? isCanvas;
      const list = source.builder.build(system, camera, target, options.layers);
      this.lights.splice(0, Infinity, ...list.lights);
      this.#execute(device, list, options.state);
    });
  }

  /** One line for each feature that has been prepared or drawn in a simpler way, because of what the context lacks. */
  get fallbacks(): string[] {
    const sources = this.#device ? [this.#device.forCanvas, this.#device.forFramebuffers] : [];
    return [...new Set(sources.flatMap(({ builder }) => builder.fallbacks))];
  }

  /** Deletes all its WebGL objects. */
  dispose(): void {
    this.#disposal.abort();
    this.#device?.executor.dispose();
    this.#device = undefined;
  }

  get #isCanvasBound(): boolean {
    return !this.#gl.getParameter(this.#gl.DRAW_FRAMEBUFFER_BINDING);
  }

  #withDevice(work: (device: Device) => void): void {
    if (this.#disposal.signal.aborted) {
      throw new Error('this renderer has been disposed of');
    }
    try {
      if (!this.#gl.isContextLost()) {
        work((this.#device ??= this.#newDevice()));
      }
    } catch (error) {
      // A context can be lost between any two calls, and then queries give null and shaders do not link.
      if (!this.#gl.isContextLost()) {
        throw error;
      }
    }
  }

  #newDevice(): Device {
    const framebuffers = new HostFramebuffers(this.#gl);
    const { capabilities, canvasCapabilities } = framebuffers;
    const forFramebuffers = this.#newSource(capabilities);
    const isAlike = canvasCapabilities.copiesColor && canvasCapabilities.copiesDepth;
    const forCanvas = isAlike ? forFramebuffers : this.#newSource(canvasCapabilities);
    return { framebuffers, executor: new DrawListExecutor(this.#gl), forCanvas, forFramebuffers };
  }

  #newSource(capabilities: HostCapabilities): ListSource {
    const has = (name: keyof HostCapabilities) => capabilities[name] && this.#limits[name] !== false;
    const builder = new DrawListBuilder({
      floatTargets: has('floatTargets'),
      copiesColor: has('copiesColor'),
      copiesDepth: has('copiesDepth'),
    });
    return { builder, prepared: new WeakSet() };
  }

  #prepare(device: Device, { builder, prepared }: ListSource, system: ParticleSystem): void {
    prepared.add(system);
    this.#execute(device, builder.prepare(system));
  }

  #execute({ executor }: Device, list: DrawList, pipeline?: PipelineState): void {
    if (list.commands.length > 0) {
      const state = new SavedState(this.#gl, list, executor.uniformBinding, pipeline);
      try {
        executor.execute(list, state);
      } finally {
        state.restore();
      }
    }
  }
}
