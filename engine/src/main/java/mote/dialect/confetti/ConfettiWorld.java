package mote.dialect.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import mote.compile.CompiledEmitter;
import mote.compile.CompiledLaunch;
import mote.compile.Program;
import mote.math.Hashes;
import mote.particle.Block;
import mote.particle.Body;
import mote.particle.Crew;
import mote.particle.Drift;
import mote.particle.Launcher;
import mote.particle.Pass;
import mote.particle.Playback;
import mote.particle.Pool;
import mote.particle.Rows;
import mote.particle.Source;
import mote.particle.Surroundings;
import mote.path.Ribbons;
import mote.path.Trails;
import mote.project.Dialect;
import mote.state.SimulationState;
import org.jspecify.annotations.Nullable;

/** Every {@code confetti} emitter of one simulation, and their particles. */
public final class ConfettiWorld implements Launcher, SimulationState {
    /** The parent of an effect's own emitters. Even its quaternion is all zeros. */
    private static final Body NOBODY = new Body();

    private final Program program;
    private final Surroundings surroundings;
    private final Crew crew;
    private final Launcher mote;
    private final Pass[] passes;
    private final Pools pools;
    private final Midwife midwife;
    private final Schedule schedule = new Schedule();
    private final Rows<Instance> instances = new Rows<>(Instance::new);
    private final List<Instance> live = new ArrayList<>();
    private final List<Instance> joining = new ArrayList<>();
    private final List<Instance> timed = new ArrayList<>();
    private final Requests requests = new Requests();
    private final Body parent = new Body();
    private final long[] launchesOfEmitter;
    private int nextSerial;

    // Made once, because a method reference is garbage each time it is evaluated.
    private final BiConsumer<Playback, CompiledLaunch> launchFromEffect = this::launchFromEffect;
    private final Requests.Server fire = this::fire;
    private final SharedPool.Mourner noteDeath = this::noteDeath;

    public ConfettiWorld(Program program, Surroundings surroundings, Crew crew, Launcher mote) {
        this.mote = mote;
        this.program = program;
        this.surroundings = surroundings;
        this.crew = crew;
        passes =
                Stream.generate(() -> new Pass(surroundings)).limit(crew.size()).toArray(Pass[]::new);
        pools = new Pools(program, surroundings, instances, crew, passes);
        midwife = new Midwife(surroundings, fire);
        launchesOfEmitter = new long[program.emitters().size()];
    }

    /** Call it before the clock ticks. */
    public void play(Playback playback) {
        schedule.add(playback, surroundings.time() + playback.delay());
    }

    /** The clock must have ticked. */
    public void step() {
        schedule.launchDue(surroundings.time(), launchFromEffect);
        admitNewEmitters();
        runEmitters();
        admitNewEmitters();
        runParticles();
        admitNewEmitters();
        pools.updatePaths();
    }

    /**
     * Adds one copy of each launch that is running, by the launch's index. Its parent's place counts as its own move.
     */
    public void findDrifts(Map<Integer, Drift> drifts) {
        for (Instance instance : live) {
            // One that a trigger has only just started is not shown anywhere yet.
            if (instance.startTime < instance.launch.source().timeRange().spawnTime() + surroundings.time()) {
                drifts.computeIfAbsent(
                        instance.launch.index(), _ -> Drift.of(instance.launch, instance.body, NOBODY.position, 0));
            }
        }
    }

    /** How many copies of an emitter have ever been started. */
    public long launchesOf(CompiledEmitter emitter) {
        return launchesOfEmitter[emitter.index()];
    }

    /** In drawing order. */
    public List<Pool> pools() {
        return pools.all.values().stream().map(pool -> pool.particles).toList();
    }

    /** In drawing order. */
    public List<Trails> trails() {
        return pools.trails.values();
    }

    /** In drawing order. */
    public List<Ribbons> ribbons() {
        return pools.ribbons.values();
    }

    private void runEmitters() {
        for (int i = 0; i < live.size(); ) {
            Instance instance = live.get(i);
            if (surroundings.time() >= instance.endTime || (instance.depth == 0 && instance.isOutrun())) {
                end(Schedule.swapRemove(live, i));
            } else {
                passes[0].move(instance.body, instance.startTime, instance.launch, instance.launchTwisters);
                midwife.deliver(instance);
                i++;
            }
        }
        pools.dropSpentSources();
    }

