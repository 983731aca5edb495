/* global Test */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { urlOf } from '../../tools/browser.js';
import { WEB } from '../../tools/bundling.js';
import { assertPixel, page, srgb } from './shared-browser.js';

await page.evaluate(() => {
  /** Returns a scene with a blue wall a quarter of a metre behind a square. */
  window.newScene = async (color, shading, lifetime) => {
    const player = new Test.EffectPlayer(await Test.square(color, shading, lifetime));
    const wall = Test.plane([0, 0.1, 0.6], 4, -0.25);
    const scene = new Test.THREE.Scene().add(wall, player);
    const object = player.play();
    player.update(1 / 60);
    return { scene, player, object, wall, camera: Test.newCamera() };
  };
});

test('on the canvas the scene softens and hides particles, and keeps its own colours', async () => {
  for (const parameters of [{}, { antialias: true }, { antialias: true, stencil: true, reversedDepthBuffer: true }]) {
    const result = await page.evaluate(
      (parameters) =>
        Test.withRenderer(parameters, async (renderer, gl) => {
          const { scene, player, wall, camera } = await window.newScene([0.8, 0.3, 0, 1], { softness: 1 });
          const draw = (x) => (renderer.render(scene, camera), Test.pixel(gl, x));
          const soft = draw();
          wall.position.z = 0.25;
          const hidden = draw();
          renderer.toneMapping = Test.THREE.ACESFilmicToneMapping;
          wall.position.z = -2;
          wall.material.needsUpdate = true;
          const [full, beside] = [draw(), draw(1)];
          player.visible = false;
          return { soft, hidden, full, beside, alone: draw(1), fallbacks: player.fallbacks };
        }),
      parameters,
    );
    const name = JSON.stringify(parameters);
    assertPixel(result.soft, srgb(0.2, 0.15, 0.45), `soft with ${name}`);
    assertPixel(result.hidden, srgb(0, 0.1, 0.6), `hidden with ${name}`);
    assertPixel(result.full, srgb(0.8, 0.3, 0), `tone mapped with ${name}`);
    assertPixel(result.beside, result.alone, `the wall with ${name}`);
    assert.deepEqual(result.fallbacks, []);
  }
});

test("in a composer's targets a particle has the colour of three.js's own material", async () => {
  const results = await page.evaluate(() =>
    Test.withRenderer({}, async (renderer, gl) => {
      const { THREE, SIZE } = Test;
      const { scene, player, camera } = await window.newScene([0.8, 0.3, 0, 1], { softness: 1 });
      const twin = Test.plane([0.8, 0.3, 0, 0.25], 1, 0);
      const targets = {
        default: undefined,
        multisampled: { type: THREE.HalfFloatType, samples: 4, stencilBuffer: true },
        floats: { type: THREE.FloatType, depthTexture: new THREE.DepthTexture(SIZE, SIZE, THREE.FloatType) },
        bytes: {},
        sRGB: { colorSpace: THREE.SRGBColorSpace, samples: 4 },
      };
      return Object.entries(targets).map(([name, options], i) => {
        const composer = new Test.EffectComposer(renderer, options && new THREE.WebGLRenderTarget(SIZE, SIZE, options));
        composer.addPass(new Test.RenderPass(scene, camera));
        composer.addPass(new Test.OutputPass());
        renderer.toneMapping = i % 2 ? THREE.NoToneMapping : THREE.ACESFilmicToneMapping;
        const draw = (shown, removed) => (scene.add(shown).remove(removed), composer.render(), Test.pixel(gl));
        return [name, draw(player, twin), draw(twin, player)];
      });
    }),
  );
  for (const [name, actual, expected] of results) {
    assertPixel(actual, expected, name);
  }
  assertPixel(results[1][1], srgb(0.2, 0.15, 0.45));
});

