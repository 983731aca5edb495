package mote.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import mote.compile.CompiledEffect;
import mote.math.Attributes;
import mote.particle.Surroundings;
import mote.spi.Vec3;

/** Tells a listener of each marker as its effect reaches it. */
public final class Herald {
    private static final float[] UNTURNED = {0, 0, 0, 1};

    /** Who is told. */
    public interface Listener {
        void reached(String name, Vec3 position);
    }

    private static final class Round {
        final Playback playback;
        final int run;
        double seconds;
        int next;

        Round(Playback playback) {
            this.playback = playback;
            run = playback.run;
            seconds = -playback.delay;
        }

        boolean isOver() {
            return run != playback.run || next == playback.effect.markers().size();
        }
    }

    private final List<Round> rounds = new ArrayList<>();
    private final Stance stance = new Stance();
    private Listener listener = (_, _) -> {};

    public void tell(Listener newListener) {
        listener = newListener;
    }

    void begin(Playback playback) {
        if (!playback.effect.markers().isEmpty()) {
            rounds.add(new Round(playback));
        }
    }

    boolean isWaiting() {
        return !rounds.isEmpty();
    }

    void step(Surroundings surroundings, int stepsLeft) {
        for (int i = 0; i < rounds.size(); i++) {
            Round round = rounds.get(i);
            round.playback.glide(stepsLeft, surroundings.steps());
            round.seconds += surroundings.exactStep();
            while (!round.isOver()
                    && round.playback.effect.markers().get(round.next).time() <= round.seconds + Agenda.INSTANT) {
                announce(round.playback.effect.markers().get(round.next++), round.playback.position);
            }
        }
        rounds.removeIf(Round::isOver);
    }

    private void announce(CompiledEffect.Mark mark, float[] origin) {
        stance.set(Attributes.VECTOR.pack(mark.marker().position()), UNTURNED);
        stance.ride(mark.placing(), mark.time());
        listener.reached(
                mark.marker().name(),
                new Vec3(origin[0] + stance.place[0], origin[1] + stance.place[1], origin[2] + stance.place[2]));
    }
}
