/* global Soak */
import { parseArgs } from 'node:util';
import { launchOnOpenGl, openPage, urlOf } from './browser.js';
import { bundleAsGlobal } from './bundling.js';

const SAMPLES = 10;

/** The fraction by which the peak of the second half may exceed that of the first. */
const TOLERANCE = 0.1;

/** The engine's caches keep what is no longer drawn for up to this many frames. */
const CACHE_FRAMES = 1200;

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
    // What one collection finds dead, the next frames let go of, and that frees more in the next collection.
    for (const frames of [1, CACHE_FRAMES, 1, 1]) {
      await session.send('HeapProfiler.collectGarbage');
      await page.evaluate((count) => Soak.idle(count), frames);
    }
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1));
    samples.push({ ...counts, heapMB: megabytes(usedSize), arraysMB: megabytes(backingStorageSize) });
    console.log(JSON.stringify(samples.at(-1)));
  }
  const peak = (half, key) =>
    Math.max(...samples.slice((half * SAMPLES) / 2, ((half + 1) * SAMPLES) / 2).map((sample) => sample[key]));
  const grown = ['heapMB', 'arraysMB', 'glObjects'].filter((key) => peak(1, key) > (1 + TOLERANCE) * peak(0, key));
  if (grown.length > 0 || samples.at(-1).glObjectsLeft > 0) {
    throw new Error(`it leaks: ${grown.join(', ') || 'glObjectsLeft'}`);
  }
} finally {
  await browser.close();
}
