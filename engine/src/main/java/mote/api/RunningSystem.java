package mote.api;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import mote.asset.Assets;
import mote.dialect.mote.Herald;
import mote.dialect.mote.Playback;
import mote.json.JsonPrinter;
import mote.particle.Block;
import mote.particle.Crew;
import mote.particle.Pool;
import mote.project.Asset;
import mote.project.Emitter;
import mote.project.Project;
import mote.simulation.Simulation;
import mote.spi.Column;
import mote.spi.Vec3;

/** A simulation behind the public interface. */
final class RunningSystem implements ParticleSystem {
    private final Project project;
    private final Assets assets;
    private final Map<Integer, Asset<Emitter>> emitters;
    private final Map<String, float[]> parameters = new LinkedHashMap<>();
    private Simulation simulation;
    private double timeScale = 1;
    private Herald.Listener markers = (_, _) -> {};

    private record Reached(String name, Vec3 position) implements MarkerEvent {}

    private record Range(String emitter, Block block, int start, int end) implements Particles {
        @Override
        public Column position() {
            return block.shown();
        }

        @Override
        public Column velocity() {
            return block.velocity();
        }

        @Override
        public Column rotation() {
            return block.rotation();
        }

        @Override
        public Column scale() {
            return block.scale();
        }

        @Override
        public Column color() {
            return block.color();
        }
    }

    private record Handle(Playback playback) implements PlayingEffect {
        @Override
        public void moveTo(float x, float y, float z) {
            playback.moveTo(x, y, z);
        }

        @Override
        public void stop() {
            playback.stop();
        }

        @Override
        public void restart() {
            playback.restart();
        }
    }

    RunningSystem(Project project, Assets assets) {
        this.project = project;
        this.assets = assets;
        emitters = Asset.byId(project.assets().particleEmitterDescriptors());
        simulation = new Simulation(project, assets, Crew.SOLO);
    }

    @Override
    public PlayingEffect play(String effect) {
        return play(effect, 0);
    }

    @Override
    public PlayingEffect play(String effect, float delay) {
        return new Handle(simulation.play(
                project.assets()
                        .effect(effect)
                        .orElseThrow(
                                () -> new IllegalArgumentException("there is no effect " + JsonPrinter.quote(effect)))
                        .id(),
                delay));
    }

    @Override
    public int update(double seconds) {
        return simulation.advance(finiteAndNotNegative(seconds, "a frame's time") * timeScale);
    }

    @Override
    public void onMarker(Consumer<? super MarkerEvent> listener) {
        markers = (name, position) -> listener.accept(new Reached(name, position));
        simulation.onMarker(markers);
    }

    @Override
    public void setTimeScale(double scale) {
        timeScale = finiteAndNotNegative(scale, "the time scale");
    }

    @Override
    public void setParameter(String name, float... value) {
        parameters.put(name, value.clone());
        simulation.setParameter(name, value);
    }

    @Override
    public void reset() {
        simulation = new Simulation(project, assets, Crew.SOLO);
        parameters.forEach(simulation::setParameter);
        simulation.onMarker(markers);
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
    public void read(Consumer<? super Particles> reader) {
        for (Pool pool : simulation.pools()) {
            pool.forEachRun((emitter, block, start, end) -> reader.accept(
                    new Range(Objects.requireNonNull(emitters.get(emitter.id())).nameOrId(), block, start, end)));
        }
    }

    private static double finiteAndNotNegative(double value, String what) {
        if (!(value >= 0) || Double.isInfinite(value)) {
            throw new IllegalArgumentException(what + " must be 0 or more (found " + value + ")");
        }
        return value;
    }
}