    /** Triggers are served before anything moves, since a child starts from where its parent was before this step. */
    private void runParticles() {
        for (int i = timed.size() - 1; i >= 0; i--) {
            if (timed.get(i).isSpent()) {
                release(Schedule.swapRemove(timed, i));
            } else {
                timed.get(i).tick(surroundings.step());
            }
        }
        for (int i = 0; i < pools.all.size(); i++) {
            pools.all.get(i).findTriggers(requests);
        }
        requests.serve(fire);
        for (int i = 0; i < pools.all.size(); i++) {
            pools.all.get(i).advance(crew, noteDeath);
        }
    }

    private void launchFromEffect(Playback playback, CompiledLaunch launch) {
        begin(
                launch,
                playback,
                null,
                NOBODY,
                playback.seedWasChosen() ? playback.seed() : program.project().seed());
    }

    private void fire(CompiledLaunch launch, Instance from, Block block, int index) {
        parent.load(block, index);
        if (launch.dialect() == Dialect.CONFETTI) {
            launch(launch, from, parent, from.seed);
        } else {
            System.arraycopy(parent.position, 0, parent.shown, 0, 3);
            long particleSeed = Hashes.then(from.seed, block.id()[index]);
            mote.launch(launch, from, parent, Hashes.then(particleSeed, surroundings.steps()));
        }
    }

    @Override
    public void launch(CompiledLaunch launch, Source source, Body particle, long seed) {
        begin(launch, source.playback, source, particle, seed);
    }

    private void begin(CompiledLaunch launch, Playback playback, @Nullable Source source, Body from, long parentSeed) {
        if (!surroundings.emitters.takeAll(1)) {
            return;
        }
        CompiledEmitter emitter = program.emitters().get(launch.emitter());
        launchesOfEmitter[emitter.index()]++;
        surroundings.starts[launch.index()]++;
        Instance instance = instances.claim();
        instance.launch = launch;
        instance.emitter = emitter;
        instance.pool = pools.of(emitter);
        instance.serial = nextSerial++;
        instance.seed = Hashes.then(
                Hashes.mix64(parentSeed),
                Integer.toUnsignedLong(playback.seedWasChosen() ? playback.nextSerial() : instance.serial));
        instance.join(playback, source);
        instance.startTime = launch.source().timeRange().spawnTime() + surroundings.time();
        instance.endTime = instance.startTime + launch.source().timeRange().duration();
        instance.timer = 0;
        instance.armed = false;

        instance.placeAt(from);
        instance.memories = emitter.needs().resetMemories(instance.memories);
        instance.twisters.reseed(emitter.needs().streams(), instance.seed);
        instance.launchTwisters.reseed(launch.needs().streams(), instance.seed);
        instance.ribbonSource = pools.addSource(instance);
        joining.add(instance);
        if (emitter.children().periodic() != null) {
            timed.add(instance);
        }
    }

    private void admitNewEmitters() {
        for (int i = 0; i < joining.size(); i++) {
            live.add(joining.get(i));
        }
        joining.clear();
    }

    private void end(Instance instance) {
        instance.ended = true;
        if (instance.ribbonSource != null) {
            instance.ribbonSource.endEmitter();
        }
        releaseIfSpent(instance);
    }

    private void noteDeath(int row, Block block, int index) {
        Instance instance = instances.get(row);
        if (surroundings.deaths != null) {
            parent.load(block, index);
            surroundings.deaths.saw(instance, parent);
        }
        instance.particles--;
        surroundings.particles.giveBack(1);
        releaseIfSpent(instance);
    }

    /** One with a timer is released when the timers next run, which spares a search for it. */
    private void releaseIfSpent(Instance instance) {
        if (instance.isSpent() && instance.emitter.children().periodic() == null) {
            release(instance);
        }
    }

    private void release(Instance instance) {
        instance.playback.release();
        instances.release(instance);
        surroundings.emitters.giveBack(1);
    }
}
