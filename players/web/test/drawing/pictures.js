/* global Test */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { urlOf } from '../../tools/browser.js';
import { renderArguments } from '../../tools/render-arguments.js';
import { FILES, page } from './shared-browser.js';

const COMMANDS = readFileSync(`${FILES}renders.txt`, 'utf8').trim().split('\n');

test("three.js draws presets within 5 % of mote render's pictures", async () => {
  assert.ok(COMMANDS.length >= 3);
  for (const command of COMMANDS) {
    const { file, output, options } = renderArguments(command.split('\t'));
    const error = await page.evaluate(
      async ([url, expected, options]) =>
        Test.pictureError(`data:image/png;base64,${(await Test.render(url, options)).png}`, expected),
      [urlOf(file), urlOf(output), options],
    );
    assert.ok(error <= 0.05, `${file} is off by ${(100 * error).toFixed(1)} %`);
  }
});
