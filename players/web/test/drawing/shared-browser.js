import assert from 'node:assert/strict';
import { after } from 'node:test';
import { launchOnOpenGl, openPage } from '../../tools/browser.js';
import { WEB, bundleAsGlobal } from '../../tools/bundling.js';

/** What `mote.web.BrowserFilesTest` has written. */
export const FILES = `${WEB}wasm/target/browser-files/`;

export const browser = await launchOnOpenGl();
after(() => browser.close());

/** It has the exports of `in-page.ts` as the global `Test`. */
export const page = await openPage(browser, await bundleAsGlobal('test/drawing/in-page.ts', 'Test'));

/** Asserts that two pixels agree to within the rounding of a few passes. */
export function assertPixel(actual, expected, message = '') {
  const agrees = expected.every((value, i) => Math.abs(actual[i] - value) <= 2);
  assert.ok(agrees, `${message}: ${actual} is not ${expected}`);
}

/** Returns the bytes that show a colour in linear light. */
export function srgb(...light) {
  return light.map((value) =>
    Math.round(255 * (value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055)),
  );
}
