package mote.simulation.dialect.mote;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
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
import mote.simulation.compile.AppliedMotion;
import mote.simulation.compile.CompiledCollider;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledMovement;
import mote.simulation.compile.ModuleSpace;
import mote.simulation.particle.ModuleSpaces;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.SpaceMap;
import mote.spi.Column;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Advances particles by one step. Each moves only for the part of the step in which it is alive. */
final class ParticleUpdater extends BatchContext implements ForceStep, NeighborQuery {
    private static final float[] ONES = new float[ParticleBlock.SIZE];

    static {
        Arrays.fill(ONES, 1);
    }

    private final CollisionSolver collisionSolver = new CollisionSolver(view);
    private final PreviousStates previousStates = new PreviousStates();

    /** Those of an emitter that is itself being moved. */
    private final ModuleSpaces emitterSpaces = new ModuleSpaces();

    private final ParticleBlock emitterBlock = ParticleBlock.with(
            OptionalColumn.VISUALS, OptionalColumn.SPIN, OptionalColumn.SHOWN, OptionalColumn.AGE, OptionalColumn.SEED);

    /** The seconds for which each particle moves in this step. */
    private final float[] span = new float[ParticleBlock.SIZE];

    private final float[] curveValues = new float[ParticleBlock.SIZE];
    private final float[] weight = new float[ParticleBlock.SIZE];
    /** Whether {@link #strengths} and {@link #weights} follow a curve at present. */
    private boolean curved;

    /** What a force or a motion has just given. */
    private final Column output = new Column(3, ParticleBlock.SIZE);

    private final Column travel = new Column(3, ParticleBlock.SIZE);
    private final Column previousVelocity = new Column(3, ParticleBlock.SIZE);
    private final Vector3f target = new Vector3f();
    private final VisualsUpdater visualsUpdater;

    private final Consumer<AppliedForce> accelerate = this::accelerate;
    private final Consumer<AppliedMotion> offset = this::offset;
    private final Consumer<List<CompiledCollider>> collide = this::collide;
    private final Consumer<AppliedForce> findArrivals = this::findArrivals;

    /** For each block of the batch, the index of its first particle that was spawned in this step. */
    private final int[] firstNew = new int[ParticleBlock.SIZE];

    /** Whether the range is an emitter, and not particles. */
    private boolean movesEmitter;

    /** The index of the block being advanced; −1 while impulses are applied to new particles. */
    private int blockNumber;

    private Force.Mode mode = Force.Mode.ACCELERATION;

    ParticleUpdater(VisualsUpdater visualsUpdater) {
        this.visualsUpdater = visualsUpdater;
    }

    /**
     * Advances whole blocks, and sets each particle's event flags.
     *
     * @param number the index of the first in its pool
     * @param drawn whether this step or the next may be drawn
     */
    void advance(BlockBatch batch, int number, boolean drawn) {
        blockNumber = number;
        movesEmitter = false;
        bind(batch);
        ParticleBlock block = block();
        CompiledEmitter emitter = store().emitter;
        Prefetch.consume(block.prefetch());
        if (drawn) {
            block.savePrevious(start(), end());
        }
        age(batch);
        if (!emitter.colliders().isEmpty()) {
            ColumnMath.copy(block.velocity(), previousVelocity, start(), end());
        }
        computeTravel(emitter.movement(), emitter.speed());
        flatten(block.position());
        flatten(travel);
        TravelDither.apply(block, start(), end(), travel, step(), output.x());
        if (emitter.colliders().isEmpty()) {
            ColumnMath.add(block.position(), travel, start(), end());
        } else {
            callForEach(collide, emitter.colliders());
        }
        for (int i = 0; i < emitter.movement().forces().size(); i++) {
            AppliedForce force = emitter.movement().forces().get(i);
            if (force.arrival() != null) {
                callForEach(findArrivals, force);
            }
        }
        integrateRotation(emitter.spin());
        if (block.tracksTravel()) {
            finishTravelVelocity(block, emitter.movement());
        }
        applyMotions(emitter.movement());
        for (int i = 0; store().isLocal() && i < batch.size(); i++) {
            showInWorld(batch.store(i), batch.block(i));
        }
        flatten(block.position());
        flatten(block.velocity());
        flatten(block.shown());
        if (block.storesVisuals()) {
            visualsUpdater.compute(batch, block);
        }
        for (int i = 0; block.keepsPrevious() && i < batch.size(); i++) {
            previousStates.makeUp(batch.store(i), batch.block(i), firstNew[i], travel, span);
        }
    }

