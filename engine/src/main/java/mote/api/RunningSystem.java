package mote.api;

import java.lang.ref.Cleaner;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mote.bake.Bakery;
import mote.collision.Scenery;
import mote.collision.Solid;
import mote.dialect.mote.Store;
import mote.json.JsonWriter;
import mote.paint.Drawable;
import mote.paint.Extent;
import mote.paint.Painter;
import mote.particle.Block;
import mote.particle.Crew;
import mote.particle.Extra;
import mote.particle.Playback;
import mote.simulation.Simulation;
import mote.swarm.Hardware;
import org.jspecify.annotations.Nullable;

/** A simulation behind the public interface. */
final class RunningSystem implements ParticleSystem, Drawable {
    private static final Cleaner CLEANER = Cleaner.create();

    private final Crew crew;
    private final Bakery bakery = new Bakery();
    private final Mailbox mailbox = new Mailbox();

    /** Where particles of local space are put to be read. */
    private final Block carried = Block.with(Extra.GUISE);

    private final Map<String, float[]> parameters = new LinkedHashMap<>();
    private LoadedLibrary library;
    private Hardware hardware = Hardware.NONE;
    private Solid.Surface scenery = Scenery.STAND_IN;
    private Simulation simulation;
    private Painter painter;
    private @Nullable Map<Playback, Extent> extents;
    /** The block that a reader is being shown, if it is of a store. */
    private @Nullable Block beingRead;

    private double timeScale = 1;
    private float quality = 1;
    private int generation;

    RunningSystem(LoadedLibrary library, int threads) {
        this.library = library;
        crew = threads == 1 ? Crew.SOLO : new Crew(threads);
        if (threads > 1) {
            CLEANER.register(this, crew::close);
        }
        renew();
    }

    @Override
    public PlayingEffect play(String effect) {
        return play(effect, 0);
    }

    @Override
    public PlayingEffect play(String effect, float delay) {
        Arguments.notNegative(delay, "a delay");
        return new EffectHandle(
                this,
                effect,
                start(effect, delay)
                        .orElseThrow(
                                () -> new IllegalArgumentException("there is no effect " + JsonWriter.quote(effect))));
    }

    @Override
    public int update(double seconds) {
        int steps = simulation.advance(Arguments.notNegative(seconds, "a frame's time") * timeScale);
        extents = steps == 0 ? extents : null;
        mailbox.deliver();
        return steps;
    }

    @Override
    public void onMarker(Consumer<? super MarkerEvent> listener) {
        mailbox.markers = listener;
        mailbox.subscribeTo(simulation, library);
    }

    @Override
    public void onDeath(Consumer<? super ParticleEvent> listener) {
        mailbox.deaths = listener;
        mailbox.subscribeTo(simulation, library);
    }

    @Override
    public void onCollision(Consumer<? super ParticleEvent> listener) {
        mailbox.collisions = listener;
        mailbox.subscribeTo(simulation, library);
    }

    @Override
    public void setColliders(Colliders colliders) {
        scenery = new GameScenery(colliders);
        simulation.setScenery(scenery);
    }

    @Override
    public void setTimeScale(double scale) {
        timeScale = Arguments.notNegative(scale, "the time scale");
    }

    @Override
    public void setParameter(String name, float... value) {
        parameters.put(name, value.clone());
        simulation.setParameter(name, value);
    }

    @Override
    public void setQuality(float share) {
        quality = Arguments.share(share, "quality");
        handles().forEach(EffectHandle::applySettings);
    }

    @Override
    public void cull(Predicate<? super Bounds> seen) {
        handles().forEach(handle -> handle.cull(seen));
    }

    @Override
    public void reload(EffectLibrary changed) {
        library = (LoadedLibrary) changed;
        startOver();
    }

    @Override
    public void reset() {
        handles().forEach(EffectHandle::stop);
        startOver();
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
        Stream<String> fallbacks = simulation.program().emitters().stream()
                .flatMap(emitter -> emitter
                        .translation()
                        .fallback(hardware)
                        .map(reason -> "emitter " + JsonWriter.quote(library.nameOf(emitter)) + " " + reason)
                        .stream());
        return Stream.concat(fallbacks, simulation.warnings().stream()).toList();
    }

    @Override
    public void read(Consumer<? super Particles> reader) {
        simulation.confetti().pools().forEach(pool -> ParticleRange.forEachIn(pool, library, reader::accept));
        for (Store store : simulation.stores()) {
            ParticleRange.forEachIn(store.pool(), library, range -> {
                beingRead = range.block();
                reader.accept(store.isLocal() ? range.inWorld(store, carried) : range);
                beingRead = null;
            });
        }
    }

    @Override
    public void runOn(Hardware drawer) {
        if (!drawer.equals(hardware)) {
            hardware = drawer;
            startOver();
        }
    }

    @Override
    public Painter painter() {
        return painter;
    }

    @Override
    public float lag() {
        return 1 - simulation.owed();
    }

    @Override
    public float exposure() {
        return library.project().look().exposure();
    }

    /** Empty if the library has no such effect. */
    Optional<Playback> start(String effect, float delay) {
        return library.project().assets().effect(effect).map(found -> simulation.play(found.id(), delay));
    }

    /** It changes whenever the simulation is replaced. */
    int generation() {
        return generation;
    }

    float quality() {
        return quality;
    }

    Optional<Extent> extentOf(Playback playback) {
        if (extents == null) {
            extents = painter.extents();
            if (beingRead != null) {
                // The survey has put other blocks' colours and sizes in the columns that the reader may be holding.
                beingRead.pose();
            }
        }
        return Optional.ofNullable(extents.get(playback));
    }

    private List<EffectHandle> handles() {
        return simulation.playing().stream().map(EffectHandle::of).toList();
    }

    private void startOver() {
        List<EffectHandle> playing = handles();
        float time = time();
        renew();
        playing.forEach(handle -> handle.moveOver(time));
    }

    private void renew() {
        simulation = new Simulation(library.project(), library.assets(), crew, bakery, hardware);
        painter = new Painter(simulation, library.assets());
        extents = null;
        generation++;
        if (hardware.draws()) {
            simulation.keepEarlierStep();
        }
        simulation.setScenery(scenery);
        parameters.forEach(simulation::setParameter);
        mailbox.subscribeTo(simulation, library);
    }
}
