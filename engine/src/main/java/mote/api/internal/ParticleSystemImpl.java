package mote.api.internal;

import java.lang.ref.Cleaner;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mote.api.Bounds;
import mote.api.Colliders;
import mote.api.EffectLibrary;
import mote.api.MarkerEvent;
import mote.api.ParticleEvent;
import mote.api.ParticleSystem;
import mote.api.Particles;
import mote.api.PlayingEffect;
import mote.base.json.JsonWriter;
import mote.draw.SceneLight;
import mote.model.project.PostProcessing;
import mote.render.build.BoundingBox;
import mote.render.build.ElementListBuilder;
import mote.simulation.EffectInstance;
import mote.simulation.RunningProject;
import mote.simulation.Simulation;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;

/** Implements the public interface with a {@link Simulation}. */
final class ParticleSystemImpl implements ParticleSystem, ParameterSetter {
    private static final Cleaner CLEANER = Cleaner.create();

    private final Simulation simulation;
    private SceneLight sceneLight = SceneLight.DEFAULT;
    private final LoadedLibraries libraries;
    private final ElementListBuilder builder;
    private final EventQueue eventQueue;
    private final ParticleReader particleReader = new ParticleReader();

    private final float[][] arraysByLength = {{}, new float[1], {}, new float[3], new float[4]};
    private final Set<String> ignoredCalls = new LinkedHashSet<>();

    private double timeScale = 1;
    private boolean hasReloaded;

    ParticleSystemImpl(EffectLibraryImpl library, int threads) {
        WorkerPool workers = threads == 1 ? WorkerPool.SINGLE_THREADED : new WorkerPool(threads);
        if (threads > 1) {
            CLEANER.register(this, workers::close);
        }
        simulation = new Simulation(library.project(), library.assets(), workers);
        libraries = new LoadedLibraries(simulation, library);
        builder = new ElementListBuilder(simulation);
        eventQueue = new EventQueue(simulation);
        simulation.onFinish(this::finish);
    }

    @Override
    public PlayingEffect play(String effect) {
        return play(effect, 0);
    }

    @Override
    public PlayingEffect play(String effect, float delay) {
        return play(simulation.main(), effect, delay);
    }

    @Override
    public PlayingEffect play(EffectLibrary library, String effect) {
        return play(library, effect, 0);
    }

    @Override
    public PlayingEffect play(EffectLibrary library, String effect, float delay) {
        return play(libraries.projectOf((EffectLibraryImpl) library), effect, delay);
    }

    @Override
    public void preload(EffectLibrary library) {
        libraries.projectOf((EffectLibraryImpl) library);
    }

    @Override
    public void warmUp(double seconds) {
        new JitWarmUp(simulation, ArgumentChecks.notNegative(seconds, "a warm-up's time")).run();
    }

    @Override
    public int update(double seconds) {
        int steps = simulation.advance(ArgumentChecks.notNegative(seconds, "a frame's time"), timeScale);
        libraries.removeAbandoned();
        eventQueue.dispatch();
        return steps;
    }

    @Override
    public void onMarker(Consumer<? super MarkerEvent> listener) {
        eventQueue.onMarker(listener);
    }

    @Override
    public void onDeath(Consumer<? super ParticleEvent> listener) {
        simulation.onDeath(eventQueue.posting(listener));
    }

    @Override
    public void onCollision(Consumer<? super ParticleEvent> listener) {
        simulation.onCollision(eventQueue.posting(listener));
    }

    @Override
    public void setColliders(Colliders colliders) {
        simulation.setGameColliders(new CollidersAdapter(colliders));
    }

    @Override
    public void setTimeScale(double scale) {
        timeScale = ArgumentChecks.notNegative(scale, "the time scale");
    }

    @Override
    public void setQuality(float fraction) {
        simulation.setQuality(ArgumentChecks.fraction(fraction, "quality"));
    }

    @Override
    public void setViewer(float x, float y, float z) {
        simulation.setViewer(
                ArgumentChecks.finite(x, "x"), ArgumentChecks.finite(y, "y"), ArgumentChecks.finite(z, "z"));
    }

    @Override
    public void setSceneLight(SceneLight light) {
        sceneLight = Objects.requireNonNull(light);
    }

    @Override
    public void setParticleBudget(int particles) {
        simulation.setParticleBudget((int) ArgumentChecks.notNegative(particles, "a particle budget"));
    }

    @Override
    public void setFallbackBudget(int particles) {
        ArgumentChecks.between(particles, 1, Integer.MAX_VALUE, "a fall-back budget");
        simulation.setFallbackBudget(particles);
    }

