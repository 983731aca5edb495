import { Mesh, Vector3, type Object3D } from 'three';
import { SurfaceMesh } from '../api/surface-mesh.js';

const surfaces = new WeakMap<Object3D, SurfaceMesh | null>();
const point = new Vector3();

/** Finds a bone by the name in its model's file, which three.js's loaders strip of spaces, dots and colons. */
export function findBone(character: Object3D, name: string): Object3D | undefined {
  return (
    character.getObjectByName(name) ?? character.getObjectByName(name.replace(/\s/g, '_').replace(/[[\].:/]/g, ''))
  );
}

/** Returns all the meshes that a character had when it was first asked for, as they are skinned and morphed. */
export function surfaceOf(character: Object3D): SurfaceMesh | null {
  let surface = surfaces.get(character);
  if (surface === undefined) {
    surfaces.set(character, (surface = newSurface(character)));
  }
  return surface;
}

function isMesh(object: Object3D): object is Mesh {
  return object instanceof Mesh;
}

function newSurface(character: Object3D): SurfaceMesh | null {
  const parts: { mesh: Mesh; firstVertex: number }[] = [];
  const triangles: number[] = [];
  let vertices = 0;
  character.traverse((object) => {
    if (isMesh(object) && object.geometry.hasAttribute('position')) {
      const { index, attributes } = object.geometry;
      const corners = (index ?? attributes.position).count;
      for (let corner = 0; corner < corners - (corners % 3); corner++) {
        triangles.push(vertices + (index?.getX(corner) ?? corner));
      }
      parts.push({ mesh: object, firstVertex: vertices });
      vertices += attributes.position.count;
    }
  });
  return triangles.length === 0
    ? null
    : new SurfaceMesh(triangles, (vertex, out) => {
        let part = parts.length - 1;
        while (parts[part].firstVertex > vertex) {
          part--;
        }
        const { mesh, firstVertex } = parts[part];
        mesh.getVertexPosition(vertex - firstVertex, point).applyMatrix4(mesh.matrixWorld);
        out.x = point.x;
        out.y = point.y;
        out.z = point.z;
      });
}