    /** The unused entries between blocks are given no time, and so stay where they are. */
    private void age(BlockBatch batch) {
        if (batch.size() > 1) {
            Arrays.fill(span, start(), end(), 0);
        }
        for (int i = 0; i < batch.size(); i++) {
            ParticleBlock block = batch.block(i);
            int first = block.end();
            while (first > block.start() && block.age()[first - 1] <= 0) {
                first--;
            }
            firstNew[i] = first;
            ParticleAging.advance(batch.store(i), block, span);
        }
    }

    private void collide(List<CompiledCollider> colliders) {
        collisionSolver.move(block(), travel, span, previousVelocity, colliders, context().system.gameColliders);
    }

    private static void showInWorld(ParticleStore owner, ParticleBlock block) {
        for (int from = block.start(), to; from < block.end(); from = to) {
            to = block.endOfRow(from);
            owner.instanceOf(block, from).motion().transform.applyToPoints(block.shown(), from, to);
        }
    }

    private void finishTravelVelocity(ParticleBlock block, CompiledMovement movement) {
        for (int i = start(); block.sticks() && i < end(); i++) {
            if (block.stuck()[i] != 0) {
                block.travelVelocity().set(i, 0, 0, 0);
            }
        }
        addMotionVelocity(movement.travelMotions(), block.travelVelocity());
        flatten(block.travelVelocity());
    }

    /** Applies the impulses of their forces to new particles. Their ages must be 0. */
    void applyImpulses(ParticleStore owner, ParticleBlock block, int start, int end) {
        boolean hasTrails = owner.emitter.source().trailConfiguration() != null;
        if (!hasTrails && !owner.emitter.movement().hasImpulses()) {
            return;
        }
        blockNumber = -1;
        movesEmitter = false;
        bind(owner, block, start, end, owner.emitter.resources());
        applyImpulses(owner.emitter.movement());
        if (hasTrails) {
            // A trail starts where its particle is first shown.
            applyMotions(owner.emitter.movement());
        }
    }

    /** Moves an emitter itself for some seconds, by the same rule as a particle. Its lifetime is one loop cycle. */
    void move(EmitterInstance instance, float seconds) {
        EmitterMotion motion = instance.motion();
        if (instance.launch.movement().isEmpty() && motion.body.tryMoveLinearly(seconds)) {
            return;
        }

        motion.body.store(emitterBlock, 0);
        emitterBlock.row()[0] = instance.row;
        emitterBlock.seed()[0] = instance.seed;
        emitterBlock.age()[0] = (float) Math.max(instance.age, 0);
        emitterBlock.lifetime().x()[0] = Float.POSITIVE_INFINITY;
        movesEmitter = true;
        bind(instance.store, emitterBlock, 0, 1, instance.launch.resources());
        emitterSpaces.setWithin(motion.parentTransform, instance.store.motion.spaces, true);
        view.share(emitterSpaces);
        lived()[0] = instance.progressAt(instance.age);
        if (!instance.begun) {
            applyImpulses(instance.launch.movement());
        }
        span[0] = seconds;
        computeTravel(instance.launch.movement(), null);
        ColumnMath.add(emitterBlock.position(), travel, 0, 1);
        Quaternions.turn(emitterBlock.rotation(), emitterBlock.spin(), 0, seconds, emitterBlock.rotation(), 0);
        applyMotions(instance.launch.movement());
        motion.body.load(emitterBlock, 0);
    }

    private void flatten(Column vectors) {
        if (context().planar) {
            Arrays.fill(vectors.z(), start(), end(), 0);
        }
    }

    private void applyImpulses(CompiledMovement movement) {
        Arrays.fill(span, start(), end(), 1);
        apply(movement, Force.Mode.IMPULSE, block().velocity());
    }

