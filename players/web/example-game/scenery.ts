import { CircleGeometry, CylinderGeometry, Group, HemisphereLight, Mesh, MeshLambertMaterial, PointLight } from 'three';

const STONES = 11;

/** Returns a clearing with a ring of standing stones, lit by the sky and by a fire at its centre. */
export function newScenery(): Group {
  const ground = new Mesh(new CircleGeometry(60).rotateX(-Math.PI / 2), new MeshLambertMaterial({ color: 0x4d5548 }));
  const scenery = new Group().add(
    ground,
    new HemisphereLight(0x7f9bdc, 0x1a1410, 0.9),
    new PointLight(0xff8a3d, 22, 0, 1.7).translateY(1),
  );
  const rock = new MeshLambertMaterial({ color: 0x8a8c94, flatShading: true });
  for (let i = 0; i < STONES; i++) {
    const angle = Math.PI * (0.42 + (1.16 * i) / (STONES - 1));
    const height = 2 + 0.7 * Math.sin(2.4 * i);
    const stone = new Mesh(new CylinderGeometry(0.32, 0.55, height, 5), rock);
    stone.position.set(6.5 * Math.sin(angle), height / 2 - 0.1, 6.5 * Math.cos(angle));
    stone.rotation.set(0.08 * Math.sin(5 * i), i, 0.08 * Math.cos(3 * i));
    scenery.add(stone);
  }
  return scenery;
}
