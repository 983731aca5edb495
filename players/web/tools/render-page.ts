// The part of the render command that runs in the browser. It draws through three.js, as a game would.
import { OrthographicCamera, PerspectiveCamera, Scene, Vector3, WebGLRenderer, type Camera } from 'three';
import { EffectLibrary, type Vec3 } from '../src/index.js';
import { EffectPlayer } from '../src/three/index.js';
import { TimedPlay, type TimedPlayOptions } from './timed-play.js';

interface View {
  readonly eye?: Vec3;
  readonly target?: Vec3;
  readonly fieldOfView?: number;
}

export interface RenderOptions extends TimedPlayOptions, View {
  readonly step: number;
  readonly width: number;
  readonly height: number;
}

/** What an export says of how it is seen. */
interface SavedView {
  readonly camera?: View | null;
  readonly plane?: { readonly pixelsPerMetre: number } | null;
}

let renderer: WebGLRenderer | undefined;

/** Returns the picture as a PNG in base 64, and the warnings. */
export async function render(url: string, options: RenderOptions): Promise<{ png: string; warnings: string[] }> {
  const library = await EffectLibrary.load(url);
  const saved = (await (await fetch(url)).json()) as SavedView;
  renderer ??= new WebGLRenderer();
  renderer.setSize(options.width, options.height);
  const gl = renderer.getContext();
  if (gl.drawingBufferWidth !== options.width || gl.drawingBufferHeight !== options.height) {
    throw new Error(`this browser cannot draw ${options.width}x${options.height} pixels`);
  }
  const player = new EffectPlayer(library);
  try {
    const play = new TimedPlay(player.system, options);
    play.runTo(options.step);
    renderer.render(new Scene().add(player), cameraOf(saved, options));
    return {
      png: renderer.domElement.toDataURL().split(',')[1],
      warnings: [...play.warnings, ...player.fallbacks.map((line) => `${library.path}: warning: ${line}`)],
    };
  } finally {
    player.dispose();
  }
}

/** The camera of `mote render`: the file's own, as the options have moved it. */
export function cameraOf({ camera: saved, plane }: SavedView, options: Omit<RenderOptions, 'step'>): Camera {
  const { width, height } = options;
  const target = new Vector3().copy(options.target ?? saved?.target ?? { x: 0, y: 0, z: 0 });
  if (plane) {
    const [right, top] = [width, height].map((pixels) => pixels / 2 / plane.pixelsPerMetre);
    const camera = new OrthographicCamera(-right, right, top, -top, -250, 1000);
    camera.position.set(target.x, target.y, top);
    return camera;
  }
  const camera = new PerspectiveCamera(options.fieldOfView ?? saved?.fieldOfView ?? 45, width / height, 0.01, 1000);
  camera.position.copy(options.eye ?? saved?.eye ?? { x: 0, y: 12, z: 20 });
  camera.lookAt(target);
  return camera;
}
