// Serves the example game, and bundles it again whenever its page is loaded.
import { context } from 'esbuild';
import { BUNDLE_OPTIONS, WEB } from './bundling.js';

const bundler = await context({
  ...BUNDLE_OPTIONS,
  entryPoints: ['example-game/main.ts'],
  format: 'esm',
  sourcemap: true,
  outdir: 'example-game/target',
  write: false,
});
const [chosen] = process.argv.slice(2);
const { port } = await bundler.serve({
  servedir: `${WEB}example-game`,
  host: '127.0.0.1',
  ...(chosen && { port: Number(chosen) }),
});
console.log(`The example game is at http://127.0.0.1:${port}/ until you press Ctrl+C.`);
