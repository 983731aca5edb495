import { EffectRenderer, PipelineState, type ParticleSystem } from '../src/index.js';
import type { OrbitCamera } from './orbit-camera.js';

/** More pixels than these cost much and show little, since particles are soft. */
const MAX_PIXEL_RATIO = 2;
const MAX_PIXELS = 4e6;

/** After this many frames in a row that have waited this many milliseconds for the GPU, fewer pixels are drawn. */
const SLOW_FRAMES = 20;
const SLOW_MILLISECONDS = 36;

/** The canvas, and what draws into it. */
export class Stage {
  /** In sRGB, from 0 to 1. */
  background: readonly [number, number, number] = [0, 0, 0];

  readonly renderer: EffectRenderer;

  readonly #canvas: HTMLCanvasElement;
  readonly #gl: WebGL2RenderingContext;
  readonly #state: PipelineState;
  #pixelRatio = MAX_PIXEL_RATIO;
  #slowFrames = 0;

  /** @throws UnsupportedBrowserError without WebGL 2 */
  constructor(canvas: HTMLCanvasElement) {
    // Firefox can copy the depth only of a canvas that has a stencil buffer.
    const gl = canvas.getContext('webgl2', { antialias: false, stencil: true });
    this.renderer = new EffectRenderer(gl);
    this.#canvas = canvas;
    this.#gl = gl as WebGL2RenderingContext;
    this.#state = new PipelineState(this.#gl);
  }

  draw(system: ParticleSystem, camera: OrbitCamera): void {
    const gl = this.#gl;
    const canvas = this.#canvas;
    const { clientWidth, clientHeight } = canvas;
    const ratio = Math.min(devicePixelRatio, this.#pixelRatio, Math.sqrt(MAX_PIXELS / (clientWidth * clientHeight)));
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(Math.round(side * ratio), 1));
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    camera.resize(clientWidth, clientHeight);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearColor(...this.background, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.renderer.draw(system, camera.matrices, { state: this.#state });
  }

  /** Takes the time of a frame that was not spent in the page's script. */
  noteWait(milliseconds: number): void {
    this.#slowFrames = milliseconds > SLOW_MILLISECONDS ? this.#slowFrames + 1 : 0;
    if (this.#slowFrames === SLOW_FRAMES) {
      this.#slowFrames = 0;
      this.#pixelRatio = Math.max(0.75 * this.#pixelRatio, 1);
    }
  }
}
