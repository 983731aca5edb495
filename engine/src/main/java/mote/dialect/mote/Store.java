package mote.dialect.mote;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mote.collision.Collider;
import mote.compile.AppliedForce;
import mote.compile.CompiledEmitter;
import mote.crowd.Throng;
import mote.math.Floats;
import mote.math.Quaternions;
import mote.particle.Block;
import mote.particle.Body;
import mote.particle.Crew;
import mote.particle.Easel;
import mote.particle.Extra;
import mote.particle.Playback;
import mote.particle.Pool;
import mote.particle.Rows;
import mote.particle.Surroundings;
import mote.path.Polyline;
import mote.project.Emitter;
import mote.project.Force;
import mote.state.SimulationState;
import mote.swarm.Swarm;
import org.jspecify.annotations.Nullable;

/** One emitter's particles, in birth order, with their trails and ribbons. */
public final class Store implements SimulationState {
    final Pool pool;
    final List<Spout> running = new ArrayList<>();

    /** Null until a force between its particles needs it. */
    private @Nullable Throng throng;

    private final int threads;

    /** By block, where its first particle comes among them all. */
    int[] blockStarts = {};

    private final Crew.Job reckon = (job, hand) -> throng().work(job, hand);
    final Wakes wakes;
    /** Null if its particles are on the CPU, in the pool. */
    final @Nullable Swarm swarm;

    CompiledEmitter emitter;

    /** The sum of its running copies' headroom. */
    long headroom;

    int nextId;

    private final Rows<Spout> spouts;

    private final Flight flight;
    private final Seeded memory;

    /** Null if the guise is stored. */
    private @Nullable Easel easel;

    /** Seconds before the present at which the easel shows the particles. */
    private float easelLag;

    private boolean easelPaints = true;
    private final float step;
    private final float[] turn = new float[4];

    /** Stores with equal seats take over each other's buffers on the GPU. */
    Store(
            CompiledEmitter emitter,
            Surroundings surroundings,
            Rows<Spout> spouts,
            Object seat,
            Flight flight,
            Seeded memory,
            Crew crew) {
        threads = crew.size();
        this.flight = flight;
        this.memory = memory;
        easel = emitter.guiseFollowsFromSeed() && !emitter.guiseIsRead() ? new Easel(this::paintOnEasel) : null;
        this.emitter = emitter;
        swarm = emitter.translation().newSwarm(surroundings.hardware, seat, surroundings.exactStep(), (row, count) -> {
            spouts.get(row).particles -= count;
            surroundings.swarming.giveBack(count);
        });
        this.spouts = spouts;
        step = surroundings.step();
        // Above every id that Confetti's counter gives, and unmoved by edits to other emitters.
        pool = new Pool(spouts, (Integer.toUnsignedLong(emitter.id()) + 1) << 32, easel);
        pool.admit(emitter);
        pool.require(Extra.SEED);
        pool.require(Extra.AGE);
        if (isLocal()) {
            pool.require(Extra.SHOWN);
        }
        if (emitter.obstacles().stream()
                .anyMatch(obstacle -> obstacle.collider().response() == Collider.Response.STICK)) {
            pool.require(Extra.STUCK);
        }
        if (emitter.children().onCollision() != null) {
            pool.require(Extra.CONTACT);
        }
        if (emitter.children().periodic() != null) {
            pool.require(Extra.FIRINGS);
        }
        wakes = new Wakes(emitter, pool, spouts, surroundings, crew);
    }

    public CompiledEmitter emitter() {
        return emitter;
    }

    public Pool pool() {
        return pool;
    }

    public Optional<Swarm> swarm() {
        return Optional.ofNullable(swarm);
    }

    /**
     * By row, how each running copy stood a share of a step ago: place, size and rotation. Other rows, and hidden ones,
     * are zeros.
     */
    public FloatBuffer stances(float back) {
        int rows = running.stream().mapToInt(spout -> spout.row + 1).max().orElse(0);
        FloatBuffer stances = FloatBuffer.allocate(8 * rows);
        for (Spout spout : running) {
            if (!spout.playback.visible) {
                continue;
            }
            stances.position(8 * spout.row);
            for (int lane = 0; lane < 3; lane++) {
                stances.put(Floats.mix(spout.stance.place[lane], spout.lastPlace[lane], back));
            }
            System.arraycopy(spout.stance.turn, 0, turn, 0, 4);
            Quaternions.approach(turn, spout.lastRotation, back);
            stances.put(spout.stance.size).put(turn);
        }
        return stances.clear();
    }

