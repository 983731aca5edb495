package mote.api;

import mote.api.internal.SurfaceMeshImpl;

/**
 * A mesh of the game's for {@code CharacterSurface} shapes to spawn on. Make one for each character, and give it to any
 * number of effects. Its triangles are measured once, when the first particle spawns; after that only the three
 * vertices under each new particle are asked for, so a game need not skin the whole mesh on the CPU.
 */
public interface SurfaceMesh {
    /** Where a mesh's vertices are. A system with several threads calls this from all of them at once. */
    @FunctionalInterface
    interface Vertices {
        /** Writes a vertex's x, y and z in the world, in metres, as it is to be drawn after this update. */
        void position(int vertex, float[] out);
    }

    /**
     * Creates one from three vertex indices for each triangle, counter-clockwise from outside.
     *
     * @throws IllegalArgumentException unless there are one or more whole triangles
     */
    static SurfaceMesh of(int[] triangles, Vertices vertices) {
        return SurfaceMeshImpl.of(triangles, vertices);
    }
}
