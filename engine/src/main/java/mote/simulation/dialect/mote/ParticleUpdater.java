package mote.simulation.dialect.mote;

import java.util.Arrays;
import java.util.List;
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
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledMovement;
import mote.simulation.compile.KernelResources;
import mote.simulation.compile.ModuleSpace;
import mote.simulation.compile.TintingKernel;
import mote.simulation.particle.ModuleSpaces;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.SpaceMap;
import mote.simulation.particle.UpdateContext;
import mote.spi.Column;
import mote.spi.VisualBehavior;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Advances particles by one step. Each moves only for the part of the step in which it is alive. */
final class ParticleUpdater extends UpdateContext implements ForceStep, NeighborQuery, TintingKernel.Tintable {
    private static final float[] ONES = new float[ParticleBlock.SIZE];

    static {
        Arrays.fill(ONES, 1);
    }

    private final ModuleSpaceView view = new ModuleSpaceView();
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

    private final Column forceOutput = new Column(3, ParticleBlock.SIZE);
    private final Column travel = new Column(3, ParticleBlock.SIZE);
    private final Column previousVelocity = new Column(3, ParticleBlock.SIZE);
    private final Column tintColumn = new Column(4, ParticleBlock.SIZE);
    private final Vector3f target = new Vector3f();
    private ParticleStore store;

    /** Whether the range is an emitter, and not particles. */
    private boolean movesEmitter;

    /** Whether behaviours see held particles as if their lives had stood still. */
    private boolean showsUnheld;
    /** The index of the block being advanced; −1 while impulses are applied to new particles. */
    private int blockNumber;

    private boolean tinting;
    private Force.Mode mode = Force.Mode.ACCELERATION;

    @SuppressWarnings("NullAway.Init") // It is bound to a store before each use.
    ParticleUpdater() {}

    /**
     * Advances a whole block, and sets each particle's event flags.
     *
     * @param drawn whether this step or the next may be drawn
     */
    void advance(ParticleStore owner, int number, boolean drawn) {
        ParticleBlock block = owner.pool.blocks().get(number);
        blockNumber = number;
        CompiledEmitter emitter = owner.emitter;
        Prefetch.consume(block.prefetch());
        block.savePrevious(0, drawn ? block.count() : 0);
        int firstNew = block.count();
        while (firstNew > 0 && block.age()[firstNew - 1] <= 0) {
            firstNew--;
        }
        ParticleAging.advance(owner, block, span);
        bind(owner, block, 0, block.count());
        if (!emitter.colliders().isEmpty()) {
            ColumnMath.copy(block.velocity(), previousVelocity, 0, end());
        }
        computeTravel(emitter.movement(), emitter.speed());
        flatten(position());
        flatten(travel);
        TravelDither.apply(block, travel, step(), forceOutput.x());
        if (emitter.colliders().isEmpty()) {
            ColumnMath.add(block.position(), travel, 0, end());
        } else {
            collisionSolver.move(
                    block, travel, span, previousVelocity, emitter.colliders(), context().system.gameColliders);
        }
        for (int i = 0; i < emitter.movement().forces().size(); i++) {
            AppliedForce force = emitter.movement().forces().get(i);
            if (force.arrival() != null) {
                findArrivals(force.arrival(), kindOf(force.space()));
            }
        }
        integrateRotation(emitter.spin());
        if (block.tracksTravel()) {
            finishTravelVelocity(block, emitter.movement());
        }
        applyMotions(emitter.movement());
        for (int from = 0, to; owner.isLocal() && from < end(); from = to) {
            to = block.endOfRow(from);
            owner.instanceOf(block, from).motion().transform.applyToPoints(block.shown(), from, to);
        }
        flatten(position());
        flatten(velocity());
        flatten(block.shown());
        if (block.storesVisuals()) {
            resetAndApplyVisuals();
        }
        if (block.keepsPrevious()) {
            previousStates.makeUp(owner, block, firstNew, travel, span);
        }
    }

    private void bind(ParticleStore owner, ParticleBlock block, int start, int end) {
        bind(owner, block, start, end, owner.emitter.resources());
    }

