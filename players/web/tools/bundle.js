// Writes the package's scripts to dist, and those that are committed to their places. With --check it fails
// instead, if one of the latter is not current.
import { build } from 'esbuild';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { BUNDLE_OPTIONS, WEB, bundleForPage } from './bundling.js';

/** The file of each script that the editor puts in pages, by its entry point. Both are relative to the package. */
const COMMITTED = { 'page/main.ts': '../../editor-app/src/main/resources/mote/html/page.js' };

for (const [entry, file] of Object.entries(COMMITTED)) {
  const script = await bundleForPage(entry);
  // An unchanged file keeps its date, or the editor would be built again.
  if (script !== (await readFile(WEB + file, 'utf8').catch(() => ''))) {
    if (process.argv.includes('--check')) {
      throw new Error(`${file} is not current: run players/web/build, and commit it`);
    }
    await writeFile(WEB + file, script);
  }
}

await rm(`${WEB}dist`, { recursive: true, force: true });
await Promise.all([
  // Entry points share one chunk, and so one engine.
  build({
    ...BUNDLE_OPTIONS,
    entryPoints: { index: 'src/index.ts', three: 'src/three/index.ts' },
    format: 'esm',
    splitting: true,
    external: ['three'],
    outdir: 'dist',
  }),
  // For a plain script tag.
  build({
    ...BUNDLE_OPTIONS,
    entryPoints: ['src/index.ts'],
    format: 'iife',
    globalName: 'Mote',
    minify: true,
    outfile: 'dist/mote.min.js',
  }),
]);
