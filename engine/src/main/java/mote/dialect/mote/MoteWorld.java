package mote.dialect.mote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mote.compile.CompiledLaunch;
import mote.compile.Program;
import mote.math.Hashes;
import mote.particle.Body;
import mote.particle.Crew;
import mote.particle.Launcher;
import mote.particle.Rows;
import mote.particle.Surroundings;
import mote.path.RibbonSource;
import mote.project.Dialect;
import org.jspecify.annotations.Nullable;

/** Every {@code mote} emitter of one simulation, and their particles. */
public final class MoteWorld implements Launcher {
    /** Seconds. Prewarming is paid for all at once, in the step that starts the effect. */
    public static final float LONGEST_PREWARM = 60;

    private final Surroundings surroundings;
    private final Crew crew;
    private final Launcher confetti;
    private final Rows<Spout> spouts = new Rows<>(Spout::new);
    private final List<Spout> running = new ArrayList<>();
    private final List<Playback> starting = new ArrayList<>();
    private final Map<Integer, Integer> playsOfEffect = new HashMap<>();
    private final @Nullable Store[] storeOfEmitter;
    private final List<Store> stores;
    private final Flight[] flights;
    private final Agenda agenda;
    private final Events events;
    private final Cradle cradle;
    private final Crew.Job advanceBlock = this::advanceBlock;

    private Program program;
    private @Nullable Store advancing;
    private boolean warmingOnly;

    public MoteWorld(Program program, Surroundings surroundings, Crew crew, Launcher confetti) {
        this.program = program;
        this.surroundings = surroundings;
        this.crew = crew;
        this.confetti = confetti;
        stores = program.emitters().stream()
                .filter(emitter -> emitter.source().dialect() == Dialect.MOTE)
                .map(emitter -> new Store(emitter, surroundings, spouts))
                .toList();
        storeOfEmitter = new Store[program.emitters().size()];
        stores.forEach(store -> storeOfEmitter[store.emitter.index()] = store);
        flights = Stream.generate(() -> new Flight(surroundings, spouts))
                .limit(crew.size())
                .toArray(Flight[]::new);
        agenda = new Agenda(surroundings);
        events = new Events(surroundings, spouts, this::startChild);
        cradle = new Cradle(surroundings, flights[0], events);
    }

    /** Each playing of an effect is seeded by how often that effect has been played, whatever else has. */
    public Playback play(int effectId, List<CompiledLaunch> launches, float delay) {
        int seed = Hashes.fold(
                Hashes.fold(Hashes.narrow(program.project().seed()), effectId),
                playsOfEffect.merge(effectId, 1, Integer::sum) - 1);
        Playback playback = new Playback(launches, seed, delay, starting::add);
        starting.add(playback);
        return playback;
    }

    /** Takes up a program in which only numbers have changed. */
    public void retune(Program changed) {
        program = changed;
        for (Store store : stores) {
            store.emitter = changed.emitters().get(store.emitter.index());
            store.headroom = 0;
            if (store.trails != null) {
                store.trails.retune(
                        store.emitter.index(),
                        Objects.requireNonNull(store.emitter.source().trailConfiguration()));
            }
        }
        for (Spout spout : running) {
            spout.retune(changed.launches().get(spout.launch.index()));
            spout.store.headroom += spout.headroom;
        }
    }

    /**
     * Takes a step. The clock must have ticked.
     *
     * @param stepsLeft in this frame, this one included, over which a move of an effect is spread
     */
    public void step(int stepsLeft) {
        for (int i = 0; i < starting.size(); i++) {
            start(starting.get(i));
        }
        starting.clear();
        for (int i = 0; i < running.size(); i++) {
            Playback playback = running.get(i).playback;
            if (playback != null) {
                playback.glide(stepsLeft, surroundings.steps());
            }
        }
        advance();
        for (int i = 0; i < stores.size(); i++) {
            stores.get(i).updatePaths();
        }
    }

    @Override
    public void launch(CompiledLaunch launch, Body parent, long seed, int depth) {
        int own = Hashes.fold(Hashes.narrow(seed), launch.identity());
        if (Hashes.fraction(Hashes.mix32(own)) < launch.source().handover().probability()) {
            begin(launch, parent, own, depth, null);
        }
    }

    /** Whether an emitter is running or has yet to start. */
    public boolean isEmitting() {
        return !starting.isEmpty() || running.stream().anyMatch(spout -> !spout.ended);
    }

    /** In the order of the file. */
    public List<Store> stores() {
        return stores;
    }

