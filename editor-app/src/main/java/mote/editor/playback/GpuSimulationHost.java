package mote.editor.playback;

import java.util.function.BooleanSupplier;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.gpu.GpuSpawnLog;

/** Runs the GPU and stateless emitters of a preview simulation. */
interface GpuSimulationHost {
    /** Has no GPU, so every emitter runs on the CPU. */
    GpuSimulationHost NONE = new GpuSimulationHost() {
        @Override
        public GpuCapabilities capabilities() {
            return GpuCapabilities.NONE;
        }

        @Override
        public boolean catchUp(GpuSpawnLog spawnLog, BooleanSupplier allowed) {
            return true;
        }
    };

    GpuCapabilities capabilities();

    /** Runs an emitter's pending steps for as long as it is allowed to. Returns whether none is left. */
    boolean catchUp(GpuSpawnLog spawnLog, BooleanSupplier allowed);
}
