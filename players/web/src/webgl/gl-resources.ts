import type { Mesh, PixelFormat, Program, Resource, Target, Texture } from '../draw/draw-list.js';

/** The objects that stand for one resource. A target's first texture is the one that a sampler reads. */
interface GlObjects {
  readonly program?: WebGLProgram;
  readonly buffer?: WebGLBuffer;
  readonly framebuffer?: WebGLFramebuffer;
  readonly textures?: readonly WebGLTexture[];
}

/** The WebGL objects of a draw list's resources. Each is made on first use, which changes the bindings of its kind. */
export class GlResources {
  readonly #gl: WebGL2RenderingContext;
  readonly #uniformBinding: number;
  readonly #objects = new Map<Resource, GlObjects>();

  /** @param uniformBinding the binding point from which programs read their uniform block */
  constructor(gl: WebGL2RenderingContext, uniformBinding: number) {
    this.#gl = gl;
    this.#uniformBinding = uniformBinding;
  }

  get(resource: Resource): GlObjects {
    let objects = this.#objects.get(resource);
    if (!objects) {
      this.#objects.set(resource, (objects = this.#create(resource)));
    }
    return objects;
  }

  release(resource: Resource): void {
    this.#delete(this.#objects.get(resource) ?? {});
    this.#objects.delete(resource);
  }

  dispose(): void {
    for (const resource of this.#objects.keys()) {
      this.release(resource);
    }
  }

  #create(resource: Resource): GlObjects {
    switch (resource.kind) {
      case 'program':
        return { program: this.#link(resource) };
      case 'mesh':
        return { buffer: this.#uploadMesh(resource) };
      case 'texture':
        return { textures: [this.#uploadTexture(resource)] };
      case 'target':
        return this.#newTarget(resource);
    }
  }

  #delete({ program, buffer, framebuffer, textures = [] }: GlObjects): void {
    const gl = this.#gl;
    gl.deleteProgram(program ?? null);
    gl.deleteBuffer(buffer ?? null);
    gl.deleteFramebuffer(framebuffer ?? null);
    for (const texture of textures) {
      gl.deleteTexture(texture);
    }
  }

  #link(source: Program): WebGLProgram {
    const gl = this.#gl;
    const program = gl.createProgram();
    const shaders = [
      this.#attach(program, gl.VERTEX_SHADER, source.vertexShader),
      this.#attach(program, gl.FRAGMENT_SHADER, source.fragmentShader),
    ];
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const log = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
      gl.deleteProgram(program);
      throw new Error(`the graphics driver refuses one of Mote's shaders: ${log.join('')}`);
    }
    gl.useProgram(program);
    source.samplers.forEach((name, unit) => {
      gl.uniform1i(gl.getUniformLocation(program, name), unit);
    });
    if (gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS)) {
      gl.uniformBlockBinding(program, 0, this.#uniformBinding);
    }
    return program;
  }

  #attach(program: WebGLProgram, stage: number, source: string): WebGLShader {
    const gl = this.#gl;
    const shader = gl.createShader(stage) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
    return shader;
  }

  #uploadMesh(mesh: Mesh): WebGLBuffer {
    const gl = this.#gl;
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, mesh.vertices(), gl.STATIC_DRAW);
    return buffer;
  }

  #uploadTexture(source: Texture): WebGLTexture {
    const gl = this.#gl;
    const texture = newTexture(gl, source.minFilter, source.magFilter, source.wrap);
    source.levels().forEach((bytes, level) => {
      const [width, height] = [source.width, source.height].map((side) => Math.max(side >> level, 1));
      this.#allocate(level, width, height, source.format, bytes);
    });
    if (source.generatesMipmaps) {
      gl.generateMipmap(gl.TEXTURE_2D);
    }
    return texture;
  }

  /** A game's lists have no multisampled targets. */
  #newTarget({ width, height, color, depth }: Target): GlObjects {
    const gl = this.#gl;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    const textures = [color, depth]
      .filter((format) => format !== null)
      .map((format) => {
        const isFiltered =
          format === color && (format.type !== gl.FLOAT || gl.getExtension('OES_texture_float_linear'));
        const filter = isFiltered ? gl.LINEAR : gl.NEAREST;
        const texture = newTexture(gl, filter, filter, gl.CLAMP_TO_EDGE);
        this.#allocate(0, width, height, format, null);
        gl.framebufferTexture2D(gl.FRAMEBUFFER, format.attachment, gl.TEXTURE_2D, texture, 0);
        return texture;
      });
    if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE) {
      this.#delete({ framebuffer, textures });
      throw new Error(`the graphics driver cannot make a target of ${width}×${height} pixels`);
    }
    return { framebuffer, textures };
  }

  #allocate(level: number, width: number, height: number, as: PixelFormat, pixels: Uint8Array | null): void {
    const gl = this.#gl;
    gl.texImage2D(gl.TEXTURE_2D, level, as.internalFormat, width, height, 0, as.format, as.type, pixels);
  }
}

/** Makes and binds a texture with no pixels yet. */
export function newTexture(
  gl: WebGL2RenderingContext,
  minFilter: number,
  magFilter: number,
  wrap: number,
): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minFilter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, magFilter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
  return texture;
}
