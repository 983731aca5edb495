// Writes the package's scripts to dist.
import { build } from 'esbuild';
import { rm } from 'node:fs/promises';
import { BUNDLE_OPTIONS, WEB } from './bundling.js';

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
