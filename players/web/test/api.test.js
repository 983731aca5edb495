// What the package adds to the engine: loading, errors, listeners and lifetimes.
/* global Mote */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { launch, openPage, urlOf } from '../tools/browser.js';
import { WEB, bundleAsGlobal } from '../tools/bundling.js';

const GAME = urlOf(`${WEB}test/fixtures/game.mote`);
const GAME_TEXT = readFileSync(`${WEB}test/fixtures/game.mote`, 'utf8');
const PRESETS = `${WEB}wasm/target/expected/presets/`;

let browser, script, page;
before(async () => {
  [browser, script] = await Promise.all([launch(['--js-flags=--expose-gc']), bundleAsGlobal('src/index.ts', 'Mote')]);
  page = await openPage(browser, script);
  await page.evaluate(async (url) => {
    window.game = await Mote.EffectLibrary.load(url);
    window.run = (system, steps) => Array.from({ length: steps }, () => system.update(1 / 60));
    window.failureOf = async (action) => {
      try {
        await action();
        return 'nothing';
      } catch (error) {
        return `${error.name}: ${error.message}`;
      }
    };
  }, GAME);
});
after(() => browser.close());

test('a library lists its effects and parameters', async () => {
  const listed = await page.evaluate(() => [window.game.effects, [...window.game.parameters], window.game.warnings]);
  assert.deepEqual(listed, [['sparks'], [['tint', [1, 1, 1, 1]]], []]);
});

test('each file is fetched once, from beside the effect, whatever its name', async () => {
  const text = JSON.stringify({
    mote: 2,
    assets: {
      images: [
        { id: 0, path: '../art/50% é#1?.png' },
        { id: 1, path: '//elsewhere.invalid/a.png' },
      ],
    },
  });
  const asked = await page.evaluate(async (text) => {
    const [original, asked] = [window.fetch, []];
    window.fetch = async (url, { headers }) => (asked.push(`${url} ${headers.key}`), new Response(text));
    await Mote.EffectLibrary.load('my%20game/fx/a.json?v=2', { headers: { key: 'k' } }).finally(
      () => (window.fetch = original),
    );
    return asked;
  }, text);
  assert.deepEqual(asked, [
    'https://files.invalid/my%20game/fx/a.json?v=2 k',
    'https://files.invalid/my%20game/art/50%25%20%C3%A9%231%3F.png k',
  ]);
});

test('a file that is not there, or a cancelled load, rejects', async () => {
  const failures = await page.evaluate(
    async (url) => [
      await window.failureOf(() => Mote.EffectLibrary.load('/none.json')),
      await window.failureOf(() => Mote.EffectLibrary.load(url, { signal: AbortSignal.abort() })),
      await window.failureOf(() => Mote.EffectLibrary.load('/')),
    ],
    GAME,
  );
  assert.equal(failures[0], 'EffectError: /none.json: error: cannot read it: no such file or folder');
  assert.match(failures[1], /^AbortError/);
  assert.match(failures[2], /cannot read it: the server answered with a web page/);
});

test('a damaged image and one that is too large are warnings', async () => {
  const warnings = await page.evaluate(
    async (url) => {
      const text = await (await fetch(url)).text();
      const loadWith = async (damage) => {
        const library = await Mote.EffectLibrary.loadFrom(url, async (path) => {
          const bytes = new Uint8Array(await (await fetch(path)).arrayBuffer());
          return path === url ? text : path.endsWith('.png') ? damage(bytes) : bytes;
        });
        return library.warnings[0];
      };
      return [await loadWith((bytes) => bytes.slice(0, 40)), await loadWith((bytes) => bytes.fill(1, 16, 24))];
    },
    urlOf(`${PRESETS}bouncing-sparks.json`),
  );
  assert.match(warnings[0], /:\d+:\d+: warning: image 0: .*it is damaged/);
  assert.match(warnings[1], /it is 16843009x16843009 pixels/);
});

test('a library from memory reloads once its file has changed', async () => {
  const seen = await page.evaluate(async (text) => {
    const library = await Mote.EffectLibrary.loadFrom('a.mote', () => text);
    const system = library.newSystem();
    const effect = system.play();
    const unchanged = await library.reloadIfChanged();
    text = text.replace(/"rate": 60/, '"rate": 600');
    const changed = await library.reloadIfChanged();
    system.reload(changed);
    window.run(system, 10);
    text = '{';
    return [
      unchanged,
      system.library === changed,
      effect.particleCount,
      await window.failureOf(() => changed.reloadIfChanged()),
    ];
  }, GAME_TEXT);
  assert.deepEqual(seen.slice(0, 3), [null, true, 100]);
  assert.match(seen[3], /^EffectError: a.mote:1:2: error: the file ends too soon/);
});

