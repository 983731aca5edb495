import type { EffectLibrary, Vec3 } from '../src/index.js';
import type { EffectInfo, SavedView } from './page-data.js';

/** An effect is looked at this often, over at most this many of its first seconds and milliseconds of work. */
const SAMPLES = 12;
const MAX_SECONDS = 4;
const MAX_MILLISECONDS = 500;

const AXES = ['x', 'y', 'z'] as const;

/** Returns a view from the same direction that shows most of what an effect does, for a project with no camera. */
export function framed(view: SavedView, library: EffectLibrary, info: EffectInfo): SavedView {
  const system = library.newSystem();
  const effect = system.play(info.key);
  const deadline = performance.now() + MAX_MILLISECONDS;
  const spheres: { center: Vec3; radius: number }[] = [];
  for (let i = 1; i <= SAMPLES && (spheres.length === 0 || performance.now() < deadline); i++) {
    effect.seek((Math.min(info.duration, MAX_SECONDS) * i) / SAMPLES);
    const box = effect.bounds();
    const radius = box ? distance(box.min, box.max) / 2 : 0;
    if (box && radius > 0 && radius < Infinity) {
      spheres.push({ center: vector((axis) => (box.min[axis] + box.max[axis]) / 2), radius });
    }
  }
  system.dispose();
  // Not the largest, which is often just the last sparks.
  const sphere = spheres.sort((a, b) => a.radius - b.radius).at(Math.floor(spheres.length * 0.6));
  if (!sphere) {
    return view;
  }
  const scale = sphere.radius / Math.tan((view.fieldOfView * Math.PI) / 360) / distance(view.eye, view.target);
  const eye = vector((axis) => sphere.center[axis] + scale * (view.eye[axis] - view.target[axis]));
  return { ...view, eye, target: sphere.center };
}

function vector(component: (axis: keyof Vec3) => number): Vec3 {
  return { x: component('x'), y: component('y'), z: component('z') };
}

function distance(a: Vec3, b: Vec3): number {
  return Math.hypot(...AXES.map((axis) => a[axis] - b[axis]));
}
