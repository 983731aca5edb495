package mote.editor.playback;

import java.util.function.BooleanSupplier;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.gpu.GpuSpawnLog;

/** What runs GPU and stateless emitters for a playhead. */
interface GpuSimulationHost {
    /** Leaves them all to the CPU. */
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

    /** Takes the steps that an emitter's buffers lack, for as long as it is allowed to. True if it has taken all. */
    boolean catchUp(GpuSpawnLog spawnLog, BooleanSupplier allowed);
}
