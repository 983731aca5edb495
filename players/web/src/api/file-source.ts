const NO_SUCH_FILE = 'no such file or folder';

/** A file's bytes, or its text. */
export type FileContent = ArrayBuffer | Uint8Array | string;

/**
 * A game's own file system. It is asked for the effect, and then for its images and models by resolved paths with
 * forward slashes: `../art/flame.png` in `effects/torch.json` is `art/flame.png`. An effect cannot ask for an absolute
 * path, or for one above the first folder of its own. Undefined, or any error, means that the file cannot be read.
 */
export type FileSource = (path: string) => FileContent | undefined | Promise<FileContent | undefined>;

/** @internal Returns the path that stands for a URL, and a source that fetches it and its neighbours from its origin. */
export function fetching(address: string | URL, request: RequestInit = {}): { path: string; files: FileSource } {
  const url = new URL(address, typeof document === 'undefined' ? location.href : document.baseURI);
  // A `data:` or `blob:` URL has neither a name nor neighbours.
  const hasFolder = url.pathname.startsWith('/');
  const path = hasFolder ? url.pathname.replace(/(%[0-9a-f]{2})+/gi, decodeLeniently) : 'effect.json';
  const files = async (file: string) => {
    const target = new URL(url);
    if (file !== path) {
      if (!hasFolder) {
        throw new Error(`an effect from a ${url.protocol} URL has no folder to find it in`);
      }
      target.pathname = file.split('/').map(encodeURIComponent).join('/');
      target.search = '';
    }
    const response = await fetch(target, request);
    if (!response.ok) {
      throw new Error(response.status === 404 ? NO_SUCH_FILE : `the server answered ${response.status}`);
    }
    const bytes = new Uint8Array(await response.arrayBuffer());
    // The server of a single-page application gives its page for every path that it does not have.
    if (response.headers.get('content-type')?.startsWith('text/html') && bytes[0] === '<'.charCodeAt(0)) {
      throw new Error('the server answered with a web page, as it may for a file that it does not have');
    }
    return bytes;
  };
  return { path, files };
}

/** @internal Returns a file's bytes, or why there are none. */
export async function read(files: FileSource, path: string): Promise<Uint8Array | string> {
  try {
    const content = await files(path);
    if (typeof content === 'string') {
      return new TextEncoder().encode(content);
    }
    return content ? (content instanceof Uint8Array ? content : new Uint8Array(content)) : NO_SUCH_FILE;
  } catch (error) {
    if (error instanceof DOMException && (error.name === 'AbortError' || error.name === 'TimeoutError')) {
      throw error;
    }
    return error instanceof Error ? error.message : String(error);
  }
}

function decodeLeniently(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}
