package mote.render.element;

import java.nio.FloatBuffer;
import java.util.List;
import mote.kernel.glsl.EmitterShader;
import mote.model.project.DrawSettings;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.gpu.StatelessSpawnLog;

/**
 * Elements that shaders compute. The spawn log belongs to the simulation, so draw it before the next step.
 *
 * @param emitterShader the spawn log's source, plus the function that sets material attributes
 * @param spaces the table from which shaders work out their modules' spaces
 * @param emitterTransforms three vectors for each emitter instance, by row
 * @param lag how many seconds before the simulation's {@code time} the particles are shown
 */
public record GpuDrawItem(
        GpuSpawnLog spawnLog,
        EmitterShader emitterShader,
        @SuppressWarnings("ArrayRecordComponent") float[] spaces,
        FloatBuffer emitterTransforms,
        DrawSettings.Sort sort,
        float time,
        float lag) {
    /** Returns the defines that make a vertex shader compute its own particle. */
    public List<String> defines() {
        return spawnLog instanceof StatelessSpawnLog ? List.of("GPU_PARTICLES", "STATELESS") : List.of("GPU_PARTICLES");
    }
}
