package mote.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import mote.asset.Assets;
import mote.bake.Bakery;
import mote.collision.Solid;
import mote.compile.CompiledEffect;
import mote.compile.CompiledLaunch;
import mote.compile.Program;
import mote.dialect.confetti.ConfettiWorld;
import mote.dialect.mote.Herald;
import mote.dialect.mote.MoteWorld;
import mote.dialect.mote.Store;
import mote.glsl.Recipe;
import mote.math.Hashes;
import mote.parameter.Bindings;
import mote.particle.Body;
import mote.particle.Crew;
import mote.particle.Drift;
import mote.particle.Extra;
import mote.particle.Playback;
import mote.particle.Pool;
import mote.particle.Source;
import mote.particle.Surroundings;
import mote.particle.Witness;
import mote.path.Polyline;
import mote.path.Ribbons;
import mote.path.Trails;
import mote.project.Project;
import mote.state.SimulationState;
import mote.swarm.Hardware;
import mote.swarm.Swarm;

/** One world in which a project's effects play. To play an edited project, or to go back in time, make a new one. */
public final class Simulation implements SimulationState {
    /** After a stall, catching up further than this in one frame would only cause the next stall. */
    private static final int MOST_STEPS_IN_A_FRAME = 8;
    /** Of a step. It lets frames that add up to a whole step pay for one, whatever the rounding. */
    private static final double SLACK = 1e-4;

    private final Assets assets;
    private final Bakery bakery;
    private final Surroundings surroundings;
    private final ConfettiWorld confetti;
    private final MoteWorld mote;
    private final Map<String, float[]> parameters = new HashMap<>();
    private final Map<Integer, Integer> playsOfEffect = new HashMap<>();

    /** Those that have not finished. */
    private final List<Playback> playing = new ArrayList<>();

    // Transient, so that no snapshot undoes a restyling.
    private transient Project project;
    private transient Program program;
    private boolean parametersWereSet;
    private double stepsOwed;

    public Simulation(Project project, Assets assets, Crew crew) {
        this(project, assets, crew, new Bakery());
    }

    /** Given the bakery that the last version of the project was played with, it bakes only what has changed. */
    public Simulation(Project project, Assets assets, Crew crew, Bakery bakery) {
        this(project, assets, crew, bakery, Hardware.NONE);
    }

    /** It leaves to shaders the emitters that ask for it, as far as the hardware that will draw it can run them. */
    public Simulation(Project project, Assets assets, Crew crew, Bakery bakery, Hardware hardware) {
        this.project = project;
        this.assets = assets;
        this.bakery = bakery;
        program = new Program(Bindings.apply(project, parameters), assets, bakery);
        surroundings = new Surroundings(program, hardware);
        confetti = new ConfettiWorld(program, surroundings, crew, this::launchMote);
        mote = new MoteWorld(program, surroundings, crew, confetti);
        project.parameters().forEach(parameter -> supply(parameter.name(), parameter.lanes()));
    }

    /** As it is now, with the parameters' values bound in. */
    public Program program() {
        return program;
    }

    /**
     * Starts an effect, beside any that are playing. Each playing of an effect is seeded by how often that effect has
     * been played, whatever else has.
     *
     * @throws IllegalArgumentException if the project has no such effect
     */
    public Playback play(int effectId, float delaySeconds) {
        CompiledEffect effect = program.effect(effectId)
                .orElseThrow(
                        () -> new IllegalArgumentException("there is no effect " + Integer.toUnsignedString(effectId)));
        int seed = Hashes.fold(
                Hashes.fold(Hashes.narrow(project.seed()), effectId),
                playsOfEffect.merge(effectId, 1, Integer::sum) - 1);
        playing.add(new Playback(effect, seed, delaySeconds, this::playAgain));
        return playing.getLast();
    }

    /** The effects that have not finished, oldest first. */
    public List<Playback> playing() {
        return Collections.unmodifiableList(playing);
    }

    /** Listeners are called during a step. */
    public void onMarker(Herald.Listener listener) {
        mote.herald().tell(listener);
    }