test('wrong arguments throw, and change nothing', async () => {
  const [failures, speed, count] = await page.evaluate(async () => {
    const system = window.game.newSystem();
    const effect = system.play();
    const actions = [
      () => system.play('smoke'),
      () => system.update(NaN),
      () => (system.particleBudget = NaN),
      () => effect.moveTo(1, 2),
      () => (effect.speed = -1),
      () => effect.setTransform([1, 2, 3]),
      () => effect.setParameter('size', 1),
      () => effect.setParameter('colors', 1),
      () => effect.setParameter('tint', [1, 2]),
      () => effect.trigger('hit'),
      () => new Mote.CurveValue([1, 2], [0]),
      () => new Mote.GradientValue([]),
    ];
    const failures = await Promise.all(actions.map(window.failureOf));
    window.run(system, 10);
    return [failures, effect.speed, effect.particleCount];
  });
  assert.equal(failures[0], 'RangeError: there is no effect "smoke"');
  failures.forEach((failure) => assert.match(failure, /^RangeError: \w+ \w+/));
  assert.deepEqual([speed, count], [1, 10]);
});

test('listeners may throw, unsubscribe and use the system', async () => {
  const seen = await page.evaluate(() => {
    const seen = [];
    window.addEventListener('error', (event) => (seen.push('reported'), event.preventDefault()), { once: true });
    const system = window.game.newSystem();
    const off = system.onMarker(() => {
      off();
      throw new Error('the game is at fault');
    });
    system.onMarker(({ name, effect }) => {
      seen.push(`${name} ${effect.userData}`);
      effect.kill();
      if (effect.userData === 'first') {
        system.play().userData = 'second';
        system.update(1 / 60);
      }
    });
    const first = system.play();
    first.userData = 'first';
    first.onFinish((effect) => seen.push(`finished ${effect === first}`));
    window.run(system, 30);
    return seen;
  });
  assert.deepEqual(seen, ['reported', 'hiss first', 'finished true', 'hiss second']);
});

test("a collider's error comes out of the update, and the system goes on", async () => {
  const [thrown, misuse, hits] = await page.evaluate(async () => {
    const system = window.game.newSystem();
    const effect = system.play();
    system.setColliders(() => {
      throw new Error('the game is at fault');
    });
    const thrown = await window.failureOf(() => window.run(system, 5));
    system.setColliders(() => effect.kill());
    const misuse = await window.failureOf(() => window.run(system, 5));
    let hits = 0;
    system.onCollision(() => hits++);
    system.setColliders((from, move, radius, normal) => ((normal.x = -1), move.x > 0 ? (1 - from.x) / move.x : 2));
    window.run(system, 30);
    return [thrown, misuse, hits];
  });
  assert.equal(thrown, 'Error: the game is at fault');
  assert.equal(misuse, 'Error: a collider, a surface or a culling test cannot use its system');
  assert.ok(hits > 10);
});

test('warming up ends, and changes nothing', async () => {
  const [time, count, markers] = await page.evaluate(() => {
    const system = window.game.newSystem();
    let markers = 0;
    system.onMarker(() => markers++);
    system.warmUp(0.05);
    return [system.time, system.particleCount, markers];
  });
  assert.deepEqual([time, count, markers], [0, 0, 0]);
});

test('a disposed system refuses to be used, and its effects stay safe', async () => {
  const seen = await page.evaluate(async () => {
    const system = window.game.newSystem();
    const effect = system.play();
    window.run(system, 10);
    system.dispose();
    system.dispose();
    effect.moveTo(1, 2, 3).stop();
    return [effect.finished, effect.particleCount, await window.failureOf(() => system.update(0))];
  });
  assert.deepEqual(seen, [true, 0, 'Error: this particle system has been disposed of']);
});

test('finished effects are garbage collected, but one that plays keeps its listener', async () => {
  const [alive, finished] = await page.evaluate(async () => {
    const system = window.game.newSystem();
    let finished = 0;
    const collect = () => window.gc({ type: 'major', execution: 'async' });
    const references = [];
    for (let wave = 0; wave < 10; wave++) {
      const playing = Array.from({ length: 20 }, () => new WeakRef(system.play()));
      playing[0].deref().onFinish(() => finished++);
      await collect();
      window.run(system, 5);
      playing.forEach((reference) => reference.deref().stop());
      window.run(system, 60);
      references.push(...playing);
    }
    await collect();
    return [references.filter((reference) => reference.deref()).length, finished, system.time];
  });
  assert.equal(finished, 10);
  // The system's pool holds on to the last wave.
  assert.ok(alive <= 20, `${alive} are alive`);
});

test('a million GPU particles are thinned to the budget, and the system says so', async () => {
  const [count, warnings] = await page.evaluate(
    async (url) => {
      const system = (await Mote.EffectLibrary.load(url)).newSystem();
      system.fallbackBudget = 1000;
      system.play();
      window.run(system, 6);
      return [system.particleCount, system.warnings];
    },
    urlOf(`${PRESETS}nebula.json`),
  );
  assert.ok(count > 2000 && count < 6000, `there are ${count}`);
  assert.match(warnings[0], /runs on the CPU/);
});

test('a browser without WebAssembly GC gets a clear message', async () => {
  const old = await openPage(browser, script);
  const message = await old.evaluate((url) => {
    WebAssembly.validate = () => false;
    return Mote.EffectLibrary.load(url).catch(
      (error) => error instanceof Mote.UnsupportedBrowserError && error.message,
    );
  }, GAME);
  assert.match(message, /lacks WebAssembly garbage collection.*Chrome/);
});
