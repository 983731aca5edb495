import { build } from 'esbuild';
import { gzip } from 'libdeflate';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

/** The package's folder, with a slash at its end. */
export const WEB = fileURLToPath(new URL('..', import.meta.url));

/** The highest level of libdeflate makes the engine 5 % smaller than that of zlib does. */
const GZIP_LEVEL = 12;

const gzippedWasm = {
  name: 'gzipped-wasm',
  setup: (plugin) =>
    plugin.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: gzip(await readFile(path), GZIP_LEVEL),
      loader: 'base64',
    })),
};

export const BUNDLE_OPTIONS = {
  absWorkingDir: WEB,
  bundle: true,
  target: 'es2022',
  plugins: [gzippedWasm],
  logLevel: 'warning',
};

/** Returns a module, with all that it imports, as a script that puts its exports in a global variable. */
export async function bundleAsGlobal(entry, globalName) {
  const { outputFiles } = await build({
    ...BUNDLE_OPTIONS,
    entryPoints: [entry],
    format: 'iife',
    globalName,
    write: false,
  });
  return outputFiles[0].text;
}

/** Returns a page's script without the WebAssembly, so that it changes only when its TypeScript does. */
export async function bundleForPage(entry) {
  const binaryInPage = {
    name: 'binary-in-page',
    setup: (plugin) =>
      plugin.onResolve({ filter: /\/binary\.js$/ }, () => ({ path: `${WEB}src/wasm/binary-in-page.ts` })),
  };
  const { outputFiles } = await build({
    ...BUNDLE_OPTIONS,
    entryPoints: [entry],
    format: 'iife',
    minify: true,
    lineLimit: 200,
    plugins: [binaryInPage],
    write: false,
  });
  return `// Generated from players/web/${entry} by players/web/build. Do not edit.\n${outputFiles[0].text}`;
}
