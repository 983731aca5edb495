import { UnsupportedBrowserError } from '../api/errors.js';

/** A module with nothing but one empty struct type, which only a browser with WebAssembly GC accepts. */
const GC_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 3, 1, 0x5f, 0);

const MAX_PAGES = 32768;

export interface Instance {
  readonly exports: WebAssembly.Exports;
  readonly memory: WebAssembly.Memory;
}

/**
 * Starts the module with Mote's imports and the few that TeaVM's code needs. TeaVM's own loader is not used: it calls
 * `new Function`, which a page's content security policy may forbid. There are no imports for `Math`, so a build that
 * would take any from the browser, and so lose the JVM's bits, fails here.
 */
export async function instantiate(base64: string, mote: WebAssembly.ModuleImports): Promise<Instance> {
  if (typeof WebAssembly === 'undefined' || !WebAssembly.validate(GC_PROBE)) {
    throw new UnsupportedBrowserError(
      'This browser cannot play Mote effects, because it lacks WebAssembly garbage collection. ' +
        'That came with Chrome and Edge 119, Firefox 120 and Safari 18.2.',
    );
  }
  const module = await WebAssembly.compile(await inflate(base64));
  const [section] = WebAssembly.Module.customSections(module, 'teavm.memoryRequirements');
  const { min, dataSize } = JSON.parse(new TextDecoder().decode(section)) as { min: number; dataSize: number };
  const memory = new WebAssembly.Memory({ initial: min, maximum: MAX_PAGES });
  const collected = new FinalizationRegistry<[queue: unknown, reference: unknown]>((held) => {
    (exports['teavm.reportGarbageCollectedValue'] as (queue: unknown, reference: unknown) => void)(...held);
  });
  const { exports } = await WebAssembly.instantiate(module, {
    mote,
    env: { memory },
    teavmMemory: { heapOffset: Math.ceil(dataSize / 8) * 8, maxSize: 2 ** 31 - 1, notifyHeapResized: () => undefined },
    teavm: {
      createWeakRef(value: object, reference: unknown, queue: unknown) {
        if (queue !== null) {
          collected.register(value, [queue, reference]);
        }
        return new WeakRef(value);
      },
      deref: (weak: WeakRef<object>) => weak.deref() ?? null,
    },
    teavmDate: { currentTimeMillis: Date.now },
  });
  return { exports, memory };
}

function inflate(base64: string): Promise<ArrayBuffer> {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = characters.charCodeAt(i);
  }
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}
