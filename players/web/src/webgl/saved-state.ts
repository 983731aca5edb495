import type { DrawList } from '../draw/draw-list.js';

type Gl = WebGL2RenderingContext;

/**
 * The state that a browser does not keep beside the page. Asking for any of it waits until the GPU's process has caught
 * up, so a game that draws in the same state each time reads it once, and passes it to every draw.
 */
export class PipelineState {
  readonly #blendFactors: [number, number, number, number];
  readonly #blendEquations: [number, number];
  readonly #colorMask: [boolean, boolean, boolean, boolean];
  readonly #depthFunction: number;
  readonly #depthMask: boolean;
  readonly #frontFace: number;
  readonly #culledFace: number;
  readonly #unpacking: (readonly [name: number, value: number, wanted: number])[];

  /** Reads the present state. */
  constructor(gl: Gl) {
    const get = (name: number) => gl.getParameter(name) as number;
    this.#blendFactors = [
      get(gl.BLEND_SRC_RGB),
      get(gl.BLEND_DST_RGB),
      get(gl.BLEND_SRC_ALPHA),
      get(gl.BLEND_DST_ALPHA),
    ];
    this.#blendEquations = [get(gl.BLEND_EQUATION_RGB), get(gl.BLEND_EQUATION_ALPHA)];
    this.#colorMask = gl.getParameter(gl.COLOR_WRITEMASK) as [boolean, boolean, boolean, boolean];
    this.#depthFunction = get(gl.DEPTH_FUNC);
    this.#depthMask = gl.getParameter(gl.DEPTH_WRITEMASK) as boolean;
    this.#frontFace = get(gl.FRONT_FACE);
    this.#culledFace = get(gl.CULL_FACE_MODE);
    this.#unpacking = [gl.UNPACK_ALIGNMENT, gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_ROWS, gl.UNPACK_SKIP_PIXELS]
      .map((name) => [name, get(name), name === gl.UNPACK_ALIGNMENT ? 4 : 0] as const)
      // Any lesser alignment suits pixels of four bytes too.
      .filter(([, value, wanted]) => value > wanted);
  }

  /** @internal Sets what draw lists take for granted. */
  neutralize(gl: Gl): void {
    gl.blendEquation(gl.FUNC_ADD);
    gl.colorMask(true, true, true, true);
    gl.cullFace(gl.BACK);
    for (const [name, , wanted] of this.#unpacking) {
      gl.pixelStorei(name, wanted);
    }
  }

  /** @internal */
  restore(gl: Gl): void {
    gl.blendFuncSeparate(...this.#blendFactors);
    gl.blendEquationSeparate(...this.#blendEquations);
    gl.colorMask(...this.#colorMask);
    gl.depthFunc(this.#depthFunction);
    gl.depthMask(this.#depthMask);
    gl.frontFace(this.#frontFace);
    gl.cullFace(this.#culledFace);
    for (const [name, value] of this.#unpacking) {
      gl.pixelStorei(name, value);
    }
  }
}

/** Saves all that a draw list changes, and sets what it takes for granted. */
export class SavedState {
  readonly framebuffer: WebGLFramebuffer | null;

  readonly #gl: Gl;
  readonly #pipeline: PipelineState;
  readonly #hostTests: number[];
  readonly #restorers: (() => void)[] = [];

  constructor(gl: Gl, list: DrawList, uniformBinding: number, pipeline = new PipelineState(gl)) {
    this.#gl = gl;
    this.#pipeline = pipeline;
    this.framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    this.#hostTests = [gl.SCISSOR_TEST, gl.STENCIL_TEST].filter((test) => gl.isEnabled(test));
    pipeline.neutralize(gl);
    this.#saveSwitches();
    this.#saveUnpacking();
    this.#saveTextures(list);
    this.#saveBindings(uniformBinding);
  }

  /** Turns the host's scissor and stencil tests on for its own framebuffer, and off for any other. */
  applyTests(isHost: boolean): void {
    for (const test of this.#hostTests) {
      setEnabled(this.#gl, test, isHost);
    }
  }

  restore(): void {
    this.#gl.bindFramebuffer(this.#gl.DRAW_FRAMEBUFFER, this.framebuffer);
    this.applyTests(true);
    this.#pipeline.restore(this.#gl);
    for (const restore of this.#restorers) {
      restore();
    }
  }

  #saveSwitches(): void {
    const gl = this.#gl;
    const unwanted = [gl.POLYGON_OFFSET_FILL, gl.SAMPLE_ALPHA_TO_COVERAGE, gl.SAMPLE_COVERAGE, gl.RASTERIZER_DISCARD];
    for (const name of [gl.BLEND, gl.DEPTH_TEST, gl.CULL_FACE, ...unwanted]) {
      const isOn = gl.isEnabled(name);
      gl.disable(name);
      this.#restorers.push(() => {
        setEnabled(gl, name, isOn);
      });
    }
  }

  #saveUnpacking(): void {
    const gl = this.#gl;
    for (const name of [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL]) {
      this.#save(name, gl.pixelStorei.bind(gl, name));
      gl.pixelStorei(name, false);
    }
    this.#save(gl.PIXEL_UNPACK_BUFFER_BINDING, gl.bindBuffer.bind(gl, gl.PIXEL_UNPACK_BUFFER));
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  }

  /** Leaves unit 0 active. */
  #saveTextures({ commands }: DrawList): void {
    const gl = this.#gl;
    const active = gl.getParameter(gl.ACTIVE_TEXTURE) as number;
    const units = commands.reduce(
      (most, call) => (call.kind === 'draw' ? Math.max(most, call.textures.length) : most),
      1,
    );
    for (let unit = units - 1; unit >= 0; unit--) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      this.#restorers.push(gl.activeTexture.bind(gl, gl.TEXTURE0 + unit));
      this.#save(gl.TEXTURE_BINDING_2D, gl.bindTexture.bind(gl, gl.TEXTURE_2D));
      if (gl.getParameter(gl.SAMPLER_BINDING)) {
        this.#save(gl.SAMPLER_BINDING, gl.bindSampler.bind(gl, unit));
        gl.bindSampler(unit, null);
      }
    }
    this.#restorers.push(gl.activeTexture.bind(gl, active));
  }

  #saveBindings(uniformBinding: number): void {
    const gl = this.#gl;
    const uniforms = (name: number): unknown => gl.getIndexedParameter(name, uniformBinding);
    const buffer = uniforms(gl.UNIFORM_BUFFER_BINDING) as WebGLBuffer | null;
    const size = buffer ? (uniforms(gl.UNIFORM_BUFFER_SIZE) as number) : 0;
    const start = size ? (uniforms(gl.UNIFORM_BUFFER_START) as number) : 0;
    this.#restorers.push(
      size
        ? gl.bindBufferRange.bind(gl, gl.UNIFORM_BUFFER, uniformBinding, buffer, start, size)
        : gl.bindBufferBase.bind(gl, gl.UNIFORM_BUFFER, uniformBinding, buffer),
    );
    this.#save(gl.UNIFORM_BUFFER_BINDING, gl.bindBuffer.bind(gl, gl.UNIFORM_BUFFER));
    this.#save(gl.ARRAY_BUFFER_BINDING, gl.bindBuffer.bind(gl, gl.ARRAY_BUFFER));
    this.#save(gl.READ_FRAMEBUFFER_BINDING, gl.bindFramebuffer.bind(gl, gl.READ_FRAMEBUFFER));
    this.#save(gl.VERTEX_ARRAY_BINDING, gl.bindVertexArray.bind(gl));
    this.#save(gl.CURRENT_PROGRAM, gl.useProgram.bind(gl));
    const [x, y, width, height] = gl.getParameter(gl.VIEWPORT) as Int32Array;
    this.#restorers.push(gl.viewport.bind(gl, x, y, width, height));
  }

  #save(name: number, setter: (value: never) => void): void {
    this.#restorers.push(setter.bind(undefined, this.#gl.getParameter(name) as never));
  }
}

export function setEnabled(gl: Gl, name: number, isOn: boolean): void {
  if (isOn) {
    gl.enable(name);
  } else {
    gl.disable(name);
  }
}
