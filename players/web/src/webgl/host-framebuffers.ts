import type { PixelFormat } from '../draw/draw-list.js';
import { colorFormat, depthFormat, type ColorSpace, type HostCapabilities, type HostTarget } from '../draw/host.js';

interface Formats {
  readonly color: PixelFormat;
  readonly depth: PixelFormat | null;
}

/** Finds out what a context can do, and the formats of the framebuffers that the game binds. */
export class HostFramebuffers {
  /** With a framebuffer bound, and with none. */
  readonly capabilities: HostCapabilities;
  readonly canvasCapabilities: HostCapabilities;

  readonly #gl: WebGL2RenderingContext;
  readonly #canvas: Formats;

  /** Asking for a format waits for the GPU's process, so it is kept with the texture or the renderbuffer. */
  readonly #formats = new WeakMap<object, PixelFormat>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    const { alpha = true, depth = true } = gl.getContextAttributes() ?? {};
    // A copy needs a canvas's true formats, which no query gives: browsers add a stencil buffer and deny it.
    const colors = (alpha ? [8] : [0, 8]).map((alphaBits) => colorFormat(8, alphaBits, false, false));
    const depths = [depthFormat(24, 8, false), depthFormat(24, 0, false), depthFormat(16, 0, false)];
    const copiedColor = colors.find((format) => this.#canCopyCanvas(format));
    const copiedDepth = depth ? depths.find((format) => this.#canCopyCanvas(format)) : null;
    this.#canvas = { color: copiedColor ?? colors[0], depth: depth ? (copiedDepth ?? depths[0]) : null };
    gl.getExtension('EXT_float_blend');
    this.capabilities = {
      floatTargets: ['EXT_color_buffer_float', 'EXT_color_buffer_half_float'].some((name) => gl.getExtension(name)),
      copiesColor: true,
      copiesDepth: true,
    };
    this.canvasCapabilities = {
      ...this.capabilities,
      copiesColor: copiedColor !== undefined,
      copiesDepth: copiedDepth !== undefined,
    };
  }

  /** Describes the bound framebuffer and viewport. Without a colour space, one is inferred. */
  describe(colorSpace: ColorSpace | undefined, usesDepth: boolean): HostTarget {
    const gl = this.#gl;
    const [x, y, width, height] = gl.getParameter(gl.VIEWPORT) as Int32Array;
    const { color, depth } = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) ? this.#attachedFormats() : this.#canvas;
    const isFloat = color.type === gl.FLOAT || color.type === gl.HALF_FLOAT;
    return {
      viewport: { x, y, width, height },
      color,
      colorSpace: colorSpace ?? (isFloat ? 'linear' : color.isSrgb ? 'srgb' : 'gamma'),
      depth: usesDepth ? depth : null,
    };
  }

  #attachedFormats(): Formats {
    const gl = this.#gl;
    const color = this.#formatAt(gl.COLOR_ATTACHMENT0, (query, isFloat) =>
      colorFormat(
        query(gl.FRAMEBUFFER_ATTACHMENT_RED_SIZE),
        query(gl.FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE),
        isFloat,
        query(gl.FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) === gl.SRGB,
      ),
    );
    const depth = this.#formatAt(gl.DEPTH_ATTACHMENT, (query, isFloat) =>
      depthFormat(query(gl.FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE), query(gl.FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE), isFloat),
    );
    if (!color) {
      throw new Error('effects cannot be drawn into a framebuffer that has no colour');
    }
    return { color, depth };
  }

  #formatAt(
    attachment: number,
    find: (query: (name: number) => number, isFloat: boolean) => PixelFormat,
  ): PixelFormat | null {
    const gl = this.#gl;
    const query = (name: number): unknown =>
      gl.getFramebufferAttachmentParameter(gl.DRAW_FRAMEBUFFER, attachment, name);
    const storage = query(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) as object | null;
    if (storage && !this.#formats.has(storage)) {
      const isFloat = query(gl.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) === gl.FLOAT;
      this.#formats.set(storage, find(query as (name: number) => number, isFloat));
    }
    return (storage && this.#formats.get(storage)) ?? null;
  }

  /**
   * Tries it with one pixel of a texture, since Firefox gives a renderbuffer another format than it is asked for. That
   * uses up any errors that the game has left unread.
   */
  #canCopyCanvas({ internalFormat, attachment }: PixelFormat): boolean {
    const gl = this.#gl;
    const [read, draw, bound] = [gl.READ_FRAMEBUFFER_BINDING, gl.DRAW_FRAMEBUFFER_BINDING, gl.TEXTURE_BINDING_2D].map(
      (name) => gl.getParameter(name) as object | null,
    );
    const framebuffer = gl.createFramebuffer();
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, internalFormat, 1, 1);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
    while (gl.getError() !== gl.NO_ERROR);
    const buffer = attachment === gl.COLOR_ATTACHMENT0 ? gl.COLOR_BUFFER_BIT : gl.DEPTH_BUFFER_BIT;
    gl.blitFramebuffer(0, 0, 1, 1, 0, 0, 1, 1, buffer, gl.NEAREST);
    const isCopied = gl.getError() === gl.NO_ERROR;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, draw);
    gl.bindTexture(gl.TEXTURE_2D, bound);
    gl.deleteFramebuffer(framebuffer);
    gl.deleteTexture(texture);
    return isCopied;
  }
}
