/* global Test */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertPixel, page, srgb } from './shared-browser.js';

await page.evaluate(() => {
  /** Returns a context, and what draws a square into it. */
  window.setUpSquare = async (color, shading, attributes, limits) => {
    const gl = new OffscreenCanvas(Test.SIZE, Test.SIZE).getContext('webgl2', attributes);
    const objects = Test.countObjects(gl);
    const system = (await Test.square(color, shading)).newSystem();
    system.play();
    system.update(1 / 60);
    const camera = Test.newCamera();
    camera.updateMatrixWorld();
    const matrices = { view: camera.matrixWorldInverse.elements, projection: camera.projectionMatrix.elements };
    const renderer = new Test.EffectRenderer(gl, limits);
    return { gl, objects, renderer, draw: (options) => renderer.draw(system, matrices, options) };
  };
});

test('every kind of canvas is blended in linear light, with no fall-back', async () => {
  for (const attributes of [{ alpha: false }, { antialias: false, stencil: true }, { depth: false }]) {
    const { pixel, fallbacks, error } = await page.evaluate(async (attributes) => {
      const { gl, renderer, draw } = await window.setUpSquare([1, 0, 0, 0.5], { softness: 1 }, attributes);
      gl.clearColor(0, 0, 1, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      draw();
      return { pixel: Test.pixel(gl), fallbacks: renderer.fallbacks, error: gl.getError() };
    }, attributes);
    assertPixel(pixel, [...srgb(0.5, 0, 0.5), 255], JSON.stringify(attributes));
    assert.deepEqual({ fallbacks, error }, { fallbacks: [], error: 0 });
  }
});

test('without float targets it still draws, and says what it has left out', async () => {
  const { pixel, fallbacks } = await page.evaluate(async () => {
    const { gl, renderer, draw } = await window.setUpSquare([0.2, 0.5, 0, 1], {}, {}, { floatTargets: false });
    draw();
    return { pixel: Test.pixel(gl), fallbacks: renderer.fallbacks };
  });
  assertPixel(pixel, srgb(0.2, 0.5, 0));
  assert.match(fallbacks.join(), /^post-processing is left out/);
});

test('a canvas whose depth cannot be copied gets hard edges, and framebuffers lose nothing', async () => {
  const result = await page.evaluate(async () => {
    const { gl, renderer, draw } = await window.setUpSquare([0.2, 0.5, 0, 1], { softness: 1 });
    // As in Firefox without a stencil buffer, the copy is an error.
    const blit = gl.blitFramebuffer.bind(gl);
    gl.blitFramebuffer = (...values) => {
      const isRefused = values[8] === gl.DEPTH_BUFFER_BIT && !gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
      blit(...values.slice(0, 9), isRefused ? gl.LINEAR : gl.NEAREST);
    };
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    for (const [point, format] of [
      [gl.COLOR_ATTACHMENT0, gl.RGBA8],
      [gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24],
    ]) {
      gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
      gl.renderbufferStorage(gl.RENDERBUFFER, format, Test.SIZE, Test.SIZE);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, gl.getParameter(gl.RENDERBUFFER_BINDING));
    }
    draw();
    const inFramebuffer = renderer.fallbacks;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    draw();
    return { inFramebuffer, onCanvas: renderer.fallbacks, pixel: Test.pixel(gl), error: gl.getError() };
  });
  assert.deepEqual([result.inFramebuffer, result.error], [[], 0]);
  assert.match(result.onCanvas.join(), /^soft particles have hard edges/);
  assertPixel(result.pixel, srgb(0.2, 0.5, 0));
});

test('it draws whatever state a game has left, leaves that as it was, and frees all that it made', async () => {
  const result = await page.evaluate(async () => {
    const { gl, objects, renderer, draw } = await window.setUpSquare([0.2, 0.5, 0, 1], { softness: 1 });
    gl.clear(gl.DEPTH_BUFFER_BIT);
    [gl.BLEND, gl.CULL_FACE, gl.SCISSOR_TEST, gl.RASTERIZER_DISCARD, gl.POLYGON_OFFSET_FILL].forEach((name) =>
      gl.enable(name),
    );
    gl.viewport(2, 4, 28, 26);
    gl.scissor(0, 0, 18, 32);
    gl.blendEquation(gl.MIN);
    gl.blendFunc(gl.DST_COLOR, gl.SRC_COLOR);
    gl.colorMask(false, true, false, true);
    gl.cullFace(gl.FRONT_AND_BACK);
    gl.depthFunc(gl.NEVER);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 8);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 999);
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindVertexArray(gl.createVertexArray());
    for (const index of [0, gl.getParameter(gl.MAX_UNIFORM_BUFFER_BINDINGS) - 1]) {
      gl.bindBufferRange(gl.UNIFORM_BUFFER, index, gl.createBuffer(), 256, 64);
    }
    for (let unit = 0; unit < 6; unit++) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.bindSampler(unit, gl.createSampler());
    }
    const [before, own] = [Test.stateOf(gl), objects.size];
    draw();
    const [after, pixels, error] = [Test.stateOf(gl), [Test.pixel(gl), Test.pixel(gl, 19)], gl.getError()];
    const made = objects.size - own;
    renderer.dispose();
    return { before, after, pixels, error, made, left: objects.size - own };
  });
  assert.deepEqual(result.after, result.before);
  assertPixel(result.pixels[0], srgb(0.2, 0.5, 0));
  assertPixel(result.pixels[1], [0, 0, 0, 0], 'outside the scissor box');
  assert.ok(result.made > 5);
  assert.deepEqual([result.error, result.left], [0, 0]);
});
