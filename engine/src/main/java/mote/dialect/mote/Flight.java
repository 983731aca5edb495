package mote.dialect.mote;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import mote.compile.AppliedForce;
import mote.compile.CompiledEmitter;
import mote.compile.Movement;
import mote.compile.Tinting;
import mote.crowd.Crowd;
import mote.crowd.Social;
import mote.curve.Factor;
import mote.force.Seek;
import mote.math.Columns;
import mote.math.Floats;
import mote.math.Quaternions;
import mote.particle.Block;
import mote.particle.Extra;
import mote.particle.Pass;
import mote.particle.Rows;
import mote.particle.Surroundings;
import mote.project.Force;
import mote.spi.Column;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/** Takes particles through one step. Each moves only for the part of the step in which it is alive. */
final class Flight extends Pass implements Crowd, Tinting.Canvas {
    private final Rows<Spout> spouts;
    private final boolean planar;
    private final Bouncer bouncer;

    private final Block lone = Block.with(Extra.GUISE, Extra.SPIN, Extra.SHOWN, Extra.AGE, Extra.SEED);

    /** The seconds for which each particle moves in this step. */
    private final float[] span = new float[Block.SIZE];

    private final float[] weight = new float[Block.SIZE];
    private final Column push = new Column(3, Block.SIZE);
    private final Column travel = new Column(3, Block.SIZE);
    private final Column earlierVelocity = new Column(3, Block.SIZE);
    private final Column canvas = new Column(4, Block.SIZE);
    private final float[] point = new float[3];
    private @Nullable Store store;
    /** Of the block being advanced; −1 while newborns are kicked. */
    private int blockNumber;

    private boolean onCanvas;
    private boolean accelerating = true;
    private float lag;

    Flight(Surroundings surroundings, Rows<Spout> spouts) {
        super(surroundings);
        this.spouts = spouts;
        bouncer = new Bouncer(surroundings);
        planar = surroundings.planar;
    }

    /** While prewarming, the step being taken lies this many seconds in the past. */
    void lagBehind(float seconds) {
        lag = seconds;
    }

    /**
     * Advances a whole block, and marks what became of each particle.
     *
     * @param seen whether this step or the next may be drawn
     */
    void advance(Store owner, int number, boolean warmingOnly, boolean seen) {
        Block block = owner.pool.blocks().get(number);
        blockNumber = number;
        store = owner;
        CompiledEmitter emitter = owner.emitter;
        block.fetch();
        block.keepEarlier(0, seen ? block.count() : 0);
        int newborns = block.count();
        while (newborns > 0 && block.age()[newborns - 1] <= 0) {
            newborns--;
        }
        growOlder(block, warmingOnly);
        aim(block, 0, block.count(), emitter.needs());
        if (!emitter.obstacles().isEmpty()) {
            Columns.copy(block.velocity(), earlierVelocity, 0, end());
        }
        findTravel(emitter.movement(), emitter.speed());
        flatten(position());
        flatten(travel);
        if (emitter.obstacles().isEmpty()) {
            Columns.addScaled(block.position(), travel, 1, 0, end());
        } else {
            bouncer.move(block, travel, earlierVelocity, emitter.obstacles());
        }
        for (int i = 0; i < emitter.movement().forces().size(); i++) {
            Seek goal = emitter.movement().forces().get(i).goal();
            if (goal != null) {
                findArrivals(goal);
            }
        }
        turn(emitter.spin());
        show(emitter.movement());
        for (int i = 0; owner.isLocal() && i < end(); i++) {
            Columns.get(block.shown(), i, point);
            spouts.get(block.row()[i]).stance.carry(point);
            Columns.set(block.shown(), i, point);
        }
        flatten(position());
        flatten(velocity());
        flatten(block.shown());
        if (owner.pool.storesGuise() && (seen || emitter.guiseIsRead())) {
            paintAnew();
        }
        if (block.keepsEarlier()) {
            // Those born in this step have no earlier state, only a velocity to go back along.
            block.keepEarlier(newborns, end());
            Columns.addScaled(block.earlierShown(), velocity(), owner.isLocal() ? 0 : -step(), newborns, end());
        }
        markTheDead(block);
    }

    /** Works out a block's colours and sizes as they were some seconds ago. */
    void repaint(Store owner, Block block, float seconds) {
        store = owner;
        aim(block, 0, block.count(), owner.emitter.needs());
        float[] ages = age();
        for (int i = 0; seconds > 0 && i < block.count(); i++) {
            ages[i] -= seconds;
        }
        paintAnew();
    }

    private void paintAnew() {
        List<VisualBehavior.Kernel> visuals =
                Objects.requireNonNull(store).emitter.visuals();
        if (store.pool.storesGuise() && !visuals.isEmpty()) {
            Columns.copy(block().initialColor(), block().color(), 0, end());
            Columns.copy(block().initialScale(), block().scale(), 0, end());
        }
        paint(visuals);
    }

    private static void markTheDead(Block block) {
        float[] ages = block.age();
        float[] lifetimes = block.lifetime().x();
        byte[] fates = block.fate();
        for (int i = 0; i < block.count(); i++) {
            if (!(ages[i] < lifetimes[i]) && ages[i] >= 0) {
                fates[i] |= Block.DEAD;
            }
        }
    }

    /** Gives newborns the kicks of their forces. Their ages must be 0. */
    void kick(Store owner, Block block, int start, int end) {
        store = owner;
        blockNumber = -1;
        aim(block, start, end, owner.emitter.needs());
        kick(owner.emitter.movement());
    }

