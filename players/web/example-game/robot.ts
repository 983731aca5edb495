import { Bone, BoxGeometry, Group, Mesh, MeshStandardMaterial, type Material, type Object3D } from 'three';

const PAINT = new MeshStandardMaterial({ color: 0x8fa3b8, roughness: 0.6 });
const JOINTS = new MeshStandardMaterial({ color: 0x39414f, roughness: 0.8 });
const VISOR = new MeshStandardMaterial({ color: 0x000000, emissive: 0x55ddff });

const PATH_RADIUS = 2.8;
const RADIANS_PER_SECOND = 0.4;

/** Boxes on bones, which walk in a circle. It faces along its z axis. */
export class Robot extends Group {
  readonly #hips = bone(this, 0, 0.8, 0);
  readonly #legs = [-0.14, 0.14].map((x) => bone(this.#hips, x, 0, 0));
  readonly #leftArm = bone(this.#hips, 0.36, 0.62, 0);
  readonly #rightArm = bone(this.#hips, -0.36, 0.62, 0);
  readonly rightHand = bone(this.#rightArm, 0, -0.7, 0);
  readonly leftHand = bone(this.#leftArm, 0, -0.6, 0);
  #time = 0;

  /** From 1 at a throw down to 0. */
  #swing = 0;

  constructor() {
    super();
    box(this.#hips, PAINT, 0.54, 0.7, 0.34).position.y = 0.37;
    box(this.#hips, PAINT, 0.38, 0.3, 0.34).position.y = 0.92;
    box(this.#hips, VISOR, 0.28, 0.07, 0.04).position.set(0, 0.95, 0.17);
    for (const leg of this.#legs) {
      box(leg, JOINTS, 0.18, 0.8, 0.2).position.y = -0.4;
    }
    for (const arm of [this.#leftArm, this.#rightArm]) {
      box(arm, JOINTS, 0.13, 0.68, 0.13).position.y = -0.3;
    }
    this.leftHand.rotation.x = 1.5;
    // As on the mannequin that the effects were made on.
    this.rightHand.name = 'RightHand';
  }

  startThrow(): void {
    this.#swing = 1;
  }

  update(seconds: number): void {
    this.#time += seconds;
    this.#swing = Math.max(this.#swing - 1.2 * seconds, 0);
    const angle = RADIANS_PER_SECOND * this.#time;
    const stride = Math.sin(5 * this.#time);
    this.position.set(-PATH_RADIUS * Math.cos(angle), 0, PATH_RADIUS * Math.sin(angle));
    this.rotation.y = angle;
    this.#hips.position.y = 0.8 - 0.06 * stride ** 2;
    this.#legs[0].rotation.x = 0.4 * stride;
    this.#legs[1].rotation.x = -0.4 * stride;
    this.#leftArm.rotation.x = -1.3 + 0.15 * stride;
    this.#rightArm.rotation.x = -0.3 * stride - 2.4 * Math.sin(Math.PI * this.#swing);
  }
}

function bone(parent: Object3D, x: number, y: number, z: number): Bone {
  const made = new Bone();
  made.position.set(x, y, z);
  parent.add(made);
  return made;
}

function box(parent: Object3D, material: Material, width: number, height: number, depth: number): Mesh {
  const mesh = new Mesh(new BoxGeometry(width, height, depth), material);
  parent.add(mesh);
  return mesh;
}
