// Plays the scenes of `benchmarks/scenes` in Mote and in three.quarks.
import * as THREE from 'three';
import * as Quarks from 'three.quarks';
import { EffectLibrary } from '../src/index.js';
import { EffectPlayer } from '../src/three/index.js';

const STEP = 1 / 60;

/** What a scene's file says, for three.quarks to do the same. */
interface Scene {
  readonly instances: number;
  readonly replacedPerFrame: number;
  readonly rate: number;
  readonly lifetime: readonly [number, number];
  readonly blending: readonly THREE.Blending[];
}

const SCENES: Record<string, Scene> = {
  crowd: {
    instances: 500,
    replacedPerFrame: 10,
    rate: 200 / 3,
    lifetime: [0.4, 0.6],
    blending: [THREE.AdditiveBlending, THREE.AdditiveBlending, THREE.NormalBlending],
  },
  big: { instances: 1, replacedPerFrame: 0, rate: 50_000, lifetime: [1.5, 2.5], blending: [THREE.AdditiveBlending] },
};

interface Contender {
  readonly scene: THREE.Scene;
  /** One for each instance. */
  readonly objects: THREE.Object3D[];
  /** Stops an instance, whose particles finish their lifetimes, and starts another in its place. */
  replace(instance: number): void;
  update(): void;
  particleCount(): number;
}

function mote(library: EffectLibrary, { instances }: Scene): Contender {
  const player = new EffectPlayer(library);
  player.postProcessing = false;
  const objects = Array.from({ length: instances }, () => player.play());
  return {
    scene: new THREE.Scene().add(player),
    objects,
    replace(instance) {
      objects[instance].effect.stop();
      objects[instance] = player.play();
    },
    update: () => {
      player.update(STEP);
    },
    particleCount: () => player.system.particleCount,
  };
}

function quarks({ instances, replacedPerFrame, rate, lifetime, blending }: Scene): Contender {
  const batches = new Quarks.BatchedRenderer();
  const scene = new THREE.Scene().add(batches);
  const materials = blending.map((mode) => {
    const map = new THREE.DataTexture(new Uint8Array(4 * 64 * 64).fill(128), 64, 64);
    map.needsUpdate = true;
    return new THREE.MeshBasicMaterial({ map, blending: mode, transparent: true, depthWrite: false });
  });
  const newSystem = (material: THREE.Material) =>
    new Quarks.ParticleSystem({
      duration: 3600,
      worldSpace: true,
      material,
      shape: new Quarks.ConeEmitter({ radius: 0.1, angle: 0.3 }),
      emissionOverTime: new Quarks.ConstantValue(rate),
      startLife: new Quarks.IntervalValue(...lifetime),
      startSpeed: new Quarks.IntervalValue(2, 4),
      startSize: new Quarks.ConstantValue(0.1),
      behaviors: [
        new Quarks.ApplyForce(new Quarks.Vector3(0, -1, 0), new Quarks.ConstantValue(9.81)),
        new Quarks.ColorOverLife(
          new Quarks.Gradient(
            [
              [new Quarks.Vector3(1, 0.8, 0.2), 0],
              [new Quarks.Vector3(1, 0.1, 0), 1],
            ],
            [
              [1, 0],
              [0, 1],
            ],
          ),
        ),
        new Quarks.SizeOverLife(new Quarks.PiecewiseBezier([[new Quarks.Bezier(1, 0.733, 0.467, 0.2), 0]])),
      ],
    });
  const newInstance = () => {
    const systems = materials.map(newSystem);
    const group = new THREE.Group().add(...systems.map((system) => system.emitter)).rotateX(-Math.PI / 2);
    scene.add(group);
    for (const system of systems) {
      batches.addSystem(system);
    }
    return { systems, group };
  };
  const playing = Array.from({ length: instances }, newInstance);
  const stopped: typeof playing = [];
  const objects = playing.map(({ group }) => group);
  return {
    scene,
    objects,
    replace(index) {
      for (const system of playing[index].systems) {
        system.endEmit();
      }
      stopped.push(playing[index]);
      // It is given a pool, which is less work for it than making and disposing of systems.
      playing[index] =
        stopped.length > (replacedPerFrame * lifetime[1]) / STEP ? stopped.splice(0, 1)[0] : newInstance();
      for (const system of playing[index].systems) {
        system.restart();
      }
      objects[index] = playing[index].group;
    },
    update: () => {
      batches.update(STEP);
    },
    particleCount: () =>
      [...playing, ...stopped].flatMap(({ systems }) => systems).reduce((sum, system) => sum + system.particleNum, 0),
  };
}

/** Sets a scene up for both contenders, in one renderer. */
export async function start(name: string, url: string) {
  const scene = SCENES[name];
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(64, 64);
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const camera = new THREE.PerspectiveCamera(60, 1, 0.1, 500);
  camera.position.set(0, 40, 80);
  camera.lookAt(0, 0, 0);

  // The GPU's work is not measured, and a software one would take a second a frame. Everything is still uploaded.
  let drawCalls = 0;
  gl.drawArraysInstanced = gl.drawElementsInstanced = () => {
    drawCalls++;
  };

  const contenders = { Mote: mote(await EffectLibrary.load(url), scene), 'three.quarks': quarks(scene) };
  return {
    play(label: keyof typeof contenders, frame: number): void {
      move(contenders[label], scene, frame);
      contenders[label].update();
      drawCalls = 0;
      renderer.render(contenders[label].scene, camera);
    },
    /** Waits for the uploads, so that they do not hold up the next frame. */
    finish(label: keyof typeof contenders): string {
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      return `${contenders[label].particleCount()} particles, draw calls: ${drawCalls}`;
    },
  };
}

function move(contender: Contender, { instances, replacedPerFrame }: Scene, frame: number): void {
  for (let i = 0; i < replacedPerFrame; i++) {
    contender.replace((frame * replacedPerFrame + i) % instances);
  }
  if (instances > 1) {
    contender.objects.forEach((object, i) => {
      object.position.set((i % 25) * 3 - 36 + Math.sin(frame * 0.03), 0, Math.floor(i / 25) * 3 - 30);
    });
  }
}
