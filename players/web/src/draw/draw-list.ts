// A frame as plain data, as in the engine's package `mote.draw`. Numbers that name a format, a blend factor or the
// like are WebGL's own constants.

/** The width of the texture that holds {@link DrawList.table}, in texels. */
export const TABLE_WIDTH = 256;

/** The number of floats of {@link DrawList.uniforms} that a draw call reads. */
export const UNIFORM_FLOATS = 128;

/** The layer mask that draws everything. */
export const ALL_LAYERS = -1;

/**
 * One frame's commands, and the data that they read. It is valid until any builder is next used, and must not be
 * changed. The arrays are views of the engine's memory: use each at once, and ask for it again later.
 */
export interface DrawList {
  /** Goes into a vertex buffer. */
  readonly vertices: Float32Array<ArrayBuffer>;
  /** Goes into a uniform buffer. */
  readonly uniforms: Float32Array<ArrayBuffer>;
  /** Goes into an `RGBA32F` texture that is {@link TABLE_WIDTH} wide, with nearest filtering. It has whole rows. */
  readonly table: Float32Array<ArrayBuffer>;
  /**
   * The particles that are point lights, with those that matter most first. Each has {@link LIGHT_FLOATS} floats: x, y
   * and z in the world, its range in metres, linear red, green and blue, and its importance.
   */
  readonly lights: Float32Array<ArrayBuffer>;
  readonly commands: readonly Command[];
}

export const LIGHT_FLOATS = 8;

/** One thing for a renderer to do. */
export type Command = DrawCall | Load | Release | Clear | Copy;

/** One instanced draw, with all the state that it needs. Builders reuse these objects, so do not keep one. */
export interface DrawCall {
  readonly kind: 'draw';
  /** Null for the host's framebuffer. The host's scissor and stencil tests apply only there. */
  readonly target: Target | null;
  readonly viewport: Viewport;
  readonly program: Program;
  /** By texture unit. */
  readonly textures: readonly Sampled[];
  /** The index in {@link DrawList.uniforms} at which its uniform block starts. */
  readonly firstUniform: number;
  /** All other vertex attributes must be disabled. Equal layouts are the same array. */
  readonly attributes: readonly VertexAttribute[];
  /** The index in {@link DrawList.vertices} from which the offsets of its per-instance attributes count. */
  readonly firstInstanceFloat: number;
  /** What its per-vertex attributes read; null if it has none. */
  readonly mesh: Mesh | null;
  /** The arguments of `drawArraysInstanced`. It starts at vertex 0. */
  readonly mode: number;
  readonly vertexCount: number;
  readonly instanceCount: number;
  /** Null for no blending. Equal blends are the same object. */
  readonly blend: Blend | null;
  /** The comparison; 0 for no depth test. */
  readonly depthFunction: number;
  readonly writesDepth: boolean;
  readonly cullsBackFaces: boolean;
  /** The argument of `frontFace`. */
  readonly frontFace: number;
  /** If it draws no pixel, a renderer may skip this many of the commands after it. That changes nothing but speed. */
  readonly dependents: number;
}

/** Creates a resource now, if it does not exist yet, so that its first use does not stall. */
export interface Load {
  readonly kind: 'load';
  readonly resource: Resource;
}

/** Deletes a resource, if it was ever created. It will not be used again. */
export interface Release {
  readonly kind: 'release';
  readonly resource: Resource;
}

/** Fills all of a target's colour and, if it has any, sets its depth to 1. */
export interface Clear {
  readonly kind: 'clear';
  readonly target: Target;
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  readonly alpha: number;
}

/**
 * Copies a rectangle to the same place in another target, bit for bit, as `blitFramebuffer` does. It copies colour if
 * the destination has that, and otherwise depth.
 */
export interface Copy {
  readonly kind: 'copy';
  /** Null for the host's framebuffer. */
  readonly from: Target | null;
  readonly to: Target;
  readonly area: Viewport;
}

/**
 * Describes something that lives on the GPU. A renderer creates it when it first meets the description, and finds it
 * again by that object's identity until it is released.
 */
export type Resource = Program | Texture | Mesh | Target;

/** What a sampler can read. */
export type Sampled = Texture | Target | typeof TABLE;

/** Stands for the texture that holds {@link DrawList.table}. It is never loaded or released. */
export const TABLE = { kind: 'table' } as const;

/** A pair of shaders in GLSL ES 3.00. Its one uniform block stays at binding 0. */
export interface Program {
  readonly kind: 'program';
  readonly vertexShader: string;
  readonly fragmentShader: string;
  /** Their names, by texture unit. The linker may have dropped some. */
  readonly samplers: readonly string[];
}

/** An image. */
export interface Texture {
  readonly kind: 'texture';
  readonly width: number;
  readonly height: number;
  readonly format: PixelFormat;
  readonly minFilter: number;
  readonly magFilter: number;
  readonly wrap: number;
  /** Whether the renderer is to make the other levels from the only one that is given. */
  readonly generatesMipmaps: boolean;
  /** Makes the pixels of each mipmap level, with the row at v = 0 first and no padding. */
  levels(): Uint8Array<ArrayBuffer>[];
}

/** A vertex buffer that never changes. */
export interface Mesh {
  readonly kind: 'mesh';
  vertices(): Float32Array<ArrayBuffer>;
}

/**
 * A framebuffer. With 0 samples its attachments are textures, and a sampler reads its colour (filtered) or else its
 * depth (unfiltered), clamped to the edge. With more they are renderbuffers, and are only copied from.
 */
export interface Target {
  readonly kind: 'target';
  readonly width: number;
  readonly height: number;
  readonly color: PixelFormat | null;
  readonly depth: PixelFormat | null;
  readonly samples: number;
}

/** How a texture or a framebuffer stores its pixels, with the three arguments that `texImage2D` takes for that. */
export interface PixelFormat {
  readonly internalFormat: number;
  readonly format: number;
  readonly type: number;
  /** The point of a framebuffer that it is attached at. */
  readonly attachment: number;
  /** Whether sampling it decodes its values from sRGB. */
  readonly isSrgb: boolean;
}

/** One input of a vertex shader. Its size, stride and offset are numbers of floats. */
export interface VertexAttribute {
  readonly location: number;
  readonly size: number;
  readonly stride: number;
  readonly offset: number;
  /** Whether it reads the draw list's vertices with a divisor of 1, instead of the mesh with one of 0. */
  readonly perInstance: boolean;
}

/** The arguments of `blendFuncSeparate`. The equation is always an addition. */
export interface Blend {
  readonly source: number;
  readonly destination: number;
  readonly sourceAlpha: number;
  readonly destinationAlpha: number;
}

/** A rectangle of a framebuffer, in pixels from its bottom left corner. */
export interface Viewport {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}
