package mote.dialect.mote;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mote.compile.CompiledLaunch;
import mote.compile.Program;
import mote.compile.Translation;
import mote.math.Hashes;
import mote.particle.Body;
import mote.particle.Crew;
import mote.particle.Drift;
import mote.particle.Launcher;
import mote.particle.Playback;
import mote.particle.Rows;
import mote.particle.Source;
import mote.particle.Surroundings;
import mote.project.Dialect;
import mote.state.SimulationState;
import org.jspecify.annotations.Nullable;

/** Every {@code mote} emitter of one simulation, and their particles. */
public final class MoteWorld implements Launcher, SimulationState {
    /** Seconds. Prewarming is paid for all at once, in the step that starts the effect. */
    public static final float LONGEST_PREWARM = 60;

    private final Surroundings surroundings;
    private final Crew crew;
    private final Launcher confetti;
    private final Rows<Spout> spouts = new Rows<>(Spout::new);
    private final List<Spout> running = new ArrayList<>();
    private final List<Playback> starting = new ArrayList<>();

    /** Those that are to be prewarmed once their playback's delay is over. */
    private final List<Cold> cold = new ArrayList<>();

    private final @Nullable Store[] storeOfEmitter;
    private final List<Store> stores;
    private final Flight[] flights;
    private final List<Store> parentsFirst;
    private final Herald herald = new Herald();
    private final Agenda agenda;
    private final Events events;
    private final Cradle cradle;
    private final Registrar registrar;
    private final Crew.Job advanceBlock = this::advanceBlock;
    private final Consumer<Spout> release = this::release;

    private Program program;
    private @Nullable Store advancing;
    private boolean warmingOnly;
    private boolean seen;
    private long advances;

    /** While prewarming, how many steps before the present the one being taken lies. */
    private long lag;

    private record Cold(Spout spout, long dueStep) implements SimulationState {}

    public MoteWorld(Program program, Surroundings surroundings, Crew crew, Launcher confetti) {
        this.program = program;
        this.surroundings = surroundings;
        this.crew = crew;
        this.confetti = confetti;
        flights = Stream.generate(() -> new Flight(surroundings, spouts))
                .limit(crew.size())
                .toArray(Flight[]::new);
        Flight painter = new Flight(surroundings, spouts);
        Seeded memory = new Seeded(surroundings);
        stores = program.emitters().stream()
                .filter(emitter -> emitter.source().dialect() == Dialect.MOTE)
                .map(emitter -> new Store(
                        emitter, surroundings, spouts, List.of(program.bakery(), emitter.id()), painter, memory, crew))
                .toList();
        storeOfEmitter = new Store[program.emitters().size()];
        stores.forEach(store -> storeOfEmitter[store.emitter.index()] = store);
        parentsFirst = parentsFirst();
        agenda = new Agenda(surroundings);
        events = new Events(surroundings, spouts, this::startChild);
        cradle = new Cradle(surroundings, flights[0], events);
        registrar = new Registrar(surroundings);
    }

    /** Starts an effect's emitters and markers in the next step. */
    public void play(Playback playback) {
        starting.add(playback);
        playback.hold();
    }

    /** Takes up a program in which only numbers have changed. */
    public void retune(Program changed) {
        program = changed;
        for (Store store : stores) {
            store.emitter = changed.emitters().get(store.emitter.index());
            store.headroom = 0;
            if (store.emitter.guiseIsRead() && !store.pool.storesGuise()) {
                store.storeGuise();
                store.repaint();
            }
            Translation translation = store.emitter.translation();
            if (store.swarm != null && translation.recipe() != null) {
                store.swarm.retune(translation.recipe(), translation.lifetimes());
            }
            store.wakes.retune(store.emitter);
        }
        for (Spout spout : running) {
            spout.retune(changed.launches().get(spout.launch.index()));
            spout.store.headroom += spout.headroom;
        }
    }

    /** Brings colours and sizes up to date after a change of behaviours, without a step. */
    public void repaint() {
        stores.forEach(Store::repaint);
    }

    /**
     * The clock must have ticked. Unless this step or the next will be seen, what only drawing needs is left undone.
     */
    public void step(boolean willBeSeen) {
        seen = willBeSeen;
        for (int i = 0; i < starting.size(); i++) {
            start(starting.get(i));
        }
        starting.clear();
        prewarmTheDue();
        surroundings.prewarming.giveBack(surroundings.prewarming.used());

        advance();
        for (int i = 0; i < stores.size(); i++) {
            stores.get(i).wakes.update(stores.get(i).emitter);
        }
        herald.step(surroundings);
    }

    public Herald herald() {
        return herald;
    }

    @Override
    public void launch(CompiledLaunch launch, Source parent, Body particle, long seed) {
        int own = Hashes.fold(Hashes.narrow(seed), launch.identity());
        if (Hashes.fraction(Hashes.mix32(own)) < launch.source().handover().probability()) {
            begin(launch, parent.playback, parent, particle, own);
        }
    }

    /** Adds the oldest copy of each launch that is running, by the launch's index. */
    public void findDrifts(Map<Integer, Drift> drifts) {
        running.forEach(spout -> drifts.computeIfAbsent(spout.launch.index(), _ -> spout.drift()));
    }

    /** In the order of the file. */
    public List<Store> stores() {
        return stores;
    }

    private void start(Playback playback) {

        herald.begin(playback);
        for (CompiledLaunch launch : playback.effect.launches()) {
            Spout spout = launch.dialect() == Dialect.CONFETTI
                    ? null
                    : begin(launch, playback, null, null, Hashes.fold(playback.seed(), launch.identity()));
            if (spout != null) {
                spout.age -= playback.delay();
                long wait = (long) ((playback.delay() + Agenda.INSTANT) / surroundings.exactStep());
                if (wait <= 0) {
                    prewarm(spout);
                } else if (spout.launch.source().timeRange().prewarm() > 0) {
                    cold.add(new Cold(spout, surroundings.steps() + Math.min(wait, Integer.MAX_VALUE)));
                }
            }
        }
        playback.release();
    }