    private void start(Playback playback) {
        if (!playback.takeStart()) {
            return;
        }
        for (CompiledLaunch launch : playback.launches) {
            Spout spout = begin(
                    launch,
                    null,
                    Hashes.fold(Hashes.fold(playback.seed, playback.run), launch.identity()),
                    0,
                    playback);
            if (spout != null) {
                spout.age -= playback.delay;
                prewarm(spout, Math.min(spout.launch.source().timeRange().prewarm(), LONGEST_PREWARM));
            }
        }
    }

    /** Runs one emitter and its descendants alone, as if it had been started earlier. Paths do not grow meanwhile. */
    private void prewarm(Spout spout, float seconds) {
        spout.warming = true;
        warmingOnly = true;
        for (long left = Math.round(seconds / surroundings.exactStep()); left > 0; left--) {
            lagBehind((float) left * surroundings.step());
            advance();
        }
        lagBehind(0);
        warmingOnly = false;
        running.forEach(each -> each.warming = false);
    }

    private void lagBehind(float seconds) {
        for (Flight flight : flights) {
            flight.lagBehind(seconds);
        }
    }

    /** Emitters that triggers start meanwhile wait for the next step. */
    private void advance() {
        for (int i = 0, count = running.size(); i < count; i++) {
            if (!warmingOnly || running.get(i).warming) {
                run(running.get(i));
            }
        }
        for (int i = 0; i < stores.size(); i++) {
            Store store = stores.get(i);
            if (!warmingOnly || store.warming) {

                advancing = store;
                store.takeRoll();
                store.pool.forEachBlock(crew, advanceBlock);
                events.settle(store);
            }
            store.warming = false;
        }
        releaseSpent();
    }

    private void advanceBlock(int number, int hand) {
        Store store = Objects.requireNonNull(advancing);
        flights[hand].advance(store, store.pool.blocks().get(number), warmingOnly);
    }

    private void run(Spout spout) {
        spout.store.warming = true;
        spout.ended |= spout.isStopped();
        double before = spout.age;
        if (!spout.begun) {
            if (spout.ended || before + surroundings.exactStep() <= Agenda.INSTANT) {
                spout.age += surroundings.exactStep();
                spout.locate();
                return;
            }
            // Without a first pose, the first step's births would be strung out from wherever the offsets had put it.
            spout.age = 0;
            flights[0].move(spout, 0);
            spout.begun = true;
            spout.relocate();
        }
        spout.age = before + surroundings.exactStep();
        if (!spout.ended || spout.store.isLocal()) {
            spout.rememberPose();
            flights[0].move(spout, (float) (spout.age - Math.max(before, 0)));
            spout.locate();
        }
        if (!spout.ended) {
            agenda.draw(spout);
            cradle.deliver(spout, agenda);
        }
    }

    private void startChild(CompiledLaunch launch, Spout parent, Body particle, int seed) {
        if (launch.dialect() == Dialect.CONFETTI) {
            System.arraycopy(particle.shown, 0, particle.position, 0, 3);
            confetti.launch(launch, particle, seed, parent.depth + 1);
            return;
        }
        Spout child = begin(launch, particle, seed, parent.depth + 1, parent.playback);
        if (child != null) {
            child.run = parent.run;
            child.warming = parent.warming;
        }
    }

    /** Null if there are too many emitters already. */
    private @Nullable Spout begin(
            CompiledLaunch launch, @Nullable Body parent, int seed, int depth, @Nullable Playback playback) {
        if (!surroundings.emitters.takeAll(1)) {
            return null;
        }
        Store store = Objects.requireNonNull(storeOfEmitter[launch.emitter()]);
        Spout spout = spouts.claim();
        spout.begin(program.launches().get(launch.index()), store, parent, seed, depth, playback);
        store.headroom += spout.headroom;
        if (store.ribbons != null && store.emitter.linking() != null) {
            spout.ribbonSource = new RibbonSource(store.ribbons, store.emitter.index(), store.emitter.linking(), seed);
            store.ribbonSources.add(spout.ribbonSource);
        }
        running.add(spout);
        return spout;
    }

    /** Keeps the order of the rest, which is the order in which they bear. */
    private void releaseSpent() {
        int kept = 0;
        for (int i = 0; i < running.size(); i++) {
            Spout spout = running.get(i);
            if (spout.ended && spout.particles == 0) {
                spout.store.headroom -= spout.headroom;
                if (spout.ribbonSource != null) {
                    spout.ribbonSource.endEmitter();
                }
                spouts.release(spout);
                surroundings.emitters.giveBack(1);
            } else {
                running.set(kept++, spout);
            }
        }
        while (running.size() > kept) {
            running.removeLast();
        }
    }
}
