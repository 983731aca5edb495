package mote.editor.playback;

import java.util.function.BooleanSupplier;
import mote.swarm.Hardware;
import mote.swarm.Swarm;

/** What runs GPU and stateless emitters for a playhead. */
interface Device {
    /** Leaves them all to the CPU. */
    Device NONE = new Device() {
        @Override
        public Hardware hardware() {
            return Hardware.NONE;
        }

        @Override
        public boolean catchUp(Swarm swarm, BooleanSupplier allowed) {
            return true;
        }
    };

    Hardware hardware();

    /** Takes the steps that an emitter's buffers lack, for as long as it is allowed to. True if it has taken all. */
    boolean catchUp(Swarm swarm, BooleanSupplier allowed);
}