    private void computeTravel(CompiledMovement movement, @Nullable CurveMultiplier speed) {
        apply(movement, Force.Mode.ACCELERATION, block().velocity());
        useCurve(speed);
        ColumnMath.setWeighted(travel, block().velocity(), weights(), start(), end());
        if (block().tracksTravel()) {
            ColumnMath.copy(block().velocity(), block().travelVelocity(), start(), end());
            ColumnMath.scale(block().travelVelocity(), strengths(), start(), end());
        }
        apply(movement, Force.Mode.VELOCITY, travel);
    }

    private void apply(CompiledMovement movement, Force.Mode applied, Column changed) {
        mode = applied;
        for (int i = 0; i < movement.forces().size(); i++) {
            AppliedForce force = movement.forces().get(i);
            if (force.mode() == mode) {
                useCurve(force.strength());
                callForAllAfterFirst(accelerate, force);
                ColumnMath.addWeighted(changed, output, weights(), start(), end());
                if (mode == Force.Mode.VELOCITY && block().tracksTravel()) {
                    ColumnMath.addWeighted(block().travelVelocity(), output, strengths(), start(), end());
                }
            }
        }
        mode = Force.Mode.ACCELERATION;
    }

    private void accelerate(AppliedForce force) {
        boolean isBetweenParticles = force.neighborForce() != null && !movesEmitter;
        if (isBetweenParticles) {
            view.share(StoreNeighbors.spacesOf(store()));
        }
        enter(isBetweenParticles ? ModuleSpace.Kind.EFFECT : kindOf(force.space()));
        force.kernel().accelerate(this, output);
        leave(output);
        if (isBetweenParticles) {
            view.share(store().sharedSpaces);
        }
    }

    @Override
    protected Column computeOffset(AppliedMotion motion) {
        callForAllAfterFirst(offset, motion);
        return output;
    }

    private void offset(AppliedMotion motion) {
        enter(kindOf(motion.space()));
        motion.kernel().offset(this, output);
        leave(output);
    }

    @Override
    ModuleSpace.Kind kindOf(ModuleSpace space) {
        return movesEmitter ? space.with(context().parameters) : super.kindOf(space);
    }

    /** A particle arrives if any point of the step's travel came near enough, and is left at the nearest. */
    private void findArrivals(AppliedForce force) {
        Seek.Arrival arrival = Objects.requireNonNull(force.arrival());
        ModuleSpace.Kind space = kindOf(force.space());
        Column position = block().position();
        float radius = arrival.radius().get(this);
        float[] center = arrival.target().get(this);
        for (int i = this.start(); radius > 0 && i < this.end(); i++) {
            SpaceMap map = view.mapAt(i, space);
            map.pointToSimulation(target.set(center[0], center[1], center[2]));
            float x = target.x - position.x()[i];
            float y = target.y - position.y()[i];
            float z = target.z - position.z()[i];
            float length = ColumnMath.length(travel, i);
            float back = length > 0
                    ? FloatMath.saturate(
                            -(x * travel.x()[i] + y * travel.y()[i] + z * travel.z()[i]) / (length * length))
                    : 0;
            if (FloatMath.length(x + back * travel.x()[i], y + back * travel.y()[i], z + back * travel.z()[i])
                    <= radius * map.scale()) {
                ColumnMath.add(position, i, -back * travel.x()[i], -back * travel.y()[i], -back * travel.z()[i]);
                block().events()[i] |= ParticleBlock.ARRIVED | ParticleBlock.DEAD;
            }
        }
    }

    private void integrateRotation(@Nullable CurveMultiplier spin) {
        if (block().spins()) {
            useCurve(spin);
            Quaternions.turnSpinning(block().rotation(), block().spin(), weights(), output.x(), start(), end());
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
    public void computeAcceleration(NeighborForce force, Column acceleration) {
        if (movesEmitter || !(force.range() > 0)) {
            return;
        }
        StoreNeighbors neighbors = store().neighbors();
        if (blockNumber < 0) {
            neighbors.solver.addImpulse(force, block().id(), this, acceleration);
        } else {
            neighbors.solver.read(force, step(), neighbors.startOf(blockNumber), acceleration, start(), end());
        }
    }
}
