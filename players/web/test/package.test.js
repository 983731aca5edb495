// The built package, as a page gets it.
/* global Mote */
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { launch, openPage, urlOf } from '../tools/browser.js';
import { WEB } from '../tools/bundling.js';

const MAX_BYTES = 600_000;
const SCRIPT = 'mote.min.js';

test('the script, and all the modules together, are each at most 600 kB gzipped', (context) => {
  const sizeOf = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(`${WEB}dist/${file}`)).length, 0);
  const modules = readdirSync(`${WEB}dist`).filter((file) => file.endsWith('.js') && file !== SCRIPT);
  for (const size of [sizeOf([SCRIPT]), sizeOf(modules)]) {
    context.diagnostic(`${size} bytes`);
    assert.ok(size <= MAX_BYTES, `it has ${size} bytes`);
  }
});

test('both play under a content security policy that forbids eval', async () => {
  const browser = await launch();
  try {
    const page = await openPage(browser);
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await page.setContent(
      `<meta http-equiv="Content-Security-Policy" content="${policy}"><script src="${urlOf(`${WEB}dist/${SCRIPT}`)}"></script>`,
    );
    const counts = await page.evaluate(
      async ([module, effect]) => {
        const play = async ({ EffectLibrary }) => {
          const system = (await EffectLibrary.load(effect)).newSystem();
          system.play();
          system.update(6 / 60);
          return system.particleCount;
        };
        return [await play(Mote), await play(await import(module))];
      },
      [urlOf(`${WEB}dist/index.js`), urlOf(`${WEB}test/fixtures/game.mote`)],
    );
    assert.deepEqual(counts, [6, 6]);
  } finally {
    await browser.close();
  }
});
