package mote.simulation.dialect.mote;

import java.util.List;
import mote.base.math.AttributeTypes;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledEffect;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.MarkerListener;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Reports each of a playback's markers as it is reached. */
final class MarkerDispatcher implements SimulationState {
    private final EffectPlayback playback;
    private final AnimatedTransform place = new AnimatedTransform();
    private int next;
    private boolean isOver = true;

    MarkerDispatcher(EffectPlayback playback) {
        this.playback = playback;
    }

    /** It keeps its playback from finishing until the last marker. */
    void begin() {
        next = 0;
        isOver = playback.effect.markers().isEmpty();
        if (!isOver) {
            playback.retain();
        }
    }

    boolean isOver() {
        return isOver;
    }

    void step(@Nullable MarkerListener listener) {
        if (isOver) {
            return;
        }
        List<CompiledEffect.PlacedMarker> markers = playback.effect.markers();
        for (;
                !playback.isStopped()
                        && next < markers.size()
                        && markers.get(next).time() <= playback.time() + SpawnSchedule.TIME_EPSILON;
                next++) {
            if (listener != null && !playback.isSilent) {
                dispatch(markers.get(next), listener);
            }
        }
        isOver = playback.isStopped() || next == markers.size();
        if (isOver) {
            playback.release();
        }
    }

    private void dispatch(CompiledEffect.PlacedMarker marker, MarkerListener listener) {
        place.reset();
        AttributeTypes.unpack(marker.marker().position(), place.position);
        place.applyParents(marker.parents(), marker.time());
        playback.motion.transform.applyToChild(place);
        playback.motion.deformation().apply(place.position);
        listener.onMarker(playback, marker, new Vec3(place.position[0], place.position[1], place.position[2]));
    }
}
