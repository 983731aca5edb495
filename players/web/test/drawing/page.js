/* global Test */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { urlOf } from '../../tools/browser.js';
import { WEB } from '../../tools/bundling.js';
import { FILES, assertPixel, browser, page as testPage } from './shared-browser.js';

const PROJECT = JSON.parse(readFileSync(`${WEB}test/fixtures/page.mote`, 'utf8'));
const VIEWPORT = { width: 320, height: 480 };

/** Opens a page from disk, and lends it. It must log nothing and request nothing but itself. */
async function withPage(name, use, { setUp, viewport = VIEWPORT } = {}) {
  const page = await browser.newPage({ viewport, hasTouch: true });
  const url = pathToFileURL(FILES + name).href;
  const noise = [];
  page.on('request', (request) => request.url() === url || noise.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && noise.push(message.text()));
  page.on('pageerror', (error) => noise.push(error.message));
  try {
    await page.route(/^https?:/, (route) => route.abort());
    if (setUp) {
      await page.addInitScript(setUp);
    }
    await page.goto(url);
    await page.locator('body:not(.loading)').waitFor();
    await use(page);
    assert.deepEqual(noise, []);
  } finally {
    await page.close();
  }
}

async function pixelAt(page, x, y) {
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return testPage.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data];
    },
    [...png],
  );
}

/** Scrubs, and waits until the page counts this many particles. */
async function expectAt(page, seconds, count) {
  await page.locator('#scrubber').fill(String(seconds));
  await page.getByText(new RegExp(`^${count} particles?$`)).waitFor({ timeout: 10_000 });
}

