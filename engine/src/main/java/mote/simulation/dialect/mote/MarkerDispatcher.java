package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEffect;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.SimulationContext;
import mote.spi.Vec3;

/** Notifies a listener of each marker as its effect reaches it. */
public final class MarkerDispatcher implements SimulationState {
    private static final float[] NO_ROTATION = {0, 0, 0, 1};

    /** Receives markers. */
    public interface Listener {
        void onMarker(EffectInstance effectInstance, String name, Vec3 position);
    }

    private static final class Cursor implements SimulationState {
        final EffectInstance effectInstance;
        final int generation;
        double seconds;
        int next;

        Cursor(EffectInstance effectInstance) {
            this.effectInstance = effectInstance;
            generation = effectInstance.generation();
            seconds = -effectInstance.delay();
        }

        boolean isOver() {
            return generation != effectInstance.generation()
                    || next == effectInstance.effect.markers().size();
        }
    }

    private final List<Cursor> cursors = new ArrayList<>();
    private final AnimatedTransform animatedTransform = new AnimatedTransform();
    private Listener listener = (_, _, _) -> {};

    public void setListener(Listener newListener) {
        listener = newListener;
    }

    void begin(EffectInstance effectInstance) {
        if (!effectInstance.effect.markers().isEmpty()) {
            cursors.add(new Cursor(effectInstance));
            effectInstance.retain();
        }
    }

    void step(SimulationContext context) {
        for (int i = 0; i < cursors.size(); i++) {
            Cursor cursor = cursors.get(i);

            cursor.seconds += context.exactStep();
            while (!cursor.isOver()
                    && cursor.effectInstance.effect.markers().get(cursor.next).time()
                            <= cursor.seconds + SpawnSchedule.TIME_EPSILON) {
                dispatch(cursor.effectInstance.effect.markers().get(cursor.next++), cursor.effectInstance);
            }
            if (cursor.isOver()) {
                cursor.effectInstance.release();
            }
        }
        cursors.removeIf(Cursor::isOver);
    }

    private void dispatch(CompiledEffect.PlacedMarker marker, EffectInstance effectInstance) {
        animatedTransform.set(AttributeTypes.VECTOR.pack(marker.marker().position()), NO_ROTATION);
        animatedTransform.applyParents(marker.parents(), marker.time());
        effectInstance.transform.applyToChild(animatedTransform);
        listener.onMarker(
                effectInstance,
                marker.marker().name(),
                new Vec3(animatedTransform.position[0], animatedTransform.position[1], animatedTransform.position[2]));
    }
}