    @Override
    public void cull(Predicate<? super Bounds> isVisible) {
        for (int i = 0; i < simulation.playing().size(); i++) {
            EffectInstance instance = simulation.playing().get(i);
            instance.setCulled(isOutOfView(instance, isVisible));
        }
    }

    @Override
    public void reload(EffectLibrary changed) {
        libraries.reload((EffectLibraryImpl) changed);
        hasReloaded = true;
    }

    @Override
    public void reset() {
        simulation.killAll();
        libraries.restartAll();
    }

    @Override
    public float time() {
        return simulation.time();
    }

    @Override
    public int particleCount() {
        return simulation.particleCount();
    }

    @Override
    public boolean isFinished() {
        return simulation.isFinished();
    }

    @Override
    public List<String> warnings() {
        Stream<String> fallbacks = simulation.projects().stream()
                .flatMap(project -> project.compiled().emitters().stream())
                .flatMap(emitter -> emitter
                        .gpuProgram()
                        .fallbackReason(simulation.capabilities())
                        .map(reason -> "emitter " + JsonWriter.quote(emitter.name()) + " " + reason)
                        .stream());
        Stream<String> blending = Stream.of("libraries differ in gamma blending, and all are drawn as the first one is")
                .filter(line -> simulation.projects().stream()
                        .anyMatch(project -> project.source().look().gammaBlending() != look().gammaBlending()));
        return Stream.of(fallbacks, blending, simulation.warnings().stream(), ignoredCalls.stream())
                .flatMap(lines -> lines)
                .toList();
    }

    @Override
    public void read(Consumer<? super Particles> reader) {
        read(ElementListBuilder.ALL_LAYERS, reader);
    }

    @Override
    public void read(int layerMask, Consumer<? super Particles> reader) {
        particleReader.read(simulation, layerMask, reader);
    }

    /**
     * Lets frames be drawn between steps, and sets what the GPU can simulate. If that changes, playing effects restart.
     */
    void prepareForDrawing(GpuCapabilities capabilities) {
        simulation.keepPreviousStep();
        if (!capabilities.equals(simulation.capabilities())) {
            simulation.setCapabilities(capabilities);
            libraries.restartAll();
        }
    }

    Simulation simulation() {
        return simulation;
    }

    ElementListBuilder elementBuilder() {
        return builder;
    }

    SceneLight sceneLight() {
        return sceneLight;
    }

    /** Returns the post-processing of its first library. */
    PostProcessing look() {
        return simulation.main().source().look();
    }

    Stream<String> emittersThatAskForTheGpu() {
        return simulation.projects().stream()
                .flatMap(project -> project.compiled().moteEmitters().stream())
                .filter(emitter -> emitter.gpuProgram().shaderSource() != null)
                .map(CompiledEmitter::name);
    }

    @Override
    public void set(String name, Object value) {
        libraries.setParameter(name, value);
    }

    @Override
    public float[] arrayOf(int length) {
        return arraysByLength[length];
    }

    /** Throws, unless the cause may be an edit that was reloaded, which must not stop the game. */
    void refuse(IllegalArgumentException unknownName) {
        if (!hasReloaded) {
            throw unknownName;
        }
        ignoredCalls.add("a call was ignored after a reload: " + unknownName.getMessage());
    }

    BoundingBox boundsOf(EffectInstance instance) {
        return builder.boundsOf(instance);
    }

    private boolean isOutOfView(EffectInstance instance, Predicate<? super Bounds> isVisible) {
        // Finding the bounds costs as much as drawing, and one particle in view makes them needless.
        if (!instance.settings.isCulled && passes(builder.pointInBoundsOf(instance), isVisible)) {
            return false;
        }
        BoundingBox box = builder.boundsOf(instance);
        return !box.isEmpty() && !passes(box, isVisible);
    }

    /** The copy is made here, beside its only use, so that the JIT can do without it. */
    private static boolean passes(BoundingBox box, Predicate<? super Bounds> test) {
        return !box.isEmpty() && test.test(BoundsImpl.of(box));
    }

    private PlayingEffect play(RunningProject project, String effect, float delay) {
        ArgumentChecks.notNegative(delay, "a delay");
        Integer id = project.effectId(effect);
        if (id == null) {
            throw new IllegalArgumentException("there is no effect " + JsonWriter.quote(effect));
        }
        return new PlayingEffectImpl(this, simulation.play(project, id, delay));
    }

    private void finish(EffectInstance instance) {
        eventQueue.postFinish(instance.settings);
        PlayingEffectImpl.of(instance.settings).release();
    }
}
