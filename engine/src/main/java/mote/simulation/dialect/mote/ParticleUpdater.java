package mote.simulation.dialect.mote;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.kernel.curve.CurveMultiplier;
import mote.model.project.Force;
import mote.module.force.Seek;
import mote.module.neighbor.NeighborForce;
import mote.module.neighbor.NeighborQuery;
import mote.simulation.compile.AppliedForce;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledMovement;
import mote.simulation.compile.TintingKernel;
import mote.simulation.particle.EmitterTable;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SimulationContext;
import mote.simulation.particle.UpdateContext;
import mote.spi.Column;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/** Advances particles by one step. Each moves only for the part of the step in which it is alive. */
final class ParticleUpdater extends UpdateContext implements NeighborQuery, TintingKernel.Canvas {
    private final EmitterTable<EmitterInstance> instances;
    private final boolean planar;
    private final CollisionSolver collisionSolver;

    private final ParticleBlock lone = ParticleBlock.with(
            OptionalColumn.GUISE, OptionalColumn.SPIN, OptionalColumn.SHOWN, OptionalColumn.AGE, OptionalColumn.SEED);

    /** The seconds for which each particle moves in this step. */
    private final float[] span = new float[ParticleBlock.SIZE];

    private final float[] weight = new float[ParticleBlock.SIZE];
    private final Column push = new Column(3, ParticleBlock.SIZE);
    private final Column travel = new Column(3, ParticleBlock.SIZE);
    private final Column earlierVelocity = new Column(3, ParticleBlock.SIZE);
    private final Column canvas = new Column(4, ParticleBlock.SIZE);
    private final float[] point = new float[3];
    private @Nullable ParticleStore store;
    /** The index of the block being advanced; −1 while impulses are applied to new particles. */
    private int blockNumber;

    private boolean onCanvas;
    private boolean accelerating = true;
    private float lag;

    ParticleUpdater(SimulationContext context, EmitterTable<EmitterInstance> instances) {
        super(context);
        this.instances = instances;
        collisionSolver = new CollisionSolver(context);
        planar = context.planar;
    }

    /** While prewarming, the current step is this many seconds in the past. */
    void lagBehind(float seconds) {
        lag = seconds;
    }

    /**
     * Advances a whole block, and sets each particle's event flags.
     *
     * @param seen whether this step or the next may be drawn
     */
    void advance(ParticleStore owner, int number, boolean warmingOnly, boolean seen) {
        ParticleBlock block = owner.pool.blocks().get(number);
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
        aim(block, 0, block.count(), emitter.resources());
        if (!emitter.colliders().isEmpty()) {
            ColumnMath.copy(block.velocity(), earlierVelocity, 0, end());
        }
        findTravel(emitter.movement(), emitter.speed());
        flatten(position());
        flatten(travel);
        if (emitter.colliders().isEmpty()) {
            ColumnMath.addScaled(block.position(), travel, 1, 0, end());
        } else {
            collisionSolver.move(block, travel, earlierVelocity, emitter.colliders());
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
            ColumnMath.get(block.shown(), i, point);
            instances.get(block.row()[i]).animatedTransform.carry(point);
            ColumnMath.set(block.shown(), i, point);
        }
        flatten(position());
        flatten(velocity());
        flatten(block.shown());
        if (owner.pool.storesGuise() && (seen || emitter.guiseIsRead())) {
            paintAnew();
        }
        if (block.keepsEarlier()) {
            // Particles spawned in this step have no previous state, only a velocity to go back along.
            block.keepEarlier(newborns, end());
            ColumnMath.addScaled(block.earlierShown(), velocity(), owner.isLocal() ? 0 : -step(), newborns, end());
        }
        markTheDead(block);
    }

