package mote.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import mote.base.cache.TableCache;
import mote.base.state.SimulationState;
import mote.model.asset.LoadedAssets;
import mote.model.collision.ColliderShape;
import mote.model.project.Project;
import mote.simulation.compile.CompiledProject;
import mote.simulation.dialect.mote.MoteWorkspace;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.particle.EmitterTimer;
import mote.simulation.particle.MarkerListener;
import mote.simulation.particle.ParticleListener;
import mote.simulation.particle.SystemContext;
import mote.simulation.particle.WorkerPool;
import org.jspecify.annotations.Nullable;

/**
 * One world in which effect instances play. They may come from any number of projects, of which one is its main one.
 */
public final class Simulation implements SimulationState {
    private final SystemContext system;
    private final transient List<MoteWorkspace> workspaces;
    private final ParticleBudget budget = new ParticleBudget();

    /** The main one is first. */
    private final List<RunningProject> projects = new ArrayList<>();

    /** The instances that have not finished, oldest first. */
    private final List<EffectInstance> playing = new ArrayList<>();

    private final transient List<EffectInstance> playingView = Collections.unmodifiableList(playing);

    /** It counts the main project's steps, whatever each instance takes. */
    private StepTimer timer;

    private final transient FrameJobs frameJobs;
    private long steps;
    private long instancesListed;
    private float @Nullable [] viewer;
    private Consumer<EffectInstance> finishListener = instance -> {};

    public Simulation(Project project, LoadedAssets assets, WorkerPool workers) {
        this(project, assets, workers, new TableCache());
    }

    /** Given the cache that the previous version of the project was played with, it bakes only what has changed. */
    public Simulation(Project project, LoadedAssets assets, WorkerPool workers, TableCache tableCache) {
        this(project, assets, workers, tableCache, GpuCapabilities.NONE);
    }

    /** Emitters that ask for the GPU are simulated there, as far as the capabilities allow. */
    public Simulation(
            Project project,
            LoadedAssets assets,
            WorkerPool workers,
            TableCache tableCache,
            GpuCapabilities capabilities) {
        system = new SystemContext(workers);
        system.setCapabilities(capabilities);
        workspaces = MoteWorkspace.forEach(workers);
        frameJobs = new FrameJobs();
        projects.add(new RunningProject(project, assets, tableCache, system, workspaces));
        timer = new StepTimer(project.exactStep());
    }

    public RunningProject main() {
        return projects.getFirst();
    }

    /** Returns all its projects, the main one first. Do not change the list. */
    public List<RunningProject> projects() {
        return projects;
    }

    /** Returns the main project, compiled with its parameters at their defaults. */
    public CompiledProject compiled() {
        return main().compiled();
    }

    /** Makes another project's effects playable. */
    public RunningProject add(Project project, LoadedAssets assets) {
        projects.add(new RunningProject(project, assets, new TableCache(), system, workspaces));
        return projects.getLast();
    }

    /** Lets go of a project other than the main one, unless it is playing. Returns whether it did. */
    public boolean removeIfIdle(RunningProject project) {
        return !project.equals(main())
                && playing.stream().noneMatch(instance -> instance.project().equals(project))
                && projects.remove(project);
    }

    /**
     * Replaces a project with another version, and returns that. Its instances start again there, unless they have been
     * stopped. Replacing the main project also sets the time back to 0.
     */
    public RunningProject replace(RunningProject old, Project project, LoadedAssets assets) {
        RunningProject next = new RunningProject(project, assets, old.tableCache(), system, workspaces);
        next.parameters().copyFrom(old.parameters());
        if (old.equals(main())) {
            timer = new StepTimer(project.exactStep());
            steps = 0;
            system.clearWarnings();
        }
        old.successor = next;
        projects.set(projects.indexOf(old), next);
        List<EffectInstance> replaced = playing.stream()
                .filter(instance -> instance.project().equals(old))
                .toList();
        List<EffectInstance> restarted = replaced.stream()
                .filter(instance -> !instance.isStopped() && !instance.isFinished())
                .toList();
        clearSharedWorld(old);
        replaced.forEach(EffectInstance::removePlaybacks);
        restarted.forEach(EffectInstance::restartInSuccessor);
        return next;
    }

