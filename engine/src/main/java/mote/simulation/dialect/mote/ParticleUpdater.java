package mote.simulation.dialect.mote;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.kernel.curve.CurveMultiplier;
import mote.model.project.Force;
import mote.module.force.ForceStep;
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
final class ParticleUpdater extends UpdateContext implements ForceStep, NeighborQuery, TintingKernel.Tintable {
    private static final float[] ONES = new float[ParticleBlock.SIZE];

    static {
        Arrays.fill(ONES, 1);
    }

    private final EmitterTable<EmitterInstance> instances;
    private final boolean planar;
    private final CollisionSolver collisionSolver;

    private final ParticleBlock emitterBlock = ParticleBlock.with(
            OptionalColumn.VISUALS, OptionalColumn.SPIN, OptionalColumn.SHOWN, OptionalColumn.AGE, OptionalColumn.SEED);

    /** The seconds for which each particle moves in this step. */
    private final float[] span = new float[ParticleBlock.SIZE];

    private final float[] curveValues = new float[ParticleBlock.SIZE];
    private final float[] weight = new float[ParticleBlock.SIZE];
    /** Whether {@link #strengths} and {@link #weights} follow a curve at present. */
    private boolean curved;

    private final Column forceOutput = new Column(3, ParticleBlock.SIZE);
    private final Column travel = new Column(3, ParticleBlock.SIZE);
    private final Column previousVelocity = new Column(3, ParticleBlock.SIZE);
    private final Column tintColumn = new Column(4, ParticleBlock.SIZE);
    private final float[] point = new float[3];
    private @Nullable ParticleStore store;
    /** The index of the block being advanced; −1 while impulses are applied to new particles. */
    private int blockNumber;

    private boolean tinting;
    private Force.Mode mode = Force.Mode.ACCELERATION;
    private float lag;

    ParticleUpdater(SimulationContext context, EmitterTable<EmitterInstance> instances) {
        super(context, context.clock);
        this.instances = instances;
        collisionSolver = new CollisionSolver(context);
        planar = context.planar;
    }

    /** While prewarming, the current step is this many seconds in the past. */
    void setLag(float seconds) {
        lag = seconds;
    }

    /**
     * Advances a whole block, and sets each particle's event flags.
     *
     * @param drawn whether this step or the next may be drawn
     */
    void advance(ParticleStore owner, int number, boolean prewarmingOnly, boolean drawn) {
        ParticleBlock block = owner.pool.blocks().get(number);
        blockNumber = number;
        store = owner;
        CompiledEmitter emitter = owner.emitter;
        block.prefetch();
        block.savePrevious(0, drawn ? block.count() : 0);
        int firstNew = block.count();
        while (firstNew > 0 && block.age()[firstNew - 1] <= 0) {
            firstNew--;
        }
        advanceAges(block, prewarmingOnly);
        bind(block, 0, block.count(), emitter.resources());
        if (!emitter.colliders().isEmpty()) {
            ColumnMath.copy(block.velocity(), previousVelocity, 0, end());
        }
        computeTravel(emitter.movement(), emitter.speed());
        flatten(position());
        flatten(travel);
        TravelDither.apply(block, travel, step());
        if (emitter.colliders().isEmpty()) {
            ColumnMath.addScaled(block.position(), travel, 1, 0, end());
        } else {
            collisionSolver.move(block, travel, span, previousVelocity, emitter.colliders());
        }
        for (int i = 0; i < emitter.movement().forces().size(); i++) {
            Seek seek = emitter.movement().forces().get(i).arrivalTarget();
            if (seek != null) {
                findArrivals(seek);
            }
        }
        integrateRotation(emitter.spin());
        if (block.tracksTravel()) {
            finishTravelVelocity(block, emitter.movement());
        }
        applyMotions(emitter.movement());
        for (int i = 0; owner.isLocal() && i < end(); i++) {
            ColumnMath.get(block.shown(), i, point);
            instances.get(block.row()[i]).animatedTransform.applyToPoint(point);
            ColumnMath.set(block.shown(), i, point);
        }
        flatten(position());
        flatten(velocity());
        flatten(block.shown());
        if (owner.pool.storesVisuals() && (drawn || emitter.stepReadsVisuals())) {
            resetAndApplyVisuals();
        }
        if (block.keepsPrevious()) {
            // Particles spawned in this step have no previous state, only their travel to go back along.
            block.savePrevious(firstNew, end());
            for (int i = firstNew; i < end(); i++) {
                weight[i] = span[i] > 0 && !owner.isLocal() ? -step() / span[i] : 0;
            }
            ColumnMath.addWeighted(block.previousShown(), travel, weight, firstNew, end());
        }
        markDead(block);
    }

