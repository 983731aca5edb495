// Times Mote beside three.quarks. The arguments are exports of the scenes; `benchmarks/run web` makes them.
/* global Benchmark */
import { basename } from 'node:path';
import { launch, openPage, urlOf } from './browser.js';
import { bundleAsGlobal } from './bundling.js';

const LABELS = ['Mote', 'three.quarks'];

/** They fill the scene, and let the browser optimise. */
const WARM_UP_FRAMES = 200;
const TIMED_FRAMES = 201;

const [browser, script] = await Promise.all([launch(), bundleAsGlobal('tools/benchmark-page.ts', 'Benchmark')]);
try {
  console.log(`Chromium ${browser.version()}; CPU milliseconds of the page's thread in each of ${TIMED_FRAMES} frames`);
  for (const file of process.argv.slice(2)) {
    const page = await openPage(browser, script);
    await measure(page, basename(file, '.json'), urlOf(file));
    await page.close();
  }
} finally {
  await browser.close();
}

/** The contenders take turns, frame by frame, so that a busy machine slows both alike. */
async function measure(page, scene, url) {
  await page.evaluate(async (args) => void (window.scene = await Benchmark.start(...args)), [scene, url]);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const evaluate = async (expression) => {
    const { result, exceptionDetails } = await session.send('Runtime.evaluate', { expression });
    if (exceptionDetails) {
      throw new Error(result.description);
    }
    return result.value;
  };
  const threadTime = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;

  const results = LABELS.map((label) => ({ label, times: [], counts: '' }));
  for (let frame = -WARM_UP_FRAMES; frame < TIMED_FRAMES; frame++) {
    for (const result of results) {
      const start = await threadTime();
      await evaluate(`scene.play('${result.label}', ${frame + WARM_UP_FRAMES})`);
      result.times.push((await threadTime()) - start);
      result.counts = await evaluate(`scene.finish('${result.label}')`);
    }
  }
  const medians = results.map(({ label, times, counts }) => {
    const sorted = times.slice(WARM_UP_FRAMES).sort((a, b) => a - b);
    const [median, slow] = [0.5, 0.95].map((fraction) => sorted[Math.floor(fraction * TIMED_FRAMES)]);
    console.log(
      `${scene.padEnd(6)} ${label.padEnd(13)} median ${median.toFixed(1)}, 95 % within ${slow.toFixed(1)}; ${counts}`,
    );
    return median;
  });
  console.log(`${scene.padEnd(6)} ratio         ${(medians[0] / medians[1]).toFixed(2)}`);
}