    public void onDeath(Witness witness) {
        surroundings.deaths = witness;
    }

    public void onCollision(Witness witness) {
        surroundings.collisions = witness;
        stores().stream()
                .filter(store -> !store.emitter().obstacles().isEmpty())
                .forEach(store -> store.pool().require(Extra.CONTACT));
    }

    /** What colliders of the type {@link Scenery} stand for. */
    public void setScenery(Solid.Surface scenery) {
        surroundings.scenery = scenery;
    }

    /** The share of a step by which the time given to {@link #advance} is ahead of the last step. */
    public float owed() {
        return (float) Math.clamp(stepsOwed, 0, 1);
    }

    /** From now on keeps each {@code mote} particle's last state too, so that it can be drawn between two steps. */
    public void keepEarlierStep() {
        stores().forEach(store -> store.pool().require(Extra.EARLIER));
    }

    /** The names of the points that modules ask the game for, such as {@code mouseCursor}. */
    public List<String> providers() {
        return program.parameters();
    }

    /**
     * Sets a provider or a parameter to up to four numbers, from the next step on. A name that nothing reads is no
     * error.
     */
    public void setParameter(String name, float... lanes) {
        supply(name, lanes);
        if (!Arrays.equals(lanes, parameters.get(name))
                && project.parameter(name).isPresent()) {
            parameters.put(name, lanes.clone());
            parametersWereSet = true;
        }
    }

    public void step() {
        step(1, true);
    }

    /** A step that leaves out what only drawing needs. Take two ordinary ones before looking at the particles. */
    public void hurry() {
        step(1, false);
    }

    /**
     * Takes up an edited project in place of its own, as if it had played that all along, if the edit is to nothing but
     * how things look. Returns whether it did.
     */
    public boolean restyle(Project edited) {
        if (!Restyling.suffices(project, edited, program)) {
            return false;
        }
        project = edited;
        program = new Program(Bindings.apply(project, parameters), assets, bakery);
        mote.retune(program);
        mote.repaint();
        return true;
    }

    /** A copy of its present state. */
    public Snapshot snapshot() {
        return new Snapshot(this, steps());
    }

    /** Goes back, or forward, to one of its own snapshots. It keeps the look that it has now. */
    public void restore(Snapshot snapshot) {
        snapshot.restore();
        mote.retune(program);
        mote.repaint();
    }

    /** Lets time pass, and takes the whole steps that it pays for, at most eight. Returns how many. */
    public int advance(double seconds) {
        stepsOwed += seconds / surroundings.exactStep();
        int steps = (int) Math.clamp(stepsOwed + SLACK, 0, MOST_STEPS_IN_A_FRAME);
        for (int left = steps; left > 0; left--) {
            step(left, left <= 2);
        }
        stepsOwed = (stepsOwed - steps) % 1;
        return steps;
    }

    public long steps() {
        return surroundings.steps();
    }

    /** Seconds. */
    public float time() {
        return surroundings.time();
    }

    /** Those on the GPU are {@linkplain Swarm#estimate estimated}, here and wherever particles are counted. */
    public int particleCount() {
        return surroundings.particles.used()
                + (surroundings.swarming.used() == 0
                        ? 0
                        : swarms().stream().mapToInt(Swarm::estimate).sum());
    }

    /** Running emitters, and ended ones whose particles live. */
    public int emitterCount() {
        return surroundings.emitters.used();
    }

    public int pathPointCount() {
        return surroundings.pathPoints.used();
    }

    /** Before the first step, leaves it one part of the particles, path points and prewarming that it could have. */
    public void divideBudgets(int parts) {
        surroundings.particles.divideBy(parts);
        surroundings.pathPoints.divideBy(parts);
        surroundings.prewarming.divideBy(parts);
    }

    /** Live particles by emitter id. An emitter that has none is left out. */
    public Map<Integer, Integer> particlesByEmitter() {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (Pool pool : pools()) {
            pool.forEachRun((emitter, _, start, end) -> counts.merge(emitter.id(), end - start, Integer::sum));
        }
        stores().forEach(store -> store.swarm()
                .map(Swarm::estimate)
                .filter(count -> count > 0)
                .ifPresent(count -> counts.put(store.emitter().id(), count)));
        return counts;
    }

