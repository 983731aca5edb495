import { loadEngine, type Engine } from '../wasm/engine.js';
import type { LibraryRef, LoaderRef } from '../wasm/exports.js';
import { fetching, read, type FileSource } from './file-source.js';
import { ParticleSystem } from './particle-system.js';
import { decodePng, pngSize } from './png.js';

/** Each file that a load asked for, with its bytes or why it had none. */
type ReadFiles = ReadonlyMap<string, Uint8Array | string>;

/** The effects of one file. A library is immutable, and is garbage collected like any other object. */
export class EffectLibrary {
  /** Each effect's name or, if it has none, its id. */
  readonly effects: readonly string[];

  /** The problems that do not prevent playing, such as a missing image, one line each. */
  readonly warnings: readonly string[];

  /** The parameters that take numbers, each with its default of one, three or four. */
  readonly parameters: ReadonlyMap<string, readonly number[]>;

  /** What messages call its file. */
  readonly path: string;

  /** @internal */
  readonly ref: LibraryRef;

  readonly #source: FileSource;
  readonly #files: ReadFiles;

  private constructor(engine: Engine, ref: LibraryRef, path: string, source: FileSource, files: ReadFiles) {
    const [effects, warnings, parameters] = engine.readJson(engine.exports.describeLibrary(ref)) as [
      string[],
      string[],
      [string, number[]][],
    ];
    this.effects = effects;
    this.warnings = warnings;
    this.parameters = new Map(parameters);
    this.path = path;
    this.ref = ref;
    this.#source = source;
    this.#files = files;
  }

  /**
   * Fetches an export, and its images and models from beside it. It rejects with an `EffectError` if the file cannot be
   * played, and with an `UnsupportedBrowserError` if nothing can.
   *
   * @param request the options of every `fetch`, such as headers or a signal
   */
  static async load(url: string | URL, request?: RequestInit): Promise<EffectLibrary> {
    const { path, files } = fetching(url, request);
    return EffectLibrary.loadFrom(path, files);
  }

  /** Does the same through the game's own file system: an archive, a cache, or just memory. */
  static async loadFrom(path: string, source: FileSource): Promise<EffectLibrary> {
    const [engine, text] = await Promise.all([loadEngine(), read(source, path)]);
    const loader = engine.exports.newLoader(engine.newText(path));
    const files = new Map([[path, text]]);
    await supply(engine, loader, path, text);
    // A file that is not beside the effect is looked for in the folders above, which takes another round each.
    for (let wanted; (wanted = engine.readJson(engine.exports.wantedFiles(loader)) as string[]).length > 0;) {
      await Promise.all(
        wanted.map(async (file) => {
          const content = await read(source, file);
          files.set(file, content);
          await supply(engine, loader, file, content);
        }),
      );
    }
    return new EffectLibrary(engine, engine.exports.loadLibrary(loader), path, source, files);
  }

  /**
   * Reads its files again, and returns a new library if any has changed, or else null. If the changed file cannot be
   * played it rejects, and this library still can.
   */
  async reloadIfChanged(): Promise<EffectLibrary | null> {
    const unchanged = await Promise.all(
      [...this.#files].map(async ([path, old]) => isSame(old, await read(this.#source, path))),
    );
    return unchanged.every(Boolean) ? null : EffectLibrary.loadFrom(this.path, this.#source);
  }

  /** Creates an empty particle system. */
  newSystem(): ParticleSystem {
    return new ParticleSystem(this);
  }
}

async function supply(engine: Engine, loader: LoaderRef, path: string, content: Uint8Array | string): Promise<void> {
  const name = engine.newText(path);
  if (typeof content === 'string') {
    engine.exports.refuseFile(loader, name, engine.newText(content));
    return;
  }
  engine.exports.supplyFile(loader, name, engine.putBytes(content));
  const size = pngSize(content);
  const pixels = size && engine.exports.acceptsImage(size.width, size.height) ? await decodePng(content) : undefined;
  if (pixels) {
    engine.exports.supplyPixels(loader, name, engine.putBytes(pixels));
  }
}

function isSame(old: Uint8Array | string, current: Uint8Array | string): boolean {
  if (typeof old === 'string' || typeof current === 'string') {
    return typeof old === typeof current;
  }
  return old.length === current.length && old.every((byte, i) => byte === current[i]);
}
