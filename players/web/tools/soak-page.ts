// The part of the soak test that runs in the browser. One player lasts throughout, and all else comes and goes.
import { Group, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { EffectLibrary } from '../src/index.js';
import { EffectPlayer } from '../src/three/index.js';
import { countObjects } from './gl-objects.js';

const SIZE = 48;
const FRAMES_PER_LEVEL = 200;

const camera = new PerspectiveCamera().translateY(1).translateZ(8);
const [renderer, passingRenderer] = [new WebGLRenderer(), new WebGLRenderer()];
const [objects, passingObjects] = [renderer, passingRenderer].map((each) => {
  each.setSize(SIZE, SIZE);
  return countObjects(each.getContext() as WebGL2RenderingContext);
});
const scene = new Scene();
const totals = { libraries: 0, effects: 0, frames: 0 };
let player: EffectPlayer | undefined;

/** Plays each file in turn for some seconds in all, and returns the counts so far. */
export async function run(urls: string[], seconds: number): Promise<Record<string, number>> {
  player ??= new EffectPlayer(await EffectLibrary.load(urls[0]));
  scene.add(player);
  for (const end = performance.now() + 1000 * seconds; performance.now() < end;) {
    for (const url of urls) {
      await playLevel(player, await EffectLibrary.load(url));
    }
  }
  return { ...totals, glObjects: objects.size, glObjectsLeft: passingObjects.size };
}

/** Draws frames with only the lasting player's own effect. */
export async function idle(frames: number): Promise<void> {
  for (let frame = 0; player && frame < frames; frame++) {
    if (frame % 20 === 0) {
      await new Promise(requestAnimationFrame);
    }
    const effect = player.play();
    player.update(0.02);
    renderer.render(scene, camera);
    effect.effect.kill();
  }
}

async function playLevel(lasting: EffectPlayer, library: EffectLibrary): Promise<void> {
  const passing = new EffectPlayer(library);
  const carriers: Group[] = [];
  totals.libraries++;
  for (let frame = 0; frame < FRAMES_PER_LEVEL; frame++, totals.frames++) {
    if (frame % 4 === 0) {
      totals.effects++;
      carriers.push(new Group().add(lasting.play(library)));
      scene.add(...carriers);
    }
    if (carriers.length > 2) {
      carriers.shift()?.removeFromParent();
    }
    carriers.forEach((carrier) => carrier.translateX(0.1));
    lasting.update(0.1);
    renderer.render(scene, camera);
    if (frame % 20 === 0) {
      await new Promise(requestAnimationFrame);
    }
  }
  scene.remove(...carriers);
  passing.play();
  passing.update(0.1);
  passingRenderer.render(new Scene().add(passing), camera);
  passing.dispose();
  // Lets the last effects die out.
  for (let frame = 0; frame < 200; frame++) {
    lasting.update(0.1);
  }
}