    /** Computes a block's colours and sizes as they were some seconds ago. */
    void repaint(ParticleStore owner, ParticleBlock block, float seconds) {
        store = owner;
        aim(block, 0, block.count(), owner.emitter.resources());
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
            ColumnMath.copy(block().initialColor(), block().color(), 0, end());
            ColumnMath.copy(block().initialScale(), block().scale(), 0, end());
        }
        paint(visuals);
    }

    private static void markTheDead(ParticleBlock block) {
        float[] ages = block.age();
        float[] lifetimes = block.lifetime().x();
        byte[] fates = block.fate();
        for (int i = 0; i < block.count(); i++) {
            if (!(ages[i] < lifetimes[i]) && ages[i] >= 0) {
                fates[i] |= ParticleBlock.DEAD;
            }
        }
    }

    /** Applies the impulses of their forces to new particles. Their ages must be 0. */
    void kick(ParticleStore owner, ParticleBlock block, int start, int end) {
        store = owner;
        blockNumber = -1;
        aim(block, start, end, owner.emitter.resources());
        kick(owner.emitter.movement());
    }

    /** Moves an emitter itself for some seconds, by the same rule as a particle. Its lifetime is one loop cycle. */
    void move(EmitterInstance instance, float seconds) {
        if (instance.launch.movement().isEmpty() && instance.body.coast(seconds)) {
            return;
        }
        store = null;
        instance.body.store(lone, 0);
        lone.row()[0] = instance.row;
        lone.seed()[0] = instance.seed;
        lone.age()[0] = (float) Math.max(instance.age, 0);
        lone.lifetime().x()[0] = Float.POSITIVE_INFINITY;
        aim(lone, 0, 1, instance.launch.resources());
        lived()[0] = instance.progressAt(instance.age);
        if (!instance.begun) {
            kick(instance.launch.movement());
        }
        span[0] = seconds;
        findTravel(instance.launch.movement(), null);
        ColumnMath.addScaled(lone.position(), travel, 1, 0, 1);
        turn(null);
        show(instance.launch.movement());
        instance.body.load(lone, 0);
    }

    /** A new particle's age starts below 0, by how far into the step it is spawned. */
    private void growOlder(ParticleBlock block, boolean warmingOnly) {
        float[] ages = block.age();
        float[] lifetimes = block.lifetime().x();
        int count = block.count();
        Arrays.fill(span, 0, count, step());
        for (int i = 0; warmingOnly && i < count; i++) {
            span[i] = instances.get(block.row()[i]).warming ? step() : 0;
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

    private void kick(CompiledMovement movement) {
        Arrays.fill(span, start(), end(), 1);
        apply(movement, Force.Mode.IMPULSE, velocity());
    }

    private void findTravel(CompiledMovement movement, @Nullable CurveMultiplier speed) {
        apply(movement, Force.Mode.ACCELERATION, velocity());
        ColumnMath.fill(travel, start(), end(), 0);
        ColumnMath.addWeighted(travel, velocity(), weighted(speed), start(), end());
        apply(movement, Force.Mode.VELOCITY, travel);
    }

    private void apply(CompiledMovement movement, Force.Mode mode, Column target) {
        accelerating = mode == Force.Mode.ACCELERATION;
        for (int i = 0; i < movement.forces().size(); i++) {
            AppliedForce force = movement.forces().get(i);
            if (force.mode() == mode) {
                force.kernel().accelerate(this, push);
                ColumnMath.addWeighted(target, push, weighted(force.strength()), start(), end());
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
            float length = ColumnMath.length(travel, i);
            float back = length > 0
                    ? FloatMath.saturate(
                            -(x * travel.x()[i] + y * travel.y()[i] + z * travel.z()[i]) / (length * length))
                    : 0;
            if (FloatMath.length(x + back * travel.x()[i], y + back * travel.y()[i], z + back * travel.z()[i])
                    <= goal.arrivalRadius()) {
                ColumnMath.add(position(), i, -back * travel.x()[i], -back * travel.y()[i], -back * travel.z()[i]);
                block().fate()[i] |= ParticleBlock.ARRIVED | ParticleBlock.DEAD;
            }
        }
    }

    private void turn(@Nullable CurveMultiplier spin) {
        if (block().spins()) {
            float[] seconds = weighted(spin);
            for (int i = this.start(); i < this.end(); i++) {
                Quaternions.turn(block().rotation(), block().spin(), seconds[i], i);
            }
        }
    }

    /** Returns each particle's time span, times a curve over its life if there is one. */
    private float[] weighted(@Nullable CurveMultiplier curve) {
        if (curve == null) {
            return span;
        }
        curve.multiply(this, lived(), span, weight);
        return weight;
    }

    /**
     * A force that targets a velocity divides the change by this. An impulse or a velocity is not multiplied by the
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
        return instances.get(block().row()[index]).ageInRound();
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
        ColumnMath.fill(canvas, start(), end(), 1);
        onCanvas = true;
        painter.apply(this);
        onCanvas = false;
        ColumnMath.multiply(color(), canvas, start(), end());
    }

    @Override
    public void react(NeighborForce force, Column acceleration) {
        if (store == null || !(force.reach() > 0)) {
            return;
        }
        if (blockNumber < 0) {
            store.neighborSolver().kick(force, block().id(), this, acceleration);
        } else {
            store.neighborSolver().read(force, step(), store.blockStarts[blockNumber], end(), acceleration);
        }
    }
}