    public void killAll() {
        projects.forEach(Simulation::clearSharedWorld);
        playing.forEach(EffectInstance::kill);
    }

    /** One pass for all its instances, which would otherwise each make their own. */
    private static void clearSharedWorld(RunningProject project) {
        project.sharedConfettiWorld().ifPresent(world -> world.removeIf(playback -> true));
    }

    public GpuCapabilities capabilities() {
        return system.capabilities();
    }

    /** They apply to the projects that are added or replaced from now on. */
    public void setCapabilities(GpuCapabilities capabilities) {
        system.setCapabilities(capabilities);
    }

    /** Starts an effect of the main project. */
    public EffectInstance play(int effectId, float delaySeconds) {
        return play(main(), effectId, delaySeconds);
    }

    /**
     * Starts an effect, beside any that are playing.
     *
     * @throws IllegalArgumentException if the project has no such effect
     */
    public EffectInstance play(RunningProject project, int effectId, float delaySeconds) {
        RunningEffect effect = project.effect(effectId);
        if (effect == null) {
            throw new IllegalArgumentException("there is no effect " + Integer.toUnsignedString(effectId));
        }
        EffectInstance instance = effect.takeInstance(this);
        instance.reset(effect.nextSeed(), 0, 0);
        instance.begin(delaySeconds);
        return instance;
    }

    /** Returns the effect instances that had not finished by the end of the last frame, oldest first. */
    public List<EffectInstance> playing() {
        return playingView;
    }

    /**
     * Listeners are called during a frame, perhaps by several threads for different instances, and must not use the
     * simulation.
     */
    public void onMarker(MarkerListener listener) {
        system.markers = listener;
    }

    public void onDeath(ParticleListener listener) {
        system.deaths = listener;
    }

    public void onCollision(ParticleListener listener) {
        system.collisions = listener;
        contents().playbacks().forEach(playback -> playback.mote.addRequestedColumns());
    }

    public void onFinish(Consumer<EffectInstance> listener) {
        finishListener = listener;
    }

    /** Sets the geometry of colliders of the type {@code Scenery}. */
    public void setGameColliders(ColliderShape.Surface gameColliders) {
        system.gameColliders = gameColliders;
    }

    /** Sets the point in the world from which detail levels are measured. Without one, every instance is at level 0. */
    public void setViewer(float x, float y, float z) {
        viewer = viewer == null ? new float[3] : viewer;
        viewer[0] = x;
        viewer[1] = y;
        viewer[2] = z;
    }

    /** Sets the fraction of particles that are spawned, on top of each instance's own. */
    public void setQuality(float fraction) {
        system.quality = fraction;
    }

    /** Sets the number of particles beyond which the least important instances are shed. */
    public void setParticleBudget(int particles) {
        budget.limit = particles;
    }

    /** Sets about how many live particles a GPU or stateless emitter may have, if it runs on the CPU. */
    public void setFallbackBudget(int particles) {
        system.fallbackBudget = particles;
    }

    /**
     * From now on also keeps each {@code mote} particle's previous state, so that it can be drawn between two steps.
     */
    public void keepPreviousStep() {
        system.keepsPreviousStep = true;
        contents().playbacks().forEach(playback -> playback.mote.addRequestedColumns());
    }

    /** Returns what times its emitters' steps, without their prewarming. */
    public EmitterTimer emitterTimer() {
        return system.timer;
    }

    /** Divides its limits on particles, path points and prewarming by a number. Call it before the first step. */
    public void divideBudgets(int parts) {
        system.particles.divideBy(parts);
        system.pathPoints.divideBy(parts);
        system.prewarming.divideBy(parts);
    }

    /**
     * Returns the names of the positions that the main project's modules ask the game for, such as {@code mouseCursor}.
     */
    public List<String> providers() {
        return compiled().providers();
    }

    /**
     * Sets a provider or a parameter of the main project, from the next step on. A name that nothing reads is ignored.
     */
    public void setParameter(String name, float... components) {
        if (main().parameters().has(name)) {
            main().parameters().set(name, components);
        }
    }