    /** One that has been stopped is dropped here, before the advance that frees its row. */
    private void prewarmTheDue() {
        for (int i = 0; i < cold.size(); i++) {
            Spout spout = cold.get(i).spout();
            if (spout.isOutrun()) {
                cold.remove(i--);
            } else if (cold.get(i).dueStep() <= surroundings.steps()) {
                cold.remove(i--);
                prewarm(spout);
            }
        }
    }

    /** Runs one emitter and its descendants alone, as if it had been started earlier. Paths do not grow meanwhile. */
    private void prewarm(Spout spout) {
        float seconds = Math.min(spout.launch.source().timeRange().prewarm(), LONGEST_PREWARM);
        if (!(seconds > 0)) {
            return;
        }
        spout.warming = true;
        warmingOnly = true;
        int moved = 0;
        for (long left = Math.round(seconds / surroundings.exactStep());
                left > 0 && surroundings.prewarming.takeAll(moved);
                left--) {
            lagBehind(left);
            moved = advance();
        }
        lagBehind(0);
        warmingOnly = false;
        running.forEach(each -> each.warming = false);
    }

    private void lagBehind(long steps) {
        lag = steps;
        for (Flight flight : flights) {
            flight.lagBehind((float) steps * surroundings.step());
        }
    }

    /** Returns how many particles it moved. Emitters that triggers start meanwhile wait for the next step. */
    private int advance() {
        int moved = 0;
        advances++;
        for (int i = 0; i < parentsFirst.size(); i++) {
            Store store = parentsFirst.get(i);
            boolean isDue = false;
            for (int s = 0; s < store.running.size(); s++) {
                Spout spout = store.running.get(s);
                if (spout.firstAdvance <= advances && (!warmingOnly || spout.warming)) {
                    run(spout);
                    isDue = true;
                }
            }
            if (isDue && store.swarm != null) {
                store.swarm.endStep(
                        surroundings.steps() - lag, flights[0].time(), warmingOnly, store.capacity(), surroundings);
            } else if (isDue) {

                advancing = store;
                moved += store.pool.size();
                store.takeRoll(crew);
                store.pool.forEachBlock(crew, advanceBlock);
                events.settle(store, crew);
            }
        }
        releaseSpent();
        return moved;
    }

    private void advanceBlock(int number, int hand) {
        Store store = Objects.requireNonNull(advancing);
        flights[hand].advance(store, number, warmingOnly, seen && lag <= 1);
    }

    private void run(Spout spout) {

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
            if (spout.jumpedSince(before)) {
                spout.rememberPose();
            }
        }
        if (!spout.ended) {
            agenda.draw(spout);
            if (spout.store.swarm == null) {
                cradle.deliver(spout, agenda);
            } else {
                registrar.enter(spout, agenda, spout.store.swarm, surroundings.steps() - lag);
            }
        }
    }

    private void startChild(CompiledLaunch launch, Spout parent, Body particle, int particleId, int seed) {
        if (launch.dialect() == Dialect.CONFETTI) {
            System.arraycopy(particle.shown, 0, particle.position, 0, 3);
            confetti.launch(launch, parent, particle, seed);
            return;
        }
        Spout child = begin(launch, parent.playback, parent, particle, seed);
        if (child != null) {
            child.warming = parent.warming;
            child.followIfAsked(parent.store, particleId);
        }
    }

    /** Null if there are too many emitters already. */
    private @Nullable Spout begin(
            CompiledLaunch launch, Playback playback, @Nullable Source parent, @Nullable Body particle, int seed) {
        if (!surroundings.emitters.takeAll(1)) {
            return null;
        }
        Store store = Objects.requireNonNull(storeOfEmitter[launch.emitter()]);
        surroundings.starts[launch.index()]++;
        Spout spout = spouts.claim();
        spout.join(playback, parent);
        spout.begin(program.launches().get(launch.index()), store, particle, seed);
        store.headroom += spout.headroom;
        spout.ribbonSource = store.wakes.addRibbonSource(store.emitter, seed);
        spout.firstAdvance = advances + 1;
        running.add(spout);
        store.running.add(spout);
        return spout;
    }

    /** Keeps the order of the rest, which is the order in which they bear. */
    private void releaseSpent() {
        for (int i = 0; i < stores.size(); i++) {
            Spout.removeSpent(stores.get(i).running, release);
        }
        Spout.removeSpent(running, _ -> {});
    }

    private void release(Spout spout) {
        spout.store.headroom -= spout.headroom;
        if (spout.ribbonSource != null) {
            spout.ribbonSource.endEmitter();
        }
        spout.playback.release();
        spouts.release(spout);
        surroundings.emitters.giveBack(1);
    }

    /**
     * So that an emitter which follows a particle finds it already moved. In a cycle one has to come first, and lags a
     * step.
     */
    private List<Store> parentsFirst() {
        Set<Store> seen = new HashSet<>();
        Deque<Store> order = new ArrayDeque<>();
        stores.reversed().forEach(store -> putBeforeChildren(store, seen, order));
        return List.copyOf(order);
    }

    private void putBeforeChildren(Store store, Set<Store> seen, Deque<Store> order) {
        if (seen.add(store)) {
            store.emitter
                    .children()
                    .all()
                    .flatMap(launch -> Stream.ofNullable(storeOfEmitter[launch.emitter()]))
                    .forEach(child -> putBeforeChildren(child, seen, order));
            order.addFirst(store);
        }
    }
}
