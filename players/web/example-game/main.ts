// A robot in an aura carries a torch round a campfire, and casts fireballs.
import { EffectLights, EffectLoader, EffectPlayer } from 'mote-particles/three';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { Projectiles } from './projectiles.js';
import { Robot } from './robot.js';
import { newScenery } from './scenery.js';

/** Left alone for this many seconds, the robot throws by itself. */
const IDLE_SECONDS = 3;

// Firefox can copy the depth only of a canvas that has a stencil buffer.
const renderer = new THREE.WebGLRenderer({ antialias: true, stencil: true });
renderer.toneMapping = THREE.NeutralToneMapping;
renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
document.body.prepend(renderer.domElement);

const camera = new THREE.PerspectiveCamera(40, 1, 0.1, 100);
const scenery = newScenery();
const robot = new Robot();
const scene = new THREE.Scene().add(scenery, robot);
scene.background = new THREE.Color(0x0b0e17);
scene.fog = new THREE.Fog(scene.background, 14, 34);

const loader = new EffectLoader().setPath('target/effects/');
const [campfire, torch, fireball, aura] = await Promise.all(
  ['campfire', 'torch', 'fireball', 'aura'].map((name) => loader.loadAsync(`${name}.json`)),
);
const player = new EffectPlayer(campfire, torch, fireball, aura);
const ambient = new THREE.HemisphereLight(0x7f9bdc, 0x1a1410, 0.9);
const lights = new EffectLights(player, { ambient, count: 8 });
scene.add(player, ambient, lights);
player.prepare(renderer);
player.play(campfire).scale.setScalar(1.3);

// The effects say which bones they go on, and the aura rises from the robot's meshes.
player.play(aura).attachTo(robot);
const projectiles = new Projectiles(player, fireball, robot);

// An effect that the game puts on a bone, with a parameter.
const flame = player.play(torch);
const handle = new THREE.Mesh(
  new THREE.CylinderGeometry(0.06, 0.025),
  new THREE.MeshLambertMaterial({ color: 0x5a3a22 }),
);
robot.leftHand.add(flame.translateY(-0.25), handle.translateY(0.25));
const hue = document.querySelector('#hue') as HTMLInputElement;
hue.oninput = () => {
  projectiles.hue = hue.valueAsNumber;
  flame.effect.setParameter('hue', hue.valueAsNumber);
};

let idleSeconds = IDLE_SECONDS - 1;

function throwAt(target: THREE.Vector3): void {
  projectiles.launch(target);
  idleSeconds = 0;
}

renderer.domElement.onpointerdown = ({ clientX, clientY }) => {
  const ray = new THREE.Raycaster();
  ray.setFromCamera(new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
  const hit = ray.intersectObject(scenery).at(0);
  if (hit) {
    throwAt(hit.point);
  }
};

// The player needs to be told nothing: in a render target it leaves bloom and tone mapping to the passes.
const usesComposer = document.querySelector('#composer') as HTMLInputElement;
const composer = new EffectComposer(renderer);
composer.addPass(new RenderPass(scene, camera));
composer.addPass(new UnrealBloomPass(new THREE.Vector2(), 0.15, 0.3, 1));
composer.addPass(new OutputPass());

function resize(): void {
  renderer.setSize(innerWidth, innerHeight);
  composer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.zoom = Math.min(camera.aspect, 1);
  camera.position.set(0, 4.5, 10);
  camera.lookAt(0, 1, -0.5);
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const seconds = Math.min(timer.update().getDelta(), 0.1);
  robot.update(seconds);
  if ((idleSeconds += seconds) > IDLE_SECONDS) {
    throwAt(new THREE.Vector3(THREE.MathUtils.randFloatSpread(10), 0, THREE.MathUtils.randFloat(-6, -3)));
  }
  projectiles.update(seconds);
  player.update(seconds);
  lights.update();
  if (usesComposer.checked) {
    composer.render();
  } else {
    renderer.render(scene, camera);
  }
});