    /** Advances by a frame that is one step of the main project long. */
    public void step() {
        advance(main().source().exactStep(), 1);
    }

    /**
     * Advances by a frame's time multiplied by a speed, and returns how many of the main project's steps that took.
     * Each effect instance moves evenly to its destination over the frame.
     */
    public int advance(double seconds, double speed) {
        int taken = timer.addFrame(seconds, speed, 1);
        steps += taken;
        frameJobs.clear();
        for (int i = 0; i < playing.size(); i++) {
            EffectInstance instance = playing.get(i);
            instance.releaseFinished();
            instance.beginFrame();
            instance.addFrame(seconds, speed);
            frameJobs.add(instance);
        }
        for (int i = 0; i < projects.size(); i++) {
            projects.get(i).advance(seconds, speed);
        }
        frameJobs.takeSteps(system);
        budget.enforce(playing, this);
        removeFinished();

        return taken;
    }

    /**
     * Switches to an edited main project, as if it had been playing all along, if the edit changes only appearance.
     * Returns whether it did.
     */
    public boolean applyAppearanceEdit(Project edited) {
        boolean applies = main().applyAppearanceEdit(edited);
        if (applies) {
            rebase();
        }
        return applies;
    }

    /** Returns a copy of its current state. */
    public SimulationSnapshot snapshot() {
        return new SimulationSnapshot(this);
    }

    /** Goes back, or forward, to one of its own snapshots. Appearance edits made since are kept. */
    public void restore(SimulationSnapshot snapshot) {
        snapshot.restore();
        rebase();
    }

    public long steps() {
        return steps;
    }

    /** Returns the simulated time in seconds. */
    public float time() {
        return (float) ((double) steps * main().source().exactStep());
    }

    /**
     * Returns the number of live particles. Those on the GPU are {@linkplain GpuSpawnLog#estimate estimated}, here and
     * wherever particles are counted.
     */
    public int particleCount() {
        return system.particles.used()
                + (system.gpuParticles.used() == 0
                        ? 0
                        : contents().spawnLogs().stream()
                                .mapToInt(GpuSpawnLog::estimate)
                                .sum());
    }

    /** Returns the number of emitter instances, including ended ones that still have particles. */
    public int emitterCount() {
        return system.emitters.used();
    }

    public int pathPointCount() {
        return system.pathPoints.used();
    }

    public SimulationContents contents() {
        return new SimulationContents(this);
    }

    /** Whether there is nothing left to see, and nothing more to come. */
    public boolean isFinished() {
        return playing.stream().allMatch(EffectInstance::isFinished);
    }

    /** Returns a message for the user about each limit that has been hit. */
    public List<String> warnings() {
        return system.warnings();
    }

    /** Returns why each GPU or stateless emitter of the main project has fallen back to the CPU, by its id. */
    public Map<Integer, String> fallbacks() {
        Map<Integer, String> reasons = new TreeMap<>();
        compiled()
                .emitters()
                .forEach(emitter -> emitter.gpuProgram()
                        .fallbackReason(capabilities())
                        .ifPresent(reason -> reasons.put(emitter.id(), reason)));
        return reasons;
    }

    public WorkerPool workers() {
        return system.workers;
    }

    float @Nullable [] viewer() {
        return viewer;
    }

    /** Lists an instance that has started or started again, and its project if that has been let go of. */
    void add(EffectInstance instance) {
        if (!instance.isListed) {
            instance.isListed = true;
            instance.settings.serial = instancesListed++;
            instance.particlesWhenShed = 0;
            playing.add(instance);
        }
        if (!projects.contains(instance.project())) {
            projects.add(instance.project());
        }
    }

    private void removeFinished() {
        int kept = 0;
        for (int i = 0; i < playing.size(); i++) {
            EffectInstance instance = playing.get(i);
            instance.releaseFinished();
            instance.isListed = !instance.isFinished();
            if (instance.isListed) {
                playing.set(kept++, instance);
            } else {
                finishListener.accept(instance);
            }
        }
        while (playing.size() > kept) {
            playing.removeLast();
        }
    }

    private void rebase() {
        projects.forEach(RunningProject::rebase);
        playing.forEach(EffectInstance::rebase);
    }
}
