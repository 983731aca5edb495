// What the tests of drawing use in the browser.
import * as THREE from 'three';
import { EffectLibrary } from '../../src/index.js';

export { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
export { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
export { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
export * from '../../src/index.js';
export * from '../../src/three/index.js';
export { countObjects } from '../../tools/gl-objects.js';
export { render } from '../../tools/render-page.js';
export { THREE };

export const SIZE = 32;

/** Returns an effect of one square that is a metre wide, whose pixels can be worked out by hand. */
export async function square(color: number[], shading = {}, lifetime = 100, emitter = {}): Promise<EffectLibrary> {
  const constant = (value: unknown) => ({ type: 'Constant', value });
  const json = JSON.stringify({
    mote: 2,
    look: { exposure: 1, toneMapper: 'Natural', bloom: 0, flare: 0 },
    assets: {
      particleEffectDescriptors: [{ id: 0, name: 'Square', emitterSpawnContexts: [{ emitterDescriptorId: 0 }] }],
      particleEmitterDescriptors: [
        {
          ...{ id: 0, dialect: 'mote', particleSpawnerId: 0, emissionPatternId: 0, space: 'Local' },
          ...emitter,
          shading: { blend: 'Alpha', ...shading },
          renderConfiguration: { renderType: 'Billboard', configurationData: { spriteSheetId: 0 } },
        },
      ],
      particleSpawners: [
        {
          id: 0,
          colorAttributeGenerator: constant(color),
          scaleAttributeGenerator: constant([1, 1, 1]),
          linearVelocityAttributeGenerator: constant([0, 0, 0]),
          lifetimeAttributeGenerator: constant(lifetime),
          maximumParticleLifetime: lifetime,
        },
      ],
      emissionPatterns: [{ id: 0, type: 'SingleBurst', count: 1 }],
      spriteSheetDescriptors: [{ id: 0, imageId: 0, frameCount: 1, rowFrameCount: 1 }],
      images: [{ id: 0, path: 'white.png' }],
    },
  });
  const white = new OffscreenCanvas(3, 3).getContext('2d') as OffscreenCanvasRenderingContext2D;
  white.fillStyle = 'white';
  white.fillRect(0, 0, 3, 3);
  const png = await (await white.canvas.convertToBlob()).arrayBuffer();
  return EffectLibrary.loadFrom('square.json', (path) => (path === 'white.png' ? png : json));
}

/** It sees two metres from side to side, at the origin. */
export function newCamera(): THREE.PerspectiveCamera {
  return new THREE.PerspectiveCamera(2 * THREE.MathUtils.radToDeg(Math.atan(1 / 5)), 1, 0.1, 50).translateZ(5);
}

/** Returns an unlit square in linear light, which faces the camera. */
export function plane([r, g, b, opacity = 1]: number[], size: number, z: number): THREE.Mesh {
  const material = new THREE.MeshBasicMaterial({ color: new THREE.Color(r, g, b), opacity, transparent: opacity < 1 });
  return new THREE.Mesh(new THREE.PlaneGeometry(size, size), material).translateZ(z);
}

/** Lends a renderer, and fails if WebGL then has an error. A page may have only a few at a time. */
export async function withRenderer<T>(
  parameters: THREE.WebGLRendererParameters,
  use: (renderer: THREE.WebGLRenderer, gl: WebGL2RenderingContext) => T | Promise<T>,
): Promise<T> {
  const renderer = new THREE.WebGLRenderer(parameters);
  const gl = renderer.getContext() as WebGL2RenderingContext;
  renderer.setSize(SIZE, SIZE);
  try {
    const result = await use(renderer, gl);
    const error = gl.getError();
    if (error !== gl.NO_ERROR) {
      throw new Error(`WebGL error 0x${error.toString(16)} with ${JSON.stringify(parameters)}`);
    }
    return result;
  } finally {
    renderer.dispose();
    renderer.forceContextLoss();
  }
}

/** Reads the canvas, at its centre unless told otherwise. */
export function pixel(gl: WebGL2RenderingContext, x = SIZE / 2, y = SIZE / 2): number[] {
  const bytes = new Uint8Array(4);
  gl.readPixels(x, y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return [...bytes];
}

const ids = new Map<unknown, number>();

/** Returns every value that `getParameter` gives, and what is bound to each texture unit and uniform binding. */
export function stateOf(gl: WebGL2RenderingContext): Record<string, string> {
  const describe = (value: unknown) =>
    value?.constructor.name.startsWith('WebGL')
      ? `#${ids.get(value) ?? ids.set(value, ids.size).size - 1}`
      : String(value);
  const names = Object.keys(WebGL2RenderingContext).filter((name) =>
    /^(?!.*ATTACHMENT|VERTEX_ATTRIB|UNIFORM_BLOCK|DEPTH_STENCIL)(.*_BINDING|.*_TEST|.*_WRITEMASK|BLEND(_.*)?|CULL_FACE.*|FRONT_FACE|DEPTH_FUNC|UNPACK_.*|VIEWPORT|SCISSOR_BOX|CURRENT_PROGRAM|ACTIVE_TEXTURE|POLYGON_OFFSET_.*|SAMPLE_ALPHA_TO_COVERAGE|RASTERIZER_DISCARD|.*_CLEAR_VALUE)$/.test(
      name,
    ),
  );
  const state = Object.fromEntries(names.map((name) => [name, describe(gl.getParameter(gl[name as 'BLEND']))]));
  const active = gl.getParameter(gl.ACTIVE_TEXTURE) as number;
  for (let unit = 0; unit < 16; unit++) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    state[`unit ${unit}`] = [gl.TEXTURE_BINDING_2D, gl.SAMPLER_BINDING]
      .map((name) => describe(gl.getParameter(name)))
      .join();
  }
  gl.activeTexture(active);
  for (let index = 0; index < gl.getParameter(gl.MAX_UNIFORM_BUFFER_BINDINGS); index++) {
    const get = (name: number) => describe(gl.getIndexedParameter(name, index));
    state[`uniforms ${index}`] = [gl.UNIFORM_BUFFER_BINDING, gl.UNIFORM_BUFFER_START, gl.UNIFORM_BUFFER_SIZE]
      .map(get)
      .join();
  }
  return state;
}

/** Returns the root mean square of two pictures' difference, over that of the second. */
export async function pictureError(...urls: [actual: string, expected: string]): Promise<number> {
  const [actual, expected] = await Promise.all(
    urls.map(async (url) => {
      const image = await createImageBitmap(await (await fetch(url)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context?.drawImage(image, 0, 0);
      return [...(context?.getImageData(0, 0, image.width, image.height).data ?? [])].filter((_, i) => i % 4 < 3);
    }),
  );
  const length = (values: number[]) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  return length(expected.map((value, i) => value - actual[i])) / length(expected);
}