    private void finishTravelVelocity(ParticleBlock block, CompiledMovement movement) {
        for (int i = 0; block.sticks() && i < end(); i++) {
            if (block.stuck()[i] != 0) {
                block.travelVelocity().set(i, 0, 0, 0);
            }
        }
        addMotionVelocity(movement.travelMotions(), block.travelVelocity());
        flatten(block.travelVelocity());
    }

    /** Computes a block's colours and sizes as they were some seconds ago. */
    void refreshVisuals(ParticleStore owner, ParticleBlock block, float seconds) {
        store = owner;
        bind(block, 0, block.count(), owner.emitter.resources());
        float[] ages = age();
        for (int i = 0; seconds > 0 && i < block.count(); i++) {
            ages[i] -= seconds;
        }
        resetAndApplyVisuals();
    }

    private void resetAndApplyVisuals() {
        List<VisualBehavior.Kernel> visuals =
                Objects.requireNonNull(store).emitter.visuals();
        if (store.pool.storesVisuals() && !visuals.isEmpty()) {
            ColumnMath.copy(block().initialColor(), block().color(), 0, end());
            ColumnMath.copy(block().initialScale(), block().scale(), 0, end());
        }
        applyVisuals(visuals);
    }

    private static void markDead(ParticleBlock block) {
        float[] ages = block.age();
        float[] lifetimes = block.lifetime().x();
        byte[] flags = block.events();
        for (int i = 0; i < block.count(); i++) {
            if (!(ages[i] < lifetimes[i]) && ages[i] >= 0) {
                flags[i] |= ParticleBlock.DEAD;
            }
        }
    }

    /** Applies the impulses of their forces to new particles. Their ages must be 0. */
    void applyImpulses(ParticleStore owner, ParticleBlock block, int start, int end) {
        store = owner;
        blockNumber = -1;
        bind(block, start, end, owner.emitter.resources());
        applyImpulses(owner.emitter.movement());
        if (owner.emitter.source().trailConfiguration() != null) {
            // A trail starts where its particle is first shown.
            applyMotions(owner.emitter.movement());
        }
    }

    /** Moves an emitter itself for some seconds, by the same rule as a particle. Its lifetime is one loop cycle. */
    void move(EmitterInstance instance, float seconds) {
        if (instance.launch.movement().isEmpty() && instance.body.tryMoveLinearly(seconds)) {
            return;
        }
        store = null;
        instance.body.store(emitterBlock, 0);
        emitterBlock.row()[0] = instance.row;
        emitterBlock.seed()[0] = instance.seed;
        emitterBlock.age()[0] = (float) Math.max(instance.age, 0);
        emitterBlock.lifetime().x()[0] = Float.POSITIVE_INFINITY;
        bind(emitterBlock, 0, 1, instance.launch.resources());
        lived()[0] = instance.progressAt(instance.age);
        if (!instance.begun) {
            applyImpulses(instance.launch.movement());
        }
        span[0] = seconds;
        computeTravel(instance.launch.movement(), null);
        ColumnMath.addScaled(emitterBlock.position(), travel, 1, 0, 1);
        integrateRotation(null);
        applyMotions(instance.launch.movement());
        instance.body.load(emitterBlock, 0);
    }

