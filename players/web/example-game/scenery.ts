import { CircleGeometry, CylinderGeometry, Group, Mesh, MeshLambertMaterial } from 'three';

const STONES = 11;

/** Returns a clearing with a ring of standing stones, and a ring of small ones for a fire at its centre. */
export function newScenery(): Group {
  const ground = new Mesh(new CircleGeometry(60).rotateX(-Math.PI / 2), new MeshLambertMaterial({ color: 0x4d5548 }));
  const scenery = new Group().add(ground);
  const rock = new MeshLambertMaterial({ color: 0x8a8c94, flatShading: true });
  for (let i = 0; i < STONES; i++) {
    const angle = Math.PI * (0.42 + (1.16 * i) / (STONES - 1));
    const height = 2 + 0.7 * Math.sin(2.4 * i);
    const stone = new Mesh(new CylinderGeometry(0.32, 0.55, height, 5), rock);
    stone.position.set(6.5 * Math.sin(angle), height / 2 - 0.1, 6.5 * Math.cos(angle));
    stone.rotation.set(0.08 * Math.sin(5 * i), i, 0.08 * Math.cos(3 * i));
    const small = new Mesh(new CylinderGeometry(0.12, 0.24, 0.3, 5), rock);
    small
      .rotateY((2 * Math.PI * i) / STONES)
      .translateZ(0.85)
      .translateY(0.1);
    scenery.add(stone, small);
  }
  return scenery;
}
