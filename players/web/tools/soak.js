/* global Soak */
import { parseArgs } from 'node:util';
import { launchOnOpenGl, openPage, urlOf } from './browser.js';
import { bundleAsGlobal } from './bundling.js';

const SAMPLES = 10;

/** The memory may grow by this fraction after the first samples, during which code is still being optimised. */
const TOLERANCE = 0.05;
const WARM_UP_SAMPLES = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { minutes: { type: 'string', default: '10' } },
});
const browser = await launchOnOpenGl();
try {
  const page = await openPage(browser, await bundleAsGlobal('tools/soak-page.ts', 'Soak'));
  const session = await page.context().newCDPSession(page);
  const samples = [];
  for (let i = 1; i <= SAMPLES; i++) {
    const seconds = (60 * Number(values.minutes)) / SAMPLES;
    const counts = await page.evaluate((values) => Soak.run(...values), [positionals.map(urlOf), seconds]);
    // What one collection finds dead frees more in the next, through weak references.
    for (let round = 0; round < 3; round++) {
      await session.send('HeapProfiler.collectGarbage');
    }
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1));
    samples.push({ ...counts, heapMB: megabytes(usedSize), arraysMB: megabytes(backingStorageSize) });
    console.log(JSON.stringify(samples.at(-1)));
  }
  const [early, last] = [samples[WARM_UP_SAMPLES - 1], samples.at(-1)];
  const grown = ['heapMB', 'arraysMB', 'glObjects'].filter((key) => last[key] > (1 + TOLERANCE) * early[key]);
  if (grown.length > 0 || last.glObjectsLeft > 0) {
    throw new Error(`it leaks: ${grown.join(', ') || 'glObjectsLeft'}`);
  }
} finally {
  await browser.close();
}