    private void bind(ParticleStore owner, ParticleBlock block, int start, int end, KernelResources resources) {
        store = owner;
        movesEmitter = block.equals(emitterBlock);
        use(owner.context);
        bind(block, start, end, resources);
        view.bind(owner, block, start, end);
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

    /**
     * Computes a block's colours and sizes as they were some seconds ago, in a block that has the initial ones if it
     * does not.
     */
    void computeVisuals(ParticleStore owner, ParticleBlock block, float seconds, ParticleBlock out) {
        bind(owner, block, 0, block.count());
        useVisualsOf(out);
        if (seconds > 0) {
            float[] ages = replaceAges();
            for (int i = 0; i < block.count(); i++) {
                ages[i] = block.age()[i] - seconds;
            }
        }
        resetAndApplyVisuals();
    }

    private void resetAndApplyVisuals() {
        List<VisualBehavior.Kernel> visuals = store.emitter.visuals();
        if (block().storesSpawnVisuals() && !(block().storesVisuals() && visuals.isEmpty())) {
            ColumnMath.copy(block().initialColor(), color(), 0, end());
            ColumnMath.copy(block().initialScale(), scale(), 0, end());
        }
        showsUnheld = block().canHold();
        if (showsUnheld) {
            float[] ages = age();
            float[] unheldAges = replaceAges();
            for (int i = 0; i < end(); i++) {
                unheldAges[i] = ages[i]
                        * (block().unheldLifetime()[i] / block().lifetime().x()[i]);
            }
        }
        view.enter(ModuleSpace.Kind.EFFECT);
        applyVisuals(visuals);
        view.leave();
        showsUnheld = false;
    }

    /** Applies the impulses of their forces to new particles. Their ages must be 0. */
    void applyImpulses(ParticleStore owner, ParticleBlock block, int start, int end) {
        boolean hasTrails = owner.emitter.source().trailConfiguration() != null;
        if (!hasTrails && !owner.emitter.movement().hasImpulses()) {
            return;
        }
        blockNumber = -1;
        bind(owner, block, start, end);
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
        integrateRotation(null);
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
        apply(movement, Force.Mode.IMPULSE, velocity());
    }

    private void computeTravel(CompiledMovement movement, @Nullable CurveMultiplier speed) {
        apply(movement, Force.Mode.ACCELERATION, velocity());
        useCurve(speed);
        ColumnMath.setWeighted(travel, velocity(), weights(), start(), end());
        if (block().tracksTravel()) {
            ColumnMath.copy(velocity(), block().travelVelocity(), start(), end());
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
                accelerate(force);
                ColumnMath.addWeighted(changed, forceOutput, weights(), start(), end());
                if (mode == Force.Mode.VELOCITY && block().tracksTravel()) {
                    ColumnMath.addWeighted(block().travelVelocity(), forceOutput, strengths(), start(), end());
                }
            }
        }
        mode = Force.Mode.ACCELERATION;
    }

    private void accelerate(AppliedForce force) {
        boolean isBetweenParticles = force.neighborForce() != null && !movesEmitter;
        if (isBetweenParticles) {
            view.share(StoreNeighbors.spacesOf(store));
        }
        view.enter(isBetweenParticles ? ModuleSpace.Kind.EFFECT : kindOf(force.space()));
        force.kernel().accelerate(this, forceOutput);
        view.leave(forceOutput);
        if (isBetweenParticles) {
            view.share(store.sharedSpaces);
        }
    }

    @Override
    protected void computeOffset(AppliedMotion motion, Column offset) {
        view.enter(kindOf(motion.space()));
        motion.kernel().offset(this, offset);
        view.leave(offset);
    }

    private ModuleSpace.Kind kindOf(ModuleSpace space) {
        return movesEmitter ? space.with(context().parameters) : store.kindOf(space);
    }

    /** A particle arrives if any point of the step's travel came near enough, and is left at the nearest. */
    private void findArrivals(Seek.Arrival arrival, ModuleSpace.Kind space) {
        float radius = arrival.radius().get(this);
        float[] center = arrival.target().get(this);
        for (int i = this.start(); radius > 0 && i < this.end(); i++) {
            SpaceMap map = view.mapAt(i, space);
            map.pointToSimulation(target.set(center[0], center[1], center[2]));
            float x = target.x - position().x()[i];
            float y = target.y - position().y()[i];
            float z = target.z - position().z()[i];
            float length = ColumnMath.length(travel, i);
            float back = length > 0
                    ? FloatMath.saturate(
                            -(x * travel.x()[i] + y * travel.y()[i] + z * travel.z()[i]) / (length * length))
                    : 0;
            if (FloatMath.length(x + back * travel.x()[i], y + back * travel.y()[i], z + back * travel.z()[i])
                    <= radius * map.scale()) {
                ColumnMath.add(position(), i, -back * travel.x()[i], -back * travel.y()[i], -back * travel.z()[i]);
                block().events()[i] |= ParticleBlock.ARRIVED | ParticleBlock.DEAD;
            }
        }
    }

    private void integrateRotation(@Nullable CurveMultiplier spin) {
        if (block().spins()) {
            useCurve(spin);
            float[] seconds = weights();
            Column rotation = block().rotation();
            for (int i = this.start(); i < this.end(); i++) {
                Quaternions.turn(rotation, block().spin(), i, seconds[i], rotation, i);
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
        return super.time() - context().prewarmLagSeconds();
    }

    @Override
    public float emitterAge(int index) {
        return store.instanceOf(block(), index).ageInCycle();
    }

    @Override
    public float[] clock() {
        return showsUnheld ? block().age() : age();
    }

    @Override
    public float[] lifetime() {
        return showsUnheld ? block().unheldLifetime() : super.lifetime();
    }

    @Override
    public Column position() {
        return view.position(super.position());
    }

    @Override
    public Column velocity() {
        return view.velocity(super.velocity());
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
        return tinting ? tintColumn : super.color();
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
        if (movesEmitter || !(force.range() > 0)) {
            return;
        }
        StoreNeighbors neighbors = store.neighbors();
        if (blockNumber < 0) {
            neighbors.solver.addImpulse(force, block().id(), this, acceleration);
        } else {
            neighbors.solver.read(force, step(), neighbors.startOf(blockNumber), end(), acceleration);
        }
    }
}