test("it leaves three.js's state alone, whatever was drawn before it", async () => {
  const pairs = await page.evaluate(() =>
    Test.withRenderer({ antialias: true }, async (renderer, gl) => {
      const { THREE } = Test;
      const { scene, player, wall, camera } = await window.newScene([1, 1, 1, 1], { distortion: 0.1 });
      const draw = player.onAfterRender.bind(player);
      const states = [];
      player.onAfterRender = (...values) => {
        const before = Test.stateOf(gl);
        draw(...values);
        states.push([before, Test.stateOf(gl)]);
      };
      renderer.render(scene, camera);
      const map = new THREE.CanvasTexture(new OffscreenCanvas(3, 3).getContext('2d').canvas);
      wall.material = new THREE.MeshBasicMaterial({
        ...{ map, transparent: true, side: THREE.BackSide, depthFunc: THREE.GreaterDepth },
        ...{ blending: THREE.CustomBlending, blendEquation: THREE.MaxEquation },
      });
      renderer.render(scene, camera);
      player.scale.x = -1;
      renderer.render(scene, camera);
      scene.overrideMaterial = new THREE.MeshDepthMaterial();
      renderer.render(scene, camera);
      return states;
    }),
  );
  assert.equal(pairs.length, 4);
  for (const [before, after] of pairs) {
    assert.deepEqual(after, before);
  }
});

test('it draws again after a lost context', async () => {
  const [before, after] = await page.evaluate(() =>
    Test.withRenderer({}, async (renderer, gl) => {
      const { scene, player, camera } = await window.newScene([0.8, 0.3, 0, 1], { softness: 1 });
      const draw = () => (player.update(1 / 60), renderer.render(scene, camera), Test.pixel(gl));
      const next = (type) => new Promise((resolve) => gl.canvas.addEventListener(type, () => setTimeout(resolve)));
      const first = draw();
      const loss = gl.getExtension('WEBGL_lose_context');
      player.onBeforeRender = () => loss.loseContext();
      draw();
      player.onBeforeRender = () => {};
      await next('webglcontextlost');
      draw();
      loss.restoreContext();
      await next('webglcontextrestored');
      return [first, draw()];
    }),
  );
  assertPixel(before, srgb(0.2, 0.15, 0.45));
  assert.deepEqual(after, before);
});

test('an effect follows its bone, its visibility and its place in the scene', async () => {
  const seen = await page.evaluate(async () => {
    const { scene, player, object } = await window.newScene([1, 1, 1, 1]);
    const bone = new Test.THREE.Bone().translateX(2);
    const carrier = new Test.THREE.Group().add(bone.add(object.translateY(1)));
    const look = (change) => {
      change();
      player.update(1 / 60);
      return player.system.read().map(({ position: { x, y } }) => [Math.round(x[0]), Math.round(y[0])]);
    };
    return {
      attached: look(() => scene.add(carrier)),
      turned: look(() => carrier.rotateZ(Math.PI / 2)),
      hidden: look(() => (carrier.visible = false)),
      flat: look(() => ((carrier.visible = true), carrier.scale.setScalar(0))),
      grown: look(() => carrier.scale.setScalar(2)),
      left: look(() => carrier.removeFromParent().translateX(50)),
      back: look(() => (object.effect.kill(), scene.add(carrier).updateMatrixWorld())),
    };
  });
  assert.deepEqual(seen, {
    ...{ attached: [[2, 1]], turned: [[-1, 2]], hidden: [], flat: [] },
    ...{ grown: [[-2, 4]], left: [[-2, 4]], back: [[-2, 54]] },
  });
});