    /** The effects that it runs in. */
    public Stream<Playback> playbacks() {
        return running.stream().map(spout -> spout.playback);
    }

    public List<? extends Polyline> trails() {
        return wakes.trails();
    }

    public List<? extends Polyline> ribbons() {
        return wakes.ribbons();
    }

    /** The most particles that may be alive now. */
    public long capacity() {
        Integer given = emitter.source().capacity();
        return given == null ? headroom : Integer.toUnsignedLong(given);
    }

    public boolean isLocal() {
        return emitter.source().space() == Emitter.Space.LOCAL;
    }

    /** Loads a particle as the world sees it, whatever space it lives in. */
    public void load(Block block, int index, Body body) {
        load(block, index, 0, body);
    }

    /** The same, a share of the last step ago, if the pool keeps its earlier step. */
    public void load(Block block, int index, float back, Body body) {
        body.load(block, index);
        if (back > 0 && block.keepsEarlier()) {
            block.rewind(index, back, body);
        }
        if (isLocal()) {
            Spout spout = spouts.get(block.row()[index]);
            System.arraycopy(spout.stance.turn, 0, turn, 0, 4);
            Quaternions.approach(turn, spout.lastRotation, back);
            Quaternions.rotate(turn, body.velocity);
            if (emitter.source().renderConfiguration().turnsWithEmitter()) {
                Quaternions.prepend(turn, body.rotation);
            }
            for (int lane = 0; lane < 3; lane++) {
                body.scale[lane] *= spout.stance.size;
                body.velocity[lane] *= spout.stance.size;
            }
        }
    }

    /** Particles that store no guise are seen, from now on, as they were a share of a step ago. */
    public void lookBack(float share) {
        easelLag = share * step;
        wipeEasel();
    }

    void wipeEasel() {
        if (easel != null) {
            easel.wipe();
        }
    }

    void lendEasel(Block block) {
        if (easel != null) {
            easel.lendTo(block);
        }
    }

    /** From now on stores colours, sizes and rotations, as something has happened that a seed does not tell. */
    void storeGuise() {
        if (easel != null) {
            easelPaints = false;
            pool.require(Extra.GUISE);
            pool.admit(emitter);
            easel = null;
        }
    }

    /** Brings colours and sizes up to date with the emitter's behaviours, without a step. */
    void repaint() {
        wipeEasel();
        for (int i = 0; easel == null && i < pool.blocks().size(); i++) {
            Block block = pool.blocks().get(i);
            int newborns = block.count();
            if (block.keepsEarlier()) {
                flight.repaint(this, block, step);
                block.keepEarlierLook(0);
                while (newborns > 0 && block.age()[newborns - 1] <= step) {
                    newborns--;
                }
            }
            flight.repaint(this, block, 0);
            block.keepEarlierLook(newborns);
        }
    }

    private void paintOnEasel(Block block) {
        if (block.count() > 0) {
            memory.recall(emitter, block);
            if (easelPaints) {
                flight.repaint(this, block, easelLag);
            }
        }
    }

    /** It is first asked for by one thread, at a birth or as a step begins. */
    Throng throng() {
        if (throng == null) {
            throng = new Throng(threads);
        }
        return throng;
    }

    /** Works out the forces between its particles, if there are any. */
    void takeRoll(Crew crew) {
        float reach = emitter.movement().reach();
        if (!(reach > 0)) {
            return;
        }
        throng().clear(pool.size());
        if (blockStarts.length < pool.blocks().size()) {
            blockStarts = new int[2 * pool.blocks().size()];
        }
        for (int i = 0, start = 0; i < pool.blocks().size(); i++) {
            Block block = pool.blocks().get(i);
            throng().add(block.id(), block.position(), block.velocity(), block.count());
            blockStarts[i] = start;
            start += block.count();
        }
        for (int i = 0; i < emitter.movement().forces().size(); i++) {
            AppliedForce force = emitter.movement().forces().get(i);
            if (force.social() != null && force.mode() != Force.Mode.IMPULSE) {
                throng().want(force.social(), force.mode() == Force.Mode.ACCELERATION ? step : 1);
            }
        }
        crew.run(throng().sort(reach), reckon);
    }
}
