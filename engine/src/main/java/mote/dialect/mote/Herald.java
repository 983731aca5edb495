package mote.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import mote.compile.CompiledEffect;
import mote.math.Attributes;
import mote.particle.Playback;
import mote.particle.Surroundings;
import mote.spi.Vec3;
import mote.state.SimulationState;

/** Tells a listener of each marker as its effect reaches it. */
public final class Herald implements SimulationState {
    private static final float[] UNTURNED = {0, 0, 0, 1};

    /** Who is told. */
    public interface Listener {
        void reached(Playback playback, String name, Vec3 position);
    }

    private static final class Round implements SimulationState {
        final Playback playback;
        final int run;
        double seconds;
        int next;

        Round(Playback playback) {
            this.playback = playback;
            run = playback.run();
            seconds = -playback.delay();
        }

        boolean isOver() {
            return run != playback.run() || next == playback.effect.markers().size();
        }
    }

    private final List<Round> rounds = new ArrayList<>();
    private final Stance stance = new Stance();
    private Listener listener = (_, _, _) -> {};

    public void tell(Listener newListener) {
        listener = newListener;
    }

    void begin(Playback playback) {
        if (!playback.effect.markers().isEmpty()) {
            rounds.add(new Round(playback));
            playback.hold();
        }
    }

    void step(Surroundings surroundings) {
        for (int i = 0; i < rounds.size(); i++) {
            Round round = rounds.get(i);

            round.seconds += surroundings.exactStep();
            while (!round.isOver()
                    && round.playback.effect.markers().get(round.next).time() <= round.seconds + Agenda.INSTANT) {
                announce(round.playback.effect.markers().get(round.next++), round.playback);
            }
            if (round.isOver()) {
                round.playback.release();
            }
        }
        rounds.removeIf(Round::isOver);
    }

    private void announce(CompiledEffect.Mark mark, Playback playback) {
        stance.set(Attributes.VECTOR.pack(mark.marker().position()), UNTURNED);
        stance.ride(mark.placing(), mark.time());
        playback.transform.carry(stance);
        listener.reached(playback, mark.marker().name(), new Vec3(stance.place[0], stance.place[1], stance.place[2]));
    }
}