test("an effect on a character spawns on its skin and its bones, and reports its markers' sounds", async () => {
  const { skin, hand, sounds, refusal } = await page.evaluate(async () => {
    const { THREE } = Test;
    const still = { linearVelocityAttributeGenerator: { type: 'Constant' }, maximumParticleLifetime: 9 };
    const emitter = (id, name) => ({ id, name, dialect: 'mote', particleSpawnerId: id, emissionPatternId: 0 });
    const json = JSON.stringify({
      mote: 2,
      assets: {
        particleEffectDescriptors: [
          {
            id: 0,
            emitterSpawnContexts: [{ emitterDescriptorId: 0 }, { emitterDescriptorId: 1, socket: 'hand.L' }],
            markers: [{ name: 'cast', soundId: 0 }, { name: 'shake' }],
          },
        ],
        particleEmitterDescriptors: [emitter(0, 'Skin'), emitter(1, 'Hand')],
        particleSpawners: [
          { id: 0, spawnShape: { type: 'CharacterSurface' }, ...still },
          { id: 1, ...still },
        ],
        emissionPatterns: [{ id: 0, type: 'SingleBurst', count: 50 }],
        sounds: [{ id: 0, path: 'cast.wav' }],
      },
    });
    const player = new Test.EffectPlayer(await Test.EffectLibrary.loadFrom('aura.json', () => json));
    const sounds = [];
    player.system.onMarker(({ sound }) => sounds.push(sound ?? 'none'));

    const geometry = new THREE.PlaneGeometry(1, 1);
    geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(Array(16).fill(0), 4));
    geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(4).fill([1, 0, 0, 0]).flat(), 4));
    const bone = Object.assign(new THREE.Bone(), { name: 'handL' });
    const mesh = new THREE.SkinnedMesh(geometry).add(bone);
    mesh.bind(new THREE.Skeleton([bone]));
    const character = new THREE.Group().add(mesh).translateX(10);
    bone.translateZ(3);
    new THREE.Scene().add(player, character);

    const object = player.play();
    let refusal;
    try {
      object.attachTo(new THREE.Group());
    } catch (error) {
      refusal = error.message;
    }
    object.attachTo(character);
    player.update(1 / 60);
    const [skin, hand] = player.system.read().map(({ position: { x, z } }) => ({ x: [...x], z: [...z] }));
    return { skin, hand, sounds, refusal };
  });
  assert.ok(skin.x.every((x) => Math.abs(x - 10) <= 0.5) && Math.max(...skin.x) - Math.min(...skin.x) > 0.8);
  assert.ok(skin.z.every((z) => Math.abs(z - 3) < 1e-5));
  assert.deepEqual([hand.x[0], hand.z[0]], [10, 3]);
  assert.deepEqual(sounds, ['cast.wav', 'none']);
  assert.equal(refusal, 'the character has no bone "hand.L"');
});

test("a particle takes the scene's sun, and its light reaches the scene", async () => {
  const result = await page.evaluate(() =>
    Test.withRenderer({}, async (renderer, gl) => {
      const { THREE } = Test;
      const lit = { lighting: { translucency: 0, roundness: 0 } };
      const player = new Test.EffectPlayer(await Test.square([1, 0.5, 0, 1], lit, 100, { light: { range: 3 } }));
      const sun = new THREE.DirectionalLight(0xffffff, Math.PI / 4);
      sun.position.set(0, 0, 9);
      const lights = new Test.EffectLights(player, { sun, count: 2 });
      const scene = new THREE.Scene().add(player, sun, lights);
      player.play().position.z = 0.1;
      player.update(1 / 60);
      lights.update();
      renderer.render(scene, Test.newCamera());
      lights.update();
      const [first, second] = lights.children;
      const shared = [...first.color, first.intensity, first.distance, first.position.z, second.intensity];
      return { pixel: Test.pixel(gl), shared };
    }),
  );
  assertPixel(result.pixel, srgb(0.25, 0.125, 0));
  assert.deepEqual(result.shared, [1, 0.5, 0, Math.PI, 3, Math.fround(0.1), 0]);
});

test('finished effects remove themselves, and the last player frees the WebGL objects', async () => {
  const result = await page.evaluate(() =>
    Test.withRenderer({}, async (renderer, gl) => {
      const { scene, player, camera } = await window.newScene([1, 1, 1, 1], {}, 0.1);
      const other = new Test.EffectPlayer(player.system.library);
      renderer.render(new Test.THREE.Scene().add(scene.children[0].clone()), camera);
      const objects = Test.countObjects(gl);
      renderer.render(scene.add(other), camera);
      const children = [player.children.length];
      for (let step = 0; step < 600 && player.children.length > 0; step++) {
        player.update(1 / 60);
      }
      children.push(player.children.length);
      player.dispose();
      const shared = objects.size;
      other.dispose();
      return { children, shared, left: objects.size };
    }),
  );
  assert.ok(result.shared > 5);
  assert.deepEqual([result.children, result.left], [[1, 0], 0]);
});

test("the loader reports to its manager, and rejects with Mote's message", async () => {
  const result = await page.evaluate(
    async (folder) => {
      const failed = [];
      const manager = new Test.THREE.LoadingManager(undefined, undefined, (url) => failed.push(url));
      const loader = new Test.EffectLoader(manager).setPath(folder);
      const { effects } = await loader.loadAsync('/game.mote');
      return { effects, failed, error: await loader.loadAsync('/none.json').catch(String) };
    },
    urlOf(`${WEB}test/fixtures`),
  );
  assert.deepEqual(result.effects, ['sparks']);
  assert.match(result.error, /^EffectError: .*none\.json.*no such file/);
  assert.match(result.failed.join(), /^[^,]*none\.json$/);
});
