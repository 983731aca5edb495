package mote.api.internal;

import mote.api.SurfaceMesh;
import mote.simulation.particle.MeshSampler;

/** A game's mesh, as the engine samples it. */
public record SurfaceMeshImpl(MeshSampler sampler) implements SurfaceMesh {
    public static SurfaceMesh of(int[] triangles, Vertices vertices) {
        if (triangles.length == 0 || triangles.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "a mesh needs three indices for each of one or more triangles (found " + triangles.length + ")");
        }
        return new SurfaceMeshImpl(new MeshSampler(triangles.clone(), vertices::position));
    }
}