test("a page keeps the user's text as text, and forbids every request", () =>
  withPage('page.html', async (page) => {
    const [stream, burst] = PROJECT.assets.particleEffectDescriptors;
    assert.equal(await page.locator('#description').textContent(), PROJECT.description);
    assert.deepEqual(await page.locator('option').allTextContents(), [stream.name, burst.name]);
    assert.deepEqual(
      await page.locator('legend').allTextContents(),
      PROJECT.parameters.map(({ name }) => name),
    );
    await page.getByRole('button', { name: '<b>hit</b>', exact: true }).waitFor();
    assert.equal(await page.evaluate(() => 'ran' in window || document.querySelector('b, img')), null);
    assert.match(await page.locator('#notes').textContent(), /runs on the CPU here, thinned to 10,000/);
    const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
    assert.match(policy, /^default-src 'none';/);
    assert.doesNotMatch(policy, /'self'|'unsafe-|https?:|\*/);
  }));

test('a page pauses, scrubs, triggers, stops, and takes parameters and gestures', () =>
  withPage('page.html', async (page) => {
    const click = (name) => page.getByRole('button', { name, exact: true }).click();
    /** An event resumes playing, which is paused again before a frame can pass. */
    const fire = (selector) =>
      page.evaluate((selector) => {
        document.querySelector(selector).click();
        document.querySelector('#play').click();
      }, selector);
    await click('Pause');
    await expectAt(page, 0.55, '[56]');
    await expectAt(page, 2.05, 10);
    assertPixel(await pixelAt(page, 160, 240), [255, 0, 0]);
    await fire('button.trigger');
    await expectAt(page, 2.55, 110);
    await expectAt(page, 1.55, 10);
    await expectAt(page, 2.55, 110);
    await fire('#stop');
    await expectAt(page, 4, 0);

    await click('Parameters');
    await page.locator('input[type=color]').first().fill('#00ff00');
    await page.getByLabel('rate').fill('2');
    await page
      .getByLabel(/^colors at/)
      .first()
      .fill('#123456');
    await page
      .getByLabel(/^sizes/)
      .first()
      .fill('0.5');
    await page.getByLabel('wind y').fill('1');
    await click('Parameters');
    await expectAt(page, 1.52, 20);
    assertPixel(await pixelAt(page, 160, 240), [0, 255, 0]);

    await page.mouse.move(160, 200);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(260, 200);
    await page.mouse.up({ button: 'right' });
    await click('Light background');
    assertPixel(await pixelAt(page, 260, 240), [0, 255, 0]);
    assertPixel(await pixelAt(page, 160, 240), [0xc9, 0xcc, 0xd3]);

    await page.getByLabel('Effect', { exact: true }).selectOption('burst');
    await click('Pause');
    await expectAt(page, 0.5, 3);
    assert.equal(await page.locator('button.trigger').count(), 0);
  }));

test('a slow page counts the particles that it draws, and not those that a seek passes', () => {
  /** A second passes whenever the page looks at a clock. */
  const setUp = () => {
    const request = requestAnimationFrame;
    let now = 0;
    performance.now = () => (now += 1000);
    window.requestAnimationFrame = (callback) => request(() => callback(performance.now()));
  };
  const seekBack = async (page) => {
    await page.getByRole('button', { name: 'Pause' }).click();
    await expectAt(page, 2.05, 10);
    const shown = await page.locator('#count').evaluateHandle((count) => {
      const texts = [];
      new MutationObserver(() => texts.push(count.textContent)).observe(count, { childList: true });
      return texts;
    });
    await expectAt(page, 0.55, '[56]');
    assert.match((await shown.jsonValue()).join(), /^[56] particles$/);
  };
  return withPage('page.html', seekBack, { setUp });
});

test("a page shows the editor's picture, in 3D and in 2D", async () => {
  for (const name of ['sword-slash', 'flat']) {
    const compare = async (page) => {
      await page.getByRole('button', { name: 'Pause' }).click();
      await page.evaluate(() => {
        document.body.style.background = 'black';
        document.querySelector('#theme').click();
        document.querySelectorAll('header, nav, aside').forEach((element) => element.remove());
        document.querySelector('footer').style.opacity = 0;
      });
      await page.locator('#scrubber').fill('0.25');
      await page.getByText('0.25 s').waitFor();
      await page.waitForFunction(() => new Promise((resolve) => setTimeout(resolve, 200, true)));
      const png = `data:image/png;base64,${(await page.screenshot()).toString('base64')}`;
      const error = await testPage.evaluate((urls) => Test.pictureError(...urls), [png, urlOf(`${FILES}${name}.png`)]);
      assert.ok(error <= 0.05, `${name} is off by ${(100 * error).toFixed(1)} %`);
    };
    await withPage(`${name}.html`, compare, { viewport: { width: 320, height: 180 } });
  }
});

test('a page frames the effect of a project that has no camera', () =>
  withPage('unframed.html', async (page) => {
    await page.getByRole('button', { name: 'Pause' }).click();
    await expectAt(page, 2.05, 10);
    assertPixel(await pixelAt(page, 160 + 50, 240), [255, 0, 0]);
    assertPixel(await pixelAt(page, 2, 240), [0x0d, 0x0e, 0x11]);
  }));

test('a page says what a browser lacks', async () => {
  const says = (pattern) => async (page) => assert.match(await page.getByRole('status').first().innerText(), pattern);
  await withPage('page.html', says(/lacks WebAssembly garbage collection/), {
    setUp: () => (WebAssembly.validate = () => false),
  });
  await withPage('page.html', says(/WebGL 2 is missing/), {
    setUp: () => (HTMLCanvasElement.prototype.getContext = () => null),
  });
});

test("the gallery's pages play from disk", async () => {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(pathToFileURL(`${FILES}gallery/index.html`).href);
  assert.equal(
    await page
      .locator('img')
      .first()
      .evaluate((image) => image.decode().then(() => image.naturalWidth)),
    1664,
  );
  await page.getByRole('link', { name: /^Plexus/ }).click();
  await page.getByText(/^[1-9][\d,]* particles$/).waitFor();
  await page.getByRole('link', { name: 'All effects' }).click();
  assert.equal(await page.getByRole('link').count(), 2);
  await page.close();
});
