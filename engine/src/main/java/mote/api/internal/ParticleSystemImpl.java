package mote.api.internal;

import java.lang.ref.Cleaner;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import mote.base.cache.TableCache;
import mote.base.json.JsonWriter;
import mote.model.collision.ColliderShape;
import mote.model.collision.GameCollider;
import mote.render.build.BoundingBox;
import mote.render.build.DrawListBuilder;
import mote.render.build.DrawListSource;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.WorkerPool;
import org.jspecify.annotations.Nullable;

/** Implements the public interface with a {@link Simulation}. */
final class ParticleSystemImpl implements ParticleSystem, DrawListSource {
    private static final Cleaner CLEANER = Cleaner.create();

    private final WorkerPool workers;
    private final TableCache tableCache = new TableCache();
    private final EventQueue eventQueue = new EventQueue();

    /** Receives world-space copies of local-space particles, for readers. */
    private final ParticleBlock worldSpaceBlock = ParticleBlock.with(OptionalColumn.VISUALS);

    private final Map<String, float[]> parameters = new LinkedHashMap<>();
    private EffectLibraryImpl library;
    private GpuCapabilities capabilities = GpuCapabilities.NONE;
    private ColliderShape.Surface scenery = GameCollider.DEFAULT_FLOOR;
    private Simulation simulation;
    private DrawListBuilder builder;
    private @Nullable Map<EffectInstance, BoundingBox> boxes;
    /** The {@code mote} block that a reader is being passed, if any. */
    private @Nullable ParticleBlock beingRead;

    private double timeScale = 1;
    private float quality = 1;
    private int generation;

    ParticleSystemImpl(EffectLibraryImpl library, int threads) {
        this.library = library;
        workers = threads == 1 ? WorkerPool.SINGLE_THREADED : new WorkerPool(threads);
        if (threads > 1) {
            CLEANER.register(this, workers::close);
        }
        createSimulation();
    }

    @Override
    public PlayingEffect play(String effect) {
        return play(effect, 0);
    }

    @Override
    public PlayingEffect play(String effect, float delay) {
        ArgumentChecks.notNegative(delay, "a delay");
        return new PlayingEffectImpl(
                this,
                effect,
                start(effect, delay)
                        .orElseThrow(
                                () -> new IllegalArgumentException("there is no effect " + JsonWriter.quote(effect))));
    }

    @Override
    public int update(double seconds) {
        int steps = simulation.advance(ArgumentChecks.notNegative(seconds, "a frame's time"), timeScale);
        boxes = steps == 0 ? boxes : null;
        eventQueue.dispatch();
        return steps;
    }

    @Override
    public void onMarker(Consumer<? super MarkerEvent> listener) {
        eventQueue.markers = listener;
        eventQueue.subscribeTo(simulation, library);
    }

    @Override
    public void onDeath(Consumer<? super ParticleEvent> listener) {
        eventQueue.deaths = listener;
        eventQueue.subscribeTo(simulation, library);
    }

    @Override
    public void onCollision(Consumer<? super ParticleEvent> listener) {
        eventQueue.collisions = listener;
        eventQueue.subscribeTo(simulation, library);
    }

    @Override
    public void setColliders(Colliders colliders) {
        scenery = new CollidersAdapter(colliders);
        simulation.setGameColliders(scenery);
    }

    @Override
    public void setTimeScale(double scale) {
        timeScale = ArgumentChecks.notNegative(scale, "the time scale");
    }

    @Override
    public void setParameter(String name, float... value) {
        ArgumentChecks.parameter(value);
        parameters.put(name, value.clone());
        simulation.setParameter(name, value);
    }

    @Override
    public void setQuality(float fraction) {
        quality = ArgumentChecks.fraction(fraction, "quality");
        handles().forEach(PlayingEffectImpl::applySettings);
    }

    @Override
    public void cull(Predicate<? super Bounds> isVisible) {
        handles().forEach(handle -> handle.cull(isVisible));
    }

    @Override
    public void reload(EffectLibrary changed) {
        library = (EffectLibraryImpl) changed;
        restartAll();
    }

    @Override
    public void reset() {
        handles().forEach(PlayingEffectImpl::stop);
        restartAll();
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
        Stream<String> fallbacks = simulation.compiled().emitters().stream()
                .flatMap(emitter -> emitter
                        .gpuProgram()
                        .fallbackReason(capabilities)
                        .map(reason -> "emitter " + JsonWriter.quote(library.nameOf(emitter)) + " " + reason)
                        .stream());
        return Stream.concat(fallbacks, simulation.warnings().stream()).toList();
    }

    @Override
    public void read(Consumer<? super Particles> reader) {
        simulation.confetti().pools().forEach(pool -> ParticlesImpl.forEachIn(pool, library, reader::accept));
        for (ParticleStore store : simulation.stores()) {
            ParticlesImpl.forEachIn(store.pool(), library, range -> {
                beingRead = range.block();
                reader.accept(store.isLocal() ? range.inWorld(store, worldSpaceBlock) : range);
                beingRead = null;
            });
        }
    }

    @Override
    public void setGpuCapabilities(GpuCapabilities rendererCapabilities) {
        if (!rendererCapabilities.equals(capabilities)) {
            capabilities = rendererCapabilities;
            restartAll();
        }
    }

    @Override
    public DrawListBuilder builder() {
        return builder;
    }

    @Override
    public float lag() {
        return 1 - simulation.pendingFraction();
    }

    @Override
    public float exposure() {
        return library.project().look().exposure();
    }

    /** Starts an effect. Returns empty if the library has no such effect. */
    Optional<EffectInstance> start(String effect, float delay) {
        return library.project().assets().effect(effect).map(found -> simulation.play(found.id(), delay));
    }

    /** Returns a counter that changes whenever the simulation is replaced. */
    int generation() {
        return generation;
    }

    float quality() {
        return quality;
    }

    Optional<BoundingBox> boundsOf(EffectInstance effectInstance) {
        if (boxes == null) {
            boxes = builder.bounds();
            if (beingRead != null) {
                // Computing bounds has overwritten the derived colours and sizes in the columns that the reader may be
                // holding.
                beingRead.ensureDerived();
            }
        }
        return Optional.ofNullable(boxes.get(effectInstance));
    }

    private List<PlayingEffectImpl> handles() {
        return simulation.playing().stream().map(PlayingEffectImpl::of).toList();
    }

    private void restartAll() {
        List<PlayingEffectImpl> playing = handles();
        float time = time();
        createSimulation();
        playing.forEach(handle -> handle.restartInCurrentSimulation(time));
    }

    private void createSimulation() {
        simulation = new Simulation(library.project(), library.assets(), workers, tableCache, capabilities);
        builder = new DrawListBuilder(simulation, library.assets());
        boxes = null;
        generation++;
        if (capabilities.canDraw()) {
            simulation.keepPreviousStep();
        }
        simulation.setGameColliders(scenery);
        parameters.forEach(simulation::setParameter);
        eventQueue.subscribeTo(simulation, library);
    }
}