    /** A new particle's age starts below 0, by how far into the step it is spawned. */
    private void advanceAges(ParticleBlock block, boolean prewarmingOnly) {
        float[] ages = block.age();
        float[] lifetimes = block.lifetime().x();
        int count = block.count();
        Arrays.fill(span, 0, count, step());
        for (int i = 0; prewarmingOnly && i < count; i++) {
            span[i] = instances.get(block.row()[i]).prewarming ? step() : 0;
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

    private void applyImpulses(CompiledMovement movement) {
        Arrays.fill(span, start(), end(), 1);
        apply(movement, Force.Mode.IMPULSE, velocity());
    }

    private void computeTravel(CompiledMovement movement, @Nullable CurveMultiplier speed) {
        apply(movement, Force.Mode.ACCELERATION, velocity());
        ColumnMath.fill(travel, start(), end(), 0);
        useCurve(speed);
        ColumnMath.addWeighted(travel, velocity(), weights(), start(), end());
        if (block().tracksTravel()) {
            ColumnMath.copy(velocity(), block().travelVelocity(), start(), end());
            ColumnMath.scale(block().travelVelocity(), strengths(), start(), end());
        }
        apply(movement, Force.Mode.VELOCITY, travel);
    }

    private void apply(CompiledMovement movement, Force.Mode applied, Column target) {
        mode = applied;
        for (int i = 0; i < movement.forces().size(); i++) {
            AppliedForce force = movement.forces().get(i);
            if (force.mode() == mode) {
                useCurve(force.strength());
                force.kernel().accelerate(this, forceOutput);
                ColumnMath.addWeighted(target, forceOutput, weights(), start(), end());
                if (mode == Force.Mode.VELOCITY && block().tracksTravel()) {
                    ColumnMath.addWeighted(block().travelVelocity(), forceOutput, strengths(), start(), end());
                }
            }
        }
        mode = Force.Mode.ACCELERATION;
    }

    /** A particle arrives if any point of the step's travel came near enough, and is left at the nearest. */
    private void findArrivals(Seek seek) {
        for (int i = this.start(); i < this.end(); i++) {
            float x = seek.target().x() - position().x()[i];
            float y = seek.target().y() - position().y()[i];
            float z = seek.target().z() - position().z()[i];
            float length = ColumnMath.length(travel, i);
            float back = length > 0
                    ? FloatMath.saturate(
                            -(x * travel.x()[i] + y * travel.y()[i] + z * travel.z()[i]) / (length * length))
                    : 0;
            if (FloatMath.length(x + back * travel.x()[i], y + back * travel.y()[i], z + back * travel.z()[i])
                    <= seek.arrivalRadius()) {
                ColumnMath.add(position(), i, -back * travel.x()[i], -back * travel.y()[i], -back * travel.z()[i]);
                block().events()[i] |= ParticleBlock.ARRIVED | ParticleBlock.DEAD;
            }
        }
    }

    private void integrateRotation(@Nullable CurveMultiplier spin) {
        if (block().spins()) {
            useCurve(spin);
            float[] seconds = weights();
            for (int i = this.start(); i < this.end(); i++) {
                Quaternions.turn(block().rotation(), block().spin(), i, seconds[i], block().rotation(), i);
            }
            if (block().keepsSpinStep()) {
                for (int i = this.start(); i < this.end(); i++) {
                    block().spinStep()[i] = span[i] > 0 ? strengths()[i] * step() : 0;
                }
            }
        }
    }

    /** Sets the curve over life that {@link #strengths} and {@link #weights} follow. */
    private void useCurve(@Nullable CurveMultiplier curve) {
        curved = curve != null;
        if (curve != null) {
            curve.multiply(this, lived(), ONES, curveValues);
            for (int i = start(); i < end(); i++) {
                weight[i] = span[i] * curveValues[i];
            }
        }
    }

    /** Returns each particle's time span, times its strength. */
    private float[] weights() {
        return curved ? weight : span;
    }

    @Override
    public float[] strengths() {
        return curved ? curveValues : ONES;
    }

    @Override
    public boolean hasStrengthCurve() {
        return curved;
    }

    @Override
    public float[] exposures() {
        return mode == Force.Mode.VELOCITY ? strengths() : weights();
    }

    @Override
    public Force.Mode mode() {
        return mode;
    }

    @Override
    public float fullStep() {
        return super.step();
    }

    /**
     * A force that targets a velocity divides the change by this. An impulse or a velocity is not multiplied by the
     * step again, so for those it is 1.
     */
    @Override
    public float step() {
        return mode == Force.Mode.ACCELERATION ? fullStep() : 1;
    }

    @Override
    public float time() {
        return super.time() - lag;
    }

    @Override
    public float emitterAge(int index) {
        return instances.get(block().row()[index]).ageInCycle();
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
        return tinting ? tintColumn : block().color();
    }

    @Override
    public void tintBy(VisualBehavior.Kernel behavior) {
        ColumnMath.fill(tintColumn, start(), end(), 1);
        tinting = true;
        behavior.apply(this);
        tinting = false;
        ColumnMath.multiply(color(), tintColumn, start(), end());
    }

    @Override
    public void computeAcceleration(NeighborForce force, Column acceleration) {
        if (store == null || !(force.range() > 0)) {
            return;
        }
        if (blockNumber < 0) {
            store.neighborSolver().addImpulse(force, block().id(), this, acceleration);
        } else {
            store.neighborSolver().read(force, step(), store.blockStarts[blockNumber], end(), acceleration);
        }
    }
}
