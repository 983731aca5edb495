// The browser must give the JVM's text, to the bit, in every case that `mote.web.expected.ExpectedResults` has written.
/* global Mote */
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { launch, openPage, urlOf } from '../tools/browser.js';
import { WEB, bundleAsGlobal } from '../tools/bundling.js';
import { traceArguments } from '../tools/trace-arguments.js';

const CASES = JSON.parse(readFileSync(`${WEB}wasm/target/expected/cases.json`, 'utf8'));
const SIZES = {
  'Java features': 1,
  modules: 5,
  presets: 39,
  options: 2,
  'Confetti cases': 350,
  'draw lists': 12,
  games: 1,
  messages: 45,
};

let browser, page;
before(async () => {
  browser = await launch();
  page = await openPage(browser, await bundleAsGlobal('test/scripted-games.ts', 'Mote'));
});
after(() => browser.close());

for (const [group, size] of Object.entries(SIZES)) {
  test(`${group} are the same as on the JVM`, async () => {
    const cases = CASES.filter((entry) => entry.group === group);
    assert.ok(cases.length >= size, `there are only ${cases.length} cases`);
    const differences = [];
    for (const entry of cases) {
      const expected = readFileSync(entry.expected, 'utf8');
      const actual = await textUnlessEqual(entry, createHash('sha256').update(expected).digest('hex'));
      if (actual !== null) {
        differences.push(`${entry.name}: ${firstDifference(expected, actual)}`);
      }
    }
    assert.ok(differences.length === 0, `${differences.length} differ:\n${differences.slice(0, 8).join('\n')}`);
  });
}

/** Sending every text back would take longer than making it. */
function textUnlessEqual({ group, arguments: args }, digest) {
  const { file, options } = args.includes('--steps') ? traceArguments(args) : {};
  return page.evaluate(
    async ({ group, urls, options, digest }) => {
      const play = (libraries) => {
        switch (group) {
          case 'draw lists':
            return Mote.drawn(...libraries);
          case 'games':
            return Mote.play(...libraries);
          case 'messages':
            return `plays\n${libraries[0].warnings.join('\n')}`;
          default:
            return Mote.trace(libraries[0], options).text;
        }
      };
      const text = await (
        group === 'Java features'
          ? Mote.probe(urls[0])
          : Promise.all(urls.map((url) => Mote.EffectLibrary.load(url))).then(play)
      ).catch((error) => `${error.name}\n${error.message}`);
      const bytes = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)));
      return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('') === digest ? null : text;
    },
    { group, urls: (file ? [file] : args).map(urlOf), options, digest },
  );
}

function firstDifference(expected, actual) {
  const [wanted, found] = [expected, actual].map((text) => text.split('\n'));
  const line = Math.max(
    wanted.findIndex((text, i) => text !== found[i]),
    0,
  );
  const show = (lines) =>
    lines
      .slice(line, line + 2)
      .join(' / ')
      .slice(0, 400);
  return `line ${line + 1}\n  JVM:     ${show(wanted)}\n  browser: ${show(found)}`;
}