    /**
     * How long the last step spent advancing each emitter's particles, by id. A shared pool's time is split by count.
     */
    public Map<Integer, Long> nanosByEmitter() {
        Map<Integer, Long> nanos = new TreeMap<>();
        for (Pool pool : pools()) {
            pool.forEachRun((emitter, _, start, end) ->
                    nanos.merge(emitter.id(), pool.nanos() * (end - start) / pool.size(), Long::sum));
        }
        return nanos;
    }

    /** How often a launch has been started, by its effect or its trigger. */
    public long startsOf(CompiledLaunch launch) {
        return surroundings.starts[launch.index()];
    }

    /** Where one running copy of each launch has got to, by the launch's index. */
    public Map<Integer, Drift> drifts() {
        Map<Integer, Drift> drifts = new TreeMap<>();
        confetti.findDrifts(drifts);
        mote.findDrifts(drifts);
        return drifts;
    }

    /** Whether there is nothing left to see, and nothing more to come. */
    public boolean isFinished() {
        return playing.stream().allMatch(Playback::isFinished);
    }

    /** The budgets that have been hit, in words for the designer. */
    public List<String> warnings() {
        return surroundings.warnings();
    }

    /** Why each emitter that asks for the GPU, or to be stateless, runs on the CPU instead; by its id. */
    public Map<Integer, String> fallbacks() {
        Map<Integer, String> reasons = new TreeMap<>();
        program.emitters()
                .forEach(emitter -> emitter.translation()
                        .fallback(surroundings.hardware)
                        .ifPresent(reason -> reasons.put(emitter.id(), reason)));
        return reasons;
    }

    /** Of the emitters that shaders run. */
    public List<Swarm> swarms() {
        return stores().stream().flatMap(store -> store.swarm().stream()).toList();
    }

    /** The value that the game has given to a handle of the program. */
    public Recipe.Providers provided() {
        return surroundings;
    }

    public ConfettiWorld confetti() {
        return confetti;
    }

    /** One for each {@code mote} emitter. */
    public List<Store> stores() {
        return mote.stores();
    }

    /** Of both dialects. */
    public List<Pool> pools() {
        return Stream.concat(confetti.pools().stream(), stores().stream().map(Store::pool))
                .toList();
    }

    public List<Polyline> trails() {
        return Stream.concat(
                        confetti.trails().stream().map(Trails::paths),
                        stores().stream().map(Store::trails))
                .<Polyline>flatMap(List::stream)
                .toList();
    }

    public List<Polyline> ribbons() {
        return Stream.concat(
                        confetti.ribbons().stream().map(Ribbons::paths),
                        stores().stream().map(Store::ribbons))
                .<Polyline>flatMap(List::stream)
                .toList();
    }

    private void step(int stepsLeftInFrame, boolean seen) {
        if (parametersWereSet) {
            parametersWereSet = false;
            Project bound = Bindings.apply(project, parameters);
            if (!bound.equals(program.project())) {
                program = new Program(bound, assets, bakery);
                mote.retune(program);
            }
        }
        for (int i = 0; i < playing.size(); i++) {
            Playback playback = playing.get(i);
            if (playback.takeStart()) {
                confetti.play(playback);
                mote.play(playback);
            }
            playback.glide(stepsLeftInFrame);
        }
        surroundings.tick();
        confetti.step();
        mote.step(seen);
        playing.removeIf(Playback::isFinished);
    }

    private void playAgain(Playback playback) {
        if (!playing.contains(playback)) {
            playing.add(playback);
        }
    }

    private void supply(String name, float[] lanes) {
        int handle = program.parameters().indexOf(name);
        if (handle >= 0) {
            surroundings.setParameter(handle, lanes);
        }
    }

    private void launchMote(CompiledLaunch launch, Source parent, Body particle, long seed) {
        mote.launch(launch, parent, particle, seed);
    }
}
