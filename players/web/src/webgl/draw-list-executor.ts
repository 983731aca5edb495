import type { Clear, Copy, DrawCall, DrawList, Target, VertexAttribute } from '../draw/draw-list.js';
import { TABLE_WIDTH, UNIFORM_FLOATS } from '../draw/draw-list.js';
import { GlResources, newTexture } from './gl-resources.js';
import { setEnabled, type SavedState } from './saved-state.js';

const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

/** Carries out draw lists in one context. */
export class DrawListExecutor {
  /** The last that there is, which a game is the least likely to use. */
  readonly uniformBinding: number;

  readonly #gl: WebGL2RenderingContext;
  readonly #resources: GlResources;
  readonly #vertexArray: WebGLVertexArrayObject;
  readonly #vertices: WebGLBuffer;
  readonly #uniforms: WebGLBuffer;
  #table: WebGLTexture | null = null;
  #enabledAttributes: readonly VertexAttribute[] = [];

  constructor(gl: WebGL2RenderingContext) {
    this.uniformBinding = (gl.getParameter(gl.MAX_UNIFORM_BUFFER_BINDINGS) as number) - 1;
    this.#gl = gl;
    this.#resources = new GlResources(gl, this.uniformBinding);
    this.#vertexArray = gl.createVertexArray();
    this.#vertices = gl.createBuffer();
    this.#uniforms = gl.createBuffer();
  }

  execute(list: DrawList, host: SavedState): void {
    this.#upload(list);
    for (const command of list.commands) {
      switch (command.kind) {
        case 'load':
          this.#resources.get(command.resource);
          break;
        case 'release':
          this.#resources.release(command.resource);
          break;
        case 'clear':
          this.#clear(command, host);
          break;
        case 'copy':
          this.#copy(command, host);
          break;
        case 'draw':
          this.#draw(command, host);
      }
    }
  }

  dispose(): void {
    const gl = this.#gl;
    this.#resources.dispose();
    gl.deleteVertexArray(this.#vertexArray);
    gl.deleteBuffer(this.#vertices);
    gl.deleteBuffer(this.#uniforms);
    gl.deleteTexture(this.#table);
  }

  #upload(list: DrawList): void {
    const gl = this.#gl;
    gl.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#vertices);
    gl.bufferData(gl.ARRAY_BUFFER, list.vertices, gl.STREAM_DRAW);
    gl.bindBuffer(gl.UNIFORM_BUFFER, this.#uniforms);
    gl.bufferData(gl.UNIFORM_BUFFER, list.uniforms, gl.STREAM_DRAW);
    gl.bindTexture(gl.TEXTURE_2D, (this.#table ??= newTexture(gl, gl.NEAREST, gl.NEAREST, gl.CLAMP_TO_EDGE)));
    const { table } = list;
    const rows = table.length / 4 / TABLE_WIDTH;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, TABLE_WIDTH, rows, 0, gl.RGBA, gl.FLOAT, table);
  }

  #clear({ target, red, green, blue, alpha }: Clear, host: SavedState): void {
    const gl = this.#gl;
    this.#bind(target, host);
    gl.clearBufferfv(gl.COLOR, 0, [red, green, blue, alpha]);
    if (target.depth) {
      gl.depthMask(true);
      gl.clearBufferfv(gl.DEPTH, 0, [1]);
    }
  }

  #copy({ from, to, area: { x, y, width, height } }: Copy, host: SavedState): void {
    const gl = this.#gl;
    const source = this.#framebufferOf(from, host);
    this.#bind(to, host);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
    const buffer = to.color ? gl.COLOR_BUFFER_BIT : gl.DEPTH_BUFFER_BIT;
    gl.blitFramebuffer(x, y, x + width, y + height, x, y, x + width, y + height, buffer, gl.NEAREST);
  }

  #draw(call: DrawCall, host: SavedState): void {
    const gl = this.#gl;
    const { viewport, blend } = call;
    // Creating a resource binds it, so all are created before any is bound for the draw.
    const textures = call.textures.map((sampled) =>
      sampled.kind === 'table' ? this.#table : this.#resources.get(sampled).textures?.[0],
    );
    this.#bind(call.target, host);
    gl.useProgram(this.#resources.get(call.program).program ?? null);
    // Backwards, so that unit 0 stays active, and creating a texture disturbs no unit that has not been saved.
    for (let unit = textures.length - 1; unit >= 0; unit--) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, textures[unit] ?? null);
    }
    const start = FLOAT_BYTES * call.firstUniform;
    gl.bindBufferRange(gl.UNIFORM_BUFFER, this.uniformBinding, this.#uniforms, start, FLOAT_BYTES * UNIFORM_FLOATS);
    this.#setAttributes(call);
    gl.viewport(viewport.x, viewport.y, viewport.width, viewport.height);
    setEnabled(gl, gl.BLEND, blend !== null);
    if (blend) {
      gl.blendFuncSeparate(blend.source, blend.destination, blend.sourceAlpha, blend.destinationAlpha);
    }
    setEnabled(gl, gl.DEPTH_TEST, call.depthFunction !== 0);
    gl.depthFunc(call.depthFunction || gl.ALWAYS);
    gl.depthMask(call.writesDepth);
    setEnabled(gl, gl.CULL_FACE, call.cullsBackFaces);
    gl.frontFace(call.frontFace);
    gl.drawArraysInstanced(call.mode, 0, call.vertexCount, call.instanceCount);
  }

  #setAttributes({ attributes, mesh, firstInstanceFloat }: DrawCall): void {
    const gl = this.#gl;
    if (attributes !== this.#enabledAttributes) {
      for (const { location } of this.#enabledAttributes) {
        gl.disableVertexAttribArray(location);
      }
      for (const { location, perInstance } of attributes) {
        gl.enableVertexAttribArray(location);
        gl.vertexAttribDivisor(location, perInstance ? 1 : 0);
      }
      this.#enabledAttributes = attributes;
    }
    const meshBuffer = (mesh && this.#resources.get(mesh).buffer) ?? null;
    for (const { location, size, stride, offset, perInstance } of attributes) {
      const first = offset + (perInstance ? firstInstanceFloat : 0);
      gl.bindBuffer(gl.ARRAY_BUFFER, perInstance ? this.#vertices : meshBuffer);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, FLOAT_BYTES * stride, FLOAT_BYTES * first);
    }
  }

  #bind(target: Target | null, host: SavedState): void {
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, this.#framebufferOf(target, host));
    host.applyTests(target === null);
  }

  #framebufferOf(target: Target | null, host: SavedState): WebGLFramebuffer | null {
    return target ? (this.#resources.get(target).framebuffer ?? null) : host.framebuffer;
  }
}
