import type {
  Blend,
  Command,
  DrawCall,
  DrawList,
  Mesh,
  Program,
  Resource,
  Sampled,
  Target,
  Texture,
  VertexAttribute,
  Viewport,
} from '../draw/draw-list.js';
import { TABLE } from '../draw/draw-list.js';
import type { Engine } from './engine.js';
import type { DefinitionRef, EncoderRef } from './exports.js';

// The layout is that of `mote.web.DrawListEncoder`.
const LOAD = 0;
const RELEASE = 1;
const CLEAR = 2;
const COPY = 3;
const HEADER_LENGTH = 6;

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };
type PooledCall = Mutable<DrawCall> & { viewport: Mutable<Viewport>; textures: Sampled[] };

/** Reads one builder's lists from linear memory. */
export class CommandDecoder {
  readonly #engine: Engine;
  readonly #encoder: EncoderRef;
  readonly #definitions = new Map<number, unknown>([
    [0, null],
    [1, TABLE],
  ]);
  readonly #calls: PooledCall[] = [];
  readonly #commands: Command[] = [];
  #lastId = 1;
  #words = new Int32Array(0);
  #at = 0;

  constructor(engine: Engine, encoder: EncoderRef) {
    this.#engine = engine;
    this.#encoder = encoder;
  }

  decode(address: number): DrawList {
    const engine = this.#engine;
    const [vertices, uniforms, table, lights, words, definitions] = new Int32Array(
      engine.buffer,
      address,
      HEADER_LENGTH,
    );
    for (let i = 0; i < definitions; i++) {
      this.#definitions.set(++this.#lastId, this.#define(engine.exports.nextDefinition(this.#encoder)));
    }
    const start = address + 4 * HEADER_LENGTH;
    this.#words = new Int32Array(engine.buffer, start + 4 * (vertices + uniforms + table + lights), words);
    this.#at = 0;
    this.#commands.length = 0;
    for (let calls = 0; this.#at < words;) {
      const command = this.#command(calls);
      calls += command.kind === 'draw' ? 1 : 0;
      this.#commands.push(command);
    }
    return new FrameView(engine, start, vertices, uniforms, table, lights, this.#commands);
  }

  #command(callIndex: number): Command {
    switch (this.#int()) {
      case LOAD:
        return { kind: 'load', resource: this.#defined() as Resource };
      case RELEASE: {
        const id = this.#int();
        const resource = this.#definitions.get(id) as Resource;
        this.#definitions.delete(id);
        return { kind: 'release', resource };
      }
      case CLEAR: {
        const target = this.#defined() as Target;
        const [red, green, blue, alpha] = new Float32Array(
          this.#words.buffer,
          this.#words.byteOffset + 4 * this.#at,
          4,
        );
        this.#at += 4;
        return { kind: 'clear', target, red, green, blue, alpha };
      }
      case COPY:
        return {
          kind: 'copy',
          from: this.#defined() as Target | null,
          to: this.#defined() as Target,
          area: this.#viewport({ x: 0, y: 0, width: 0, height: 0 }),
        };
      default:
        return this.#drawCall(
          (this.#calls[callIndex] ??= { kind: 'draw', viewport: {}, textures: [] } as unknown as PooledCall),
        );
    }
  }

  #drawCall(call: PooledCall): DrawCall {
    call.target = this.#defined() as Target | null;
    this.#viewport(call.viewport);
    call.program = this.#defined() as Program;
    call.firstUniform = this.#int();
    call.attributes = this.#defined() as VertexAttribute[];
    call.firstInstanceFloat = this.#int();
    call.mesh = this.#defined() as Mesh | null;
    call.mode = this.#int();
    call.vertexCount = this.#int();
    call.instanceCount = this.#int();
    call.blend = this.#defined() as Blend | null;
    call.depthFunction = this.#int();
    call.writesDepth = this.#int() !== 0;
    call.cullsBackFaces = this.#int() !== 0;
    call.frontFace = this.#int();
    call.dependents = this.#int();
    const textures: Sampled[] = call.textures;
    textures.length = this.#int();
    for (let unit = 0; unit < textures.length; unit++) {
      textures[unit] = this.#defined() as Sampled;
    }
    return call;
  }

  #viewport(area: Mutable<Viewport>): Viewport {
    area.x = this.#int();
    area.y = this.#int();
    area.width = this.#int();
    area.height = this.#int();
    return area;
  }

  #int(): number {
    return this.#words[this.#at++];
  }

  #defined(): unknown {
    return this.#definitions.get(this.#int());
  }

  #define(ref: DefinitionRef): unknown {
    const engine = this.#engine;
    const definition = engine.readJson(engine.exports.describe(ref)) as
      Mutable<Texture> | Mutable<Mesh> | Program | Target;
    if (definition.kind === 'mesh') {
      definition.vertices = () => engine.takeFloats(engine.exports.copyVertices(ref));
    } else if (definition.kind === 'texture') {
      definition.levels = () => {
        const source = engine.exports.textureLevels(ref);
        const levels = [];
        for (let length; (length = engine.exports.copyLevel(source)) > 0;) {
          levels.push(engine.takeBytes(length));
        }
        return levels;
      };
    }
    return definition;
  }
}

/** Makes its views when they are asked for, since reading a texture's pixels may grow the memory. */
class FrameView implements DrawList {
  constructor(
    private readonly engine: Engine,
    private readonly address: number,
    private readonly vertexFloats: number,
    private readonly uniformFloats: number,
    private readonly tableFloats: number,
    private readonly lightFloats: number,
    readonly commands: readonly Command[],
  ) {}

  get vertices() {
    return this.#view(0, this.vertexFloats);
  }

  get uniforms() {
    return this.#view(this.vertexFloats, this.uniformFloats);
  }

  get table() {
    return this.#view(this.vertexFloats + this.uniformFloats, this.tableFloats);
  }

  get lights() {
    return this.#view(this.vertexFloats + this.uniformFloats + this.tableFloats, this.lightFloats);
  }

  #view(first: number, length: number) {
    return new Float32Array(this.engine.buffer, this.address + 4 * first, length);
  }
}
