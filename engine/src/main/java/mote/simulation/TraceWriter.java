package mote.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import mote.base.json.Json;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.path.Polyline;
import mote.spi.Column;

/**
 * Writes a simulation's state as JSON, in the form in which Confetti's was recorded. A number that is not finite is
 * null.
 */
public final class TraceWriter {
    private final Simulation simulation;
    private final long every;
    private final StringBuilder out = new StringBuilder();

    private record ParticleRef(long id, ParticleBlock block, int index) {}

    private TraceWriter(Simulation simulation, long every) {
        this.simulation = simulation;
        this.every = every;
    }

    /**
     * Returns one frame. It lists the particles and paths whose ids are multiples of {@code every}, and counts all of
     * them.
     */
    public static String frame(Simulation simulation, long every) {
        return new TraceWriter(simulation, every).write();
    }

    private String write() {
        List<Polyline> trails = simulation.contents().trails();
        List<Polyline> ribbons = simulation.contents().ribbons();
        out.append("{\"step\":")
                .append(simulation.steps())
                .append(",\"count\":")
                .append(simulation.particleCount())
                .append(",\"trailCount\":")
                .append(trails.size())
                .append(",\"ribbonCount\":")
                .append(ribbons.size());
        list("particles", particles(), this::particle);
        list("trails", listed(trails), trail -> path(trail, "\"particle\":" + trail.from()));
        list(
                "ribbons",
                listed(ribbons),
                ribbon -> path(ribbon, "\"from\":" + ribbon.from() + ",\"to\":" + ribbon.to()));
        return out.append('}').toString();
    }

    private List<ParticleRef> particles() {
        List<ParticleRef> refs = new ArrayList<>();
        for (ParticlePool pool : simulation.contents().pools()) {
            for (ParticleBlock block : pool.blocks()) {
                for (int i = block.start(); i < block.end(); i++) {
                    if (pool.idOf(block, i) % every == 0) {
                        refs.add(new ParticleRef(pool.idOf(block, i), block, i));
                    }
                }
            }
        }
        refs.sort(Comparator.comparingLong(ParticleRef::id));
        return refs;
    }

    private List<Polyline> listed(List<Polyline> paths) {
        return paths.stream()
                .filter(path -> path.from() % every == 0)
                .sorted(Comparator.comparingLong(Polyline::from).thenComparingLong(Polyline::to))
                .toList();
    }

    private <T> void list(String key, List<T> items, Consumer<T> writer) {
        out.append(",\"").append(key).append("\":[");
        for (int i = 0; i < items.size(); i++) {
            out.append(i == 0 ? "\n" : ",\n");
            writer.accept(items.get(i));
        }
        out.append(']');
    }

    private void particle(ParticleRef particleRef) {
        ParticleBlock block = particleRef.block();
        out.append("{\"id\":").append(particleRef.id());
        column(",\"position\":", block.shown(), particleRef.index());
        column(",\"velocity\":", block.velocity(), particleRef.index());
        column(",\"rotation\":", block.rotation(), particleRef.index());
        column(",\"scale\":", block.scale(), particleRef.index());
        column(",\"color\":", block.color(), particleRef.index());
        column(",\"phase\":", block.phase(), particleRef.index());
        column(",\"lifetime\":", block.lifetime(), particleRef.index());
        column(",\"spawnTime\":", block.spawnTime(), particleRef.index());
        out.append('}');
    }

    private void path(Polyline path, String identity) {
        out.append('{').append(identity).append(",\"points\":[");
        for (int i = 0; i < path.size(); i++) {
            int point = i;
            numbers(
                    i == 0 ? "{\"position\":" : ",{\"position\":",
                    3,
                    component -> path.get(point, Polyline.POSITION + component));
            numbers(",\"color\":", 4, component -> path.get(point, Polyline.COLOR + component));
            numbers(",\"thickness\":", 1, component -> path.get(point, Polyline.THICKNESS));
            out.append('}');
        }
        out.append("]}");
    }

    private void column(String prefix, Column column, int index) {
        numbers(prefix, column.lanes(), component -> column.lane(component)[index]);
    }

    private void numbers(String prefix, int components, IntToDoubleFunction values) {
        out.append(prefix).append(components > 1 ? "[" : "");
        for (int component = 0; component < components; component++) {
            float value = (float) values.applyAsDouble(component);
            out.append(component > 0 ? "," : "")
                    .append(Float.isFinite(value) ? Json.Numeral.of(value).digits() : "null");
        }
        out.append(components > 1 ? "]" : "");
    }
}
