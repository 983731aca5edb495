import type { Camera } from '../src/index.js';
import type { SavedView } from './page-data.js';

type Triple = [number, number, number];

/** As in the editor, in metres. */
const NEAR = 0.01;
const FAR = 1000;
const BEHIND = 250;

/** A view that is narrower than this, as on a phone, shows more above and below instead of less at the sides. */
const MIN_ASPECT = 1.1;

/** How far it can zoom in and out, as a factor. */
const ZOOM_RANGE = 20;

/** A camera that circles a point or, for a 2D project, faces it. Lengths on the screen are in CSS pixels. */
export class OrbitCamera {
  #saved: SavedView;
  #target: Triple = [0, 0, 0];
  #yaw = 0;
  #pitch = 0;
  #distance = 1;
  #zoom = 1;
  #width = 1;
  #height = 1;

  constructor(saved: SavedView) {
    this.#saved = saved;
    this.reset();
  }

  get isFlat(): boolean {
    return this.#saved.pixelsPerMetre > 0;
  }

  reset(saved = this.#saved): void {
    this.#saved = saved;
    const { eye, target } = this.#saved;
    const [x, y, z] = this.isFlat ? [0, 0, 1] : [eye.x - target.x, eye.y - target.y, eye.z - target.z];
    this.#target = [target.x, target.y, this.isFlat ? 0 : target.z];
    this.#yaw = Math.atan2(x, z);
    this.#pitch = Math.atan2(y, Math.hypot(x, z));
    this.#distance = Math.hypot(x, y, z);
    this.#zoom = 1;
  }

  resize(width: number, height: number): void {
    this.#width = Math.max(width, 1);
    this.#height = Math.max(height, 1);
  }

  /** A flat view pans instead. */
  orbit(right: number, down: number): void {
    if (this.isFlat) {
      this.pan(right, down);
      return;
    }
    const radiansPerPixel = Math.PI / Math.min(this.#width, this.#height);
    this.#yaw -= right * radiansPerPixel;
    this.#pitch = clamp(this.#pitch + down * radiansPerPixel, -Math.PI / 2, Math.PI / 2);
  }

  /** Drags what lies at the target's distance along with the pointer. */
  pan(right: number, down: number): void {
    const [x, y] = this.#axes();
    const metres = (2 * this.#halfHeight()) / this.#height;
    this.#target = this.#target.map((value, i) => value + metres * (down * y[i] - right * x[i])) as Triple;
  }

  /** A factor above 1 moves closer. */
  zoom(factor: number): void {
    this.#zoom = clamp(this.#zoom * factor, 1 / ZOOM_RANGE, ZOOM_RANGE);
  }

  get matrices(): Camera {
    const [x, y, z] = this.#axes();
    const distance = this.#distance / this.#zoom;
    const eye = this.#target.map((value, i) => value + distance * z[i]);
    const offset = [x, y, z].map((axis) => -(axis[0] * eye[0] + axis[1] * eye[1] + axis[2] * eye[2]));
    const view = [...[0, 1, 2].flatMap((i) => [x[i], y[i], z[i], 0]), ...offset, 1];
    const scale = (this.isFlat ? 1 : distance) / this.#halfHeight();
    const depth = this.isFlat
      ? [-2 / (FAR + BEHIND), 0, 0, 0, (BEHIND - FAR) / (FAR + BEHIND), 1]
      : [(FAR + NEAR) / (NEAR - FAR), -1, 0, 0, (2 * FAR * NEAR) / (NEAR - FAR), 0];
    return { view, projection: [(scale * this.#height) / this.#width, 0, 0, 0, 0, scale, 0, 0, 0, 0, ...depth] };
  }

  /** The metres from the target to the top of the view. */
  #halfHeight(): number {
    const { pixelsPerMetre, fieldOfView } = this.#saved;
    const widening = Math.max((MIN_ASPECT * this.#height) / this.#width, 1);
    const unzoomed = this.isFlat
      ? this.#height / 2 / pixelsPerMetre
      : this.#distance * Math.tan((fieldOfView * Math.PI) / 360) * widening;
    return unzoomed / this.#zoom;
  }

  /** Right, up and back. */
  #axes(): [Triple, Triple, Triple] {
    const [sinYaw, cosYaw] = [Math.sin(this.#yaw), Math.cos(this.#yaw)];
    const [sinPitch, cosPitch] = [Math.sin(this.#pitch), Math.cos(this.#pitch)];
    return [
      [cosYaw, 0, -sinYaw],
      [-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch],
      [sinYaw * cosPitch, sinPitch, cosYaw * cosPitch],
    ];
  }
}

function clamp(value: number, minimum: number, maximum: number): number {
  return Math.min(Math.max(value, minimum), maximum);
}
