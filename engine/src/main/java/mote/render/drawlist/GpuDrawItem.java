package mote.render.drawlist;

import java.nio.FloatBuffer;
import mote.kernel.glsl.ShaderSource;
import mote.model.project.Shading;
import mote.simulation.gpu.GpuSpawnLog;

/**
 * Elements that shaders work out. The swarm is the simulation's own, so draw it before the next step.
 *
 * @param shaderSource the swarm's, and the function {@code dressUp}
 * @param stances by row, each running emitter's place, size and rotation; the rotation is all zeros if it is hidden
 * @param lag seconds before the simulation's {@code time} that are to be shown
 * @param gray if above 0, every particle is opaque and of this shade instead of its own colour
 */
public record GpuDrawItem(
        GpuSpawnLog spawnLog,
        ShaderSource shaderSource,
        FloatBuffer stances,
        Shading.Sort sort,
        float time,
        float lag,
        int pixelsHigh,
        float gray) {
    public GpuDrawItem inGray(float shade) {
        return new GpuDrawItem(spawnLog, shaderSource, stances, sort, time, lag, pixelsHigh, shade);
    }
}
