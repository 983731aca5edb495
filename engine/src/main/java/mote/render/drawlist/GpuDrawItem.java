package mote.render.drawlist;

import java.nio.FloatBuffer;
import mote.kernel.glsl.EmitterShader;
import mote.model.project.DrawSettings;
import mote.simulation.gpu.GpuSpawnLog;

/**
 * Elements that shaders compute. The spawn log belongs to the simulation, so draw it before the next step.
 *
 * @param emitterShader the spawn log's source, plus the function that sets material attributes
 * @param spaces the table from which shaders work out their modules' spaces
 * @param emitterTransforms three vectors for each emitter instance, by row
 * @param lag how many seconds before the simulation's {@code time} the particles are shown
 * @param gray if above 0, every particle is opaque and of this shade instead of its own colour
 */
public record GpuDrawItem(
        GpuSpawnLog spawnLog,
        EmitterShader emitterShader,
        @SuppressWarnings("ArrayRecordComponent") float[] spaces,
        FloatBuffer emitterTransforms,
        DrawSettings.Sort sort,
        float time,
        float lag,
        int viewportHeight,
        float gray) {
    public GpuDrawItem inGray(float shade) {
        return new GpuDrawItem(
                spawnLog, emitterShader, spaces, emitterTransforms, sort, time, lag, viewportHeight, shade);
    }
}