    /** Moves an emitter itself for some seconds, by the same rule as a particle. Its life is one round. */
    void move(Spout spout, float seconds) {
        if (spout.launch.movement().isEmpty() && spout.body.coast(seconds)) {
            return;
        }
        store = null;
        spout.body.store(lone, 0);
        lone.row()[0] = spout.row;
        lone.seed()[0] = spout.seed;
        lone.age()[0] = (float) Math.max(spout.age, 0);
        lone.lifetime().x()[0] = Float.POSITIVE_INFINITY;
        aim(lone, 0, 1, spout.launch.needs());
        lived()[0] = spout.progressAt(spout.age);
        if (!spout.begun) {
            kick(spout.launch.movement());
        }
        span[0] = seconds;
        findTravel(spout.launch.movement(), null);
        Columns.addScaled(lone.position(), travel, 1, 0, 1);
        turn(null);
        show(spout.launch.movement());
        spout.body.load(lone, 0);
    }

    /** A newborn's age starts below 0, by how far into the step it is born. */
    private void growOlder(Block block, boolean warmingOnly) {
        float[] ages = block.age();
        float[] lifetimes = block.lifetime().x();
        int count = block.count();
        Arrays.fill(span, 0, count, step());
        for (int i = 0; warmingOnly && i < count; i++) {
            span[i] = spouts.get(block.row()[i]).warming ? step() : 0;
        }
        for (int i = 0; i < count; i++) {
            float before = ages[i];
            ages[i] = before + span[i];
            span[i] = Math.max(span[i] + Math.min(before, 0) - Math.max(ages[i] - lifetimes[i], 0), 0);
        }
        for (int i = 0; block.sticks() && i < block.count(); i++) {
            span[i] *= 1 - block.stuck()[i];
        }
    }

    private void flatten(Column vectors) {
        if (planar) {
            Arrays.fill(vectors.z(), start(), end(), 0);
        }
    }

    private void kick(Movement movement) {
        Arrays.fill(span, start(), end(), 1);
        apply(movement, Force.Mode.IMPULSE, velocity());
    }

    private void findTravel(Movement movement, @Nullable Factor speed) {
        apply(movement, Force.Mode.ACCELERATION, velocity());
        Columns.fill(travel, start(), end(), 0);
        Columns.addWeighted(travel, velocity(), weighted(speed), start(), end());
        apply(movement, Force.Mode.VELOCITY, travel);
    }

    private void apply(Movement movement, Force.Mode mode, Column target) {
        accelerating = mode == Force.Mode.ACCELERATION;
        for (int i = 0; i < movement.forces().size(); i++) {
            AppliedForce force = movement.forces().get(i);
            if (force.mode() == mode) {
                force.kernel().accelerate(this, push);
                Columns.addWeighted(target, push, weighted(force.strength()), start(), end());
            }
        }
        accelerating = true;
    }

    /** A particle arrives if any point of the step's travel came near enough, and is left at the nearest. */
    private void findArrivals(Seek goal) {
        for (int i = this.start(); i < this.end(); i++) {
            float x = goal.target().x() - position().x()[i];
            float y = goal.target().y() - position().y()[i];
            float z = goal.target().z() - position().z()[i];
            float length = Columns.length(travel, i);
            float back = length > 0
                    ? Floats.saturate(-(x * travel.x()[i] + y * travel.y()[i] + z * travel.z()[i]) / (length * length))
                    : 0;
            if (Floats.length(x + back * travel.x()[i], y + back * travel.y()[i], z + back * travel.z()[i])
                    <= goal.arrivalRadius()) {
                Columns.add(position(), i, -back * travel.x()[i], -back * travel.y()[i], -back * travel.z()[i]);
                block().fate()[i] |= Block.ARRIVED | Block.DEAD;
            }
        }
    }

    private void turn(@Nullable Factor spin) {
        if (block().spins()) {
            float[] seconds = weighted(spin);
            for (int i = this.start(); i < this.end(); i++) {
                Quaternions.turn(block().rotation(), block().spin(), seconds[i], i);
            }
        }
    }

    /** Each particle's span, times a curve over its life if there is one. */
    private float[] weighted(@Nullable Factor curve) {
        if (curve == null) {
            return span;
        }
        curve.multiply(this, lived(), span, weight);
        return weight;
    }

    /**
     * A force that aims at a velocity divides the change by this. An impulse or a velocity is not multiplied by the
     * step again, so for those it is 1.
     */
    @Override
    public float step() {
        return accelerating ? super.step() : 1;
    }

    @Override
    public float time() {
        return super.time() - lag;
    }

    @Override
    public float emitterAge(int index) {
        return spouts.get(block().row()[index]).ageInRound();
    }

    @Override
    public float[] clock() {
        return age();
    }

    @Override
    public Column initialColor() {
        return color();
    }

    @Override
    public Column initialScale() {
        return scale();
    }

    @Override
    public Column color() {
        return onCanvas ? canvas : block().color();
    }

    @Override
    public void tintBy(VisualBehavior.Kernel painter) {
        Columns.fill(canvas, start(), end(), 1);
        onCanvas = true;
        painter.apply(this);
        onCanvas = false;
        Columns.multiply(color(), canvas, start(), end());
    }

    @Override
    public void react(Social force, Column acceleration) {
        if (store == null || !(force.reach() > 0)) {
            return;
        }
        if (blockNumber < 0) {
            store.throng().kick(force, block().id(), this, acceleration);
        } else {
            store.throng().read(force, step(), store.blockStarts[blockNumber], end(), acceleration);
        }
    }
}
