import { EffectError } from '../api/errors.js';
import { compressedEngine } from './binary.js';
import type { Callbacks, Exports, TextRef } from './exports.js';
import { instantiate, type Instance } from './instantiate.js';

/** What Java's `Double.parseDouble` reads, but for hexadecimal. */
const DECIMAL = /^\s*[+-]?(Infinity|(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?[fFdD]?)\s*$/;

/** A game uses a few dozen names, unless it makes them up as it goes. */
const MAX_CACHED_NAMES = 1024;

const UTF_16 = new TextDecoder('utf-16le', { ignoreBOM: true });

let loading: Promise<Engine> | undefined;
let loaded: Engine | undefined;

/** Starts the engine, once for the whole page. */
export function loadEngine(): Promise<Engine> {
  return (loading ??= Engine.start(compressedEngine()).then((started) => (loaded = started)));
}

/** Returns the engine, once it has started. */
export function engine(): Engine {
  if (!loaded) {
    throw new Error('Mote has not started: first await init(), or load a library');
  }
  return loaded;
}

/** The running WebAssembly module, and the copying of text and arrays to and from it. */
export class Engine {
  /** These throw JavaScript's errors in place of Java's. */
  readonly exports: Exports;

  /** Those of the system that is being called. */
  callbacks: Callbacks | undefined;

  readonly #memory: WebAssembly.Memory;
  readonly #javaException: WebAssembly.Tag;
  readonly #refsByName = new Map<string, TextRef>();
  readonly #namesByRef = new WeakMap<TextRef, string>();
  #floats = new Float32Array(0);

  private constructor({ exports, memory }: Instance) {
    this.#memory = memory;
    this.#javaException = exports['teavm.javaException'];
    const functions = Object.entries(exports).filter(([, value]) => typeof value === 'function');
    this.exports = Object.fromEntries(
      functions.map(([name, value]) => [name, this.#translatingErrors(value as (...values: unknown[]) => unknown)]),
    ) as unknown as Exports;
  }

  static async start(base64: string): Promise<Engine> {
    const current = () => started.callbacks as Callbacks;
    const callbacks: Callbacks = {
      marker: (...values) => {
        current().marker(...values);
      },
      particleEvent: (...values) => {
        current().particleEvent(...values);
      },
      finish: (effect) => {
        current().finish(effect);
      },
      sweep: (...values) => current().sweep(...values),
      findVertex: (key, vertex) => {
        current().findVertex(key, vertex);
      },
      result: (component) => current().result(component),
      isVisible: (...values) => current().isVisible(...values),
      particles: (...values) => {
        current().particles(...values);
      },
    };
    const parseNumber = (ref: TextRef) => {
      const text = started.readText(ref);
      return DECIMAL.test(text) ? parseFloat(text) : NaN;
    };
    const started: Engine = new Engine(
      await instantiate(base64, { ...callbacks, parseNumber, now: () => performance.now() }),
    );
    return started;
  }

  /** The linear memory. A call may grow it, which empties every view of it. */
  get buffer(): ArrayBuffer {
    return this.#memory.buffer;
  }

  newText(text: string): TextRef {
    const address = this.exports.reserve(2 * text.length);
    const characters = new Uint16Array(this.buffer, address, text.length);
    for (let i = 0; i < text.length; i++) {
      characters[i] = text.charCodeAt(i);
    }
    return this.exports.newText(text.length);
  }

  readText(ref: TextRef): string {
    const length = this.exports.copyText(ref);
    const address = this.exports.reserve(0);
    return UTF_16.decode(new Uint8Array(this.buffer, address, 2 * length));
  }

  readJson(ref: TextRef): unknown {
    return JSON.parse(this.readText(ref));
  }

  /** Like {@link newText}, for a text that is likely to be used again. */
  name(name: string): TextRef {
    let ref = this.#refsByName.get(name);
    if (!ref) {
      if (typeof name !== 'string') {
        throw new TypeError(`a name must be a string (found ${String(name)})`);
      }
      if (this.#refsByName.size === MAX_CACHED_NAMES) {
        this.#refsByName.clear();
      }
      this.#refsByName.set(name, (ref = this.newText(name)));
    }
    return ref;
  }

  /** Like {@link readText}, for a text that is likely to be read again. */
  readName(ref: TextRef): string {
    let name = this.#namesByRef.get(ref);
    if (name === undefined) {
      this.#namesByRef.set(ref, (name = this.readText(ref)));
    }
    return name;
  }

  /** Puts bytes in the transfer buffer, for the next call to read, and returns how many. */
  putBytes(bytes: Uint8Array): number {
    const address = this.exports.reserve(bytes.length);
    new Uint8Array(this.buffer).set(bytes, address);
    return bytes.length;
  }

  /** Puts one or two lists of floats in the transfer buffer, one after the other. */
  putFloats(first: ArrayLike<number>, second?: ArrayLike<number>): void {
    const start = this.exports.reserve(4 * (first.length + (second?.length ?? 0))) / 4;
    if (this.#floats.length === 0) {
      this.#floats = new Float32Array(this.buffer);
    }
    this.#floats.set(first, start);
    if (second) {
      this.#floats.set(second, start + first.length);
    }
  }

  /** Returns a copy of what the last call has left in the transfer buffer. */
  takeBytes(length: number): Uint8Array<ArrayBuffer> {
    const address = this.exports.reserve(0);
    return new Uint8Array(this.buffer.slice(address, address + length));
  }

  takeFloats(length: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.takeBytes(4 * length).buffer);
  }

  #translatingErrors(call: (...values: unknown[]) => unknown) {
    return (...values: unknown[]) => {
      try {
        return call(...values);
      } catch (thrown) {
        if (!(thrown instanceof WebAssembly.Exception && thrown.is(this.#javaException))) {
          throw thrown;
        }
        const cause: unknown = thrown.getArg(this.#javaException, 0);
        const Kind = [Error, EffectError, RangeError][this.exports.kindOf(cause)];
        throw new Kind(this.readText(this.exports.messageOf(cause)));
      }
    };
  }
}
