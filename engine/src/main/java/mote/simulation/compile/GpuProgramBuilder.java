package mote.simulation.compile;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import mote.base.math.AttributeTypes;
import mote.base.math.Hashes;
import mote.kernel.curve.Curve;
import mote.kernel.glsl.ClosedFormForce;
import mote.kernel.glsl.EmitterShader;
import mote.kernel.glsl.EmitterShaderBuilder;
import mote.kernel.glsl.GlslSnippet;
import mote.model.collision.Collider;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.Force;
import mote.model.project.Project;
import mote.model.project.SimulationMode;
import mote.model.project.Spawner;
import mote.module.force.Seek;
import mote.module.force.StableForce;
import mote.module.neighbor.NeighborForce;
import mote.simulation.gpu.LifetimeRange;
import mote.spi.Attribute;
import mote.spi.Generator;
import mote.spi.MotionBehavior;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Collects one emitter's modules into the functions that the renderer's shaders call. Each module gets the same setup
 * as its kernel, and so the same random numbers.
 */
public final class GpuProgramBuilder {
    private static final String LEAVE_SPACE = "leaveSpace(simulated);";

    private final EmitterShaderBuilder builder = new EmitterShaderBuilder();
    private final Project project;
    private final Emitter emitter;
    private final KernelResources resources;
    private final GpuSupportCheck supportCheck;
    private final List<Use<Force>> forces;

    private final List<Use<Collider>> colliders;

    /** The same forces and motions as compiled for the CPU, which has found their spaces. */
    private final CompiledMovement movement;

    private record Use<T>(T module, Setup setup) {}

    private GpuProgramBuilder(CompileContext context, Emitter emitter, CompiledMovement movement) {
        this.movement = movement;
        project = context.project();
        this.emitter = emitter;
        resources = new KernelResources(context);
        supportCheck = new GpuSupportCheck(emitter);
        forces = uses(AssetLibrary.FORCES, project.assets().forceFields(), emitter.forceFieldIds());

        colliders = uses(AssetLibrary.COLLIDERS, project.assets().colliders(), emitter.colliderIds());
    }

    static GpuProgram build(CompileContext context, Emitter emitter, Spawner spawner, CompiledMovement movement) {
        LifetimeRange lifetimes = CapacityEstimator.lifetimes(spawner.lifetimeAttributeGenerator());
        return emitter.rules().simulationMode(emitter) == SimulationMode.CPU
                ? new GpuProgram(SimulationMode.CPU, null, lifetimes, List.of())
                : generate(context, emitter, spawner, movement, lifetimes);
    }

    /** The browser's build replaces this, and so leaves out every module's GLSL. */
    public static GpuProgram generate(
            CompileContext context,
            Emitter emitter,
            Spawner spawner,
            CompiledMovement movement,
            LifetimeRange lifetimes) {
        GpuProgramBuilder programBuilder = new GpuProgramBuilder(context, emitter, movement);
        programBuilder.write(spawner);
        EmitterShader emitterShader = programBuilder.builder.build();
        List<String> found = programBuilder.supportCheck.finish(programBuilder.builder, emitterShader);
        return new GpuProgram(emitter.simulation(), found.isEmpty() ? emitterShader : null, lifetimes, found);
    }

    private void write(Spawner spawner) {
        forces.forEach(force -> supportCheck.check(force.module()));
        colliders.forEach(collider -> supportCheck.check(collider.module()));
        builder.define("LOCAL", emitter.space() == Emitter.Space.LOCAL);
        builder.define("ROTATES_WITH_EMITTER", emitter.renderConfiguration().rotatesWithEmitter());
        builder.define("PLANAR", project.plane() != null);
        builder.define(
                "ROLLS",
                project.plane() != null && emitter.renderConfiguration().facesCamera());
        builder.define("COLLIDES", !colliders.isEmpty());
        builder.function(
                "void begin()",
                glsl -> glsl.let("step", project.step())
                        .let("seed", Hashes.narrow(project.seed()))
                        .let("box", Objects.requireNonNullElse(emitter.wrap(), Vec3.ZERO))
                        .code("wholeStep = step;\nworldSeed = uint(seed);\nwrapBox = abs(box);"));
        builder.function("void generate()", glsl -> writeSpawner(glsl, spawner));
        builder.function("void applyImpulses()", glsl -> writeForces(glsl, Force.Mode.IMPULSE, "p.velocity += push"));
        builder.function("vec3 displacement()", glsl -> writeMotions(glsl, motion -> true));
        boolean tracksTravel = TravelTracking.isNeeded(emitter, project.assets());
        builder.define("TRACKS_TRAVEL", tracksTravel);
        builder.function(
                "vec3 travelDisplacement()",
                glsl -> writeMotions(glsl, motion -> tracksTravel && TravelTracking.isTravel(motion)));
        builder.function("void applyVisuals()", glsl -> {
            enterSpace(glsl, "spaceOf(EFFECT)");
            uses(AssetLibrary.VISUALS, project.assets().visualBehaviors(), emitter.visualBehaviorIds())
                    .forEach(visual -> glsl.within(visual.setup(), scope -> scope.run(visual.module())));
            glsl.code(LEAVE_SPACE);
        });
        if (emitter.simulation() == SimulationMode.STATELESS) {
            builder.function(
                    "void steadyForces(out vec3 pull, out float drag, out vec3 carry)", this::writeClosedFormForces);
        } else {
            writeStep();
        }
    }

    /**
     * Follows the order of {@link mote.simulation.particle.SpawnContext}, with the slots of {@link CompiledSpawner}.
     */
    private void writeSpawner(GlslSnippet glsl, Spawner spawner) {
        SpawnShape shape =
                project.plane() == null ? spawner.spawnShape() : PlanarSpawning.flattened(spawner.spawnShape());
        if (shape != null) {
            glsl.within(resources.setup(1, List::of), scope -> scope.run(shape));
        } else {
            writeSlot(
                    glsl,
                    1,
                    spawner.positionAttributeGenerator(),
                    AttributeTypes.VECTOR,
                    "p.position = generated.xyz;");
        }
        if (shape != null && project.plane() != null) {
            PlanarSpawning.writeShape(glsl, shape);
        }
        writeSlot(
                glsl,
                0,
                spawner.colorAttributeGenerator(),
                AttributeTypes.COLOR,
                "p.color = generated * spawnInfo.tint;");
        writeSlot(
                glsl,
                2,
                spawner.rotationAttributeGenerator(),
                AttributeTypes.ANGLES,
                "p.rotation = fromEuler(generated.xyz);");
        writeSlot(glsl, 3, spawner.scaleAttributeGenerator(), AttributeTypes.VECTOR, "p.scale = generated.xyz;");
        writeSlot(
                glsl,
                4,
                spawner.linearVelocityAttributeGenerator(),
                AttributeTypes.VECTOR,
                "p.velocity = generated.xyz;");
        if (project.plane() != null) {
            PlanarSpawning.writeVelocity(glsl);
        }
        writeSlot(
                glsl, 5, spawner.angularVelocityAttributeGenerator(), AttributeTypes.VECTOR, "p.spin = generated.xyz;");
        writeSlot(glsl, 6, spawner.phaseAttributeGenerator(), AttributeTypes.NUMBER, "p.phase = generated.x;");
        writeSlot(glsl, 7, spawner.lifetimeAttributeGenerator(), AttributeTypes.NUMBER, "p.lifetime = generated.x;");
    }

    private <V> void writeSlot(GlslSnippet glsl, int slot, Generator<V> generator, Attribute<V> attribute, String use) {
        glsl.within(
                resources.setup(slot, List::of),
                scope -> scope.generated("generated", generator, attribute).code(use));
    }

    private void writeStep() {
        for (Use<Force> force : forces) {
            builder.neighborRadius(
                    force.module().field() instanceof NeighborForce neighborForce ? neighborForce.range() : 0);
        }
        builder.function("vec3 findStepVelocity(float span)", glsl -> {
            writeForces(glsl, Force.Mode.ACCELERATION, "p.velocity += push * span");
            glsl.code("vec3 travel = p.velocity;");
            writeFactor(glsl, "speedOverLife", emitter.speedOverLife(), "travel");
            writeForces(glsl, Force.Mode.VELOCITY, "travel += push");
            glsl.code("return travel;");
        });
        builder.function(
                "float timeSpun(float span)",
                glsl -> writeFactor(glsl, "spinOverLife", emitter.spinOverLife(), "span")
                        .code("return span;"));
        builder.function(
                "void findArrivals(vec3 travel)",
                glsl -> forces.forEach(force -> {
                    if (force.module().field() instanceof Seek seek) {
                        glsl.within(force.setup(), scope -> seek.writeArrival(declareSpace(scope, spaceOf(force))));
                    }
                }));
        builder.function("Hit castAgainstColliders(vec3 start, vec3 travel, float width)", glsl -> {
            glsl.code("Hit hit = noHit();");
            colliders.forEach(collider -> glsl.within(collider.setup(), collider.module()::write));
            glsl.code("return hit;");
        });
    }

    /** A force that targets a velocity divides the change by {@code dt}. */
    private void writeForces(GlslSnippet glsl, Force.Mode mode, String use) {
        boolean accelerates = mode == Force.Mode.ACCELERATION;
        for (Use<Force> force : forces) {
            if (force.module().applyMode() == mode) {
                glsl.within(force.setup(), scope -> {
                    enterSpace(scope, spaceOf(force))
                            .code("float dt = " + (accelerates ? "wholeStep" : "1.0") + ";\nvec3 push = vec3(0.0);");
                    if (force.module().field() instanceof StableForce stable) {
                        writeStrength(scope, force.module())
                                .code("const int forceMode = " + mode.name() + ";")
                                .code("float exposure = forceStrength" + (accelerates ? " * span;" : ";"))
                                .run(stable);
                    } else {
                        // The field takes its random streams before the curve does, as on the CPU.
                        writeStrength(scope.run(force.module().field()), force.module());
                    }
                    scope.code(LEAVE_SPACE)
                            .code("push = moduleSpace.toSimulation * push * forceStrength;\n" + use + ";");
                });
            }
        }
    }

    private static GlslSnippet writeStrength(GlslSnippet glsl, Force force) {
        Curve curve = force.strengthOverLife();
        return curve == null
                ? glsl.code("float forceStrength = 1.0;")
                : glsl.let("overLife", curve).code("float forceStrength = factorAt(overLife, lifeFraction());");
    }

    private GlslSnippet writeFactor(GlslSnippet glsl, String key, @Nullable Curve curve, String target) {
        return curve == null
                ? glsl
                : glsl.within(
                        resources.setup(key, 0),
                        scope -> scope.let("curve", curve).code(target + " *= factorAt(curve, lifeFraction());"));
    }

    private void writeClosedFormForces(GlslSnippet glsl) {
        glsl.code("pull = carry = vec3(0.0);\ndrag = 0.0;");
        for (Use<Force> force : forces) {
            Force.Mode mode = force.module().applyMode();
            if (force.module().field() instanceof ClosedFormForce closedForm && mode != Force.Mode.IMPULSE) {
                glsl.within(
                        force.setup(),
                        scope -> declareSpace(scope, spaceOf(force))
                                .let("ownPull", closedForm.constantAcceleration())
                                .code("ownPull = moduleSpace.toSimulation * ownPull;")
                                .let("ownDrag", closedForm.drag())
                                .code(
                                        mode == Force.Mode.VELOCITY
                                                ? "carry += ownPull;"
                                                : "pull += ownPull;\ndrag += ownDrag;"));
            }
        }
    }

    private void writeMotions(GlslSnippet glsl, Predicate<MotionBehavior> isIncluded) {
        // New setups each time, so that a motion takes the same random streams wherever it is written.
        List<Use<MotionBehavior>> motions =
                uses(AssetLibrary.MOTIONS, project.assets().motionBehaviors(), emitter.motionBehaviorIds());
        glsl.code("vec3 sum = vec3(0.0);");
        for (int i = 0; i < motions.size(); i++) {
            Use<MotionBehavior> motion = motions.get(i);
            String space = spaceOf(movement.motions().get(i).space(), forces.size() + i);
            if (isIncluded.test(motion.module())) {
                glsl.within(
                        motion.setup(),
                        scope -> enterSpace(scope, space)
                                .code("vec3 shift = vec3(0.0);")
                                .run(motion.module())
                                .code(LEAVE_SPACE)
                                .code("sum += moduleSpace.toSimulation * shift;"));
            }
        }
        glsl.code("return sum;");
    }

    private String spaceOf(Use<Force> force) {
        int index = forces.indexOf(force);
        return force.module().field() instanceof NeighborForce
                ? "neighborSpace()"
                : spaceOf(movement.forces().get(index).space(), index);
    }

    /** Returns the expression for a module's space. Its index counts the forces, and then the motions. */
    private static String spaceOf(ModuleSpace space, int index) {
        return "spaceOf(" + (space.targets().isEmpty() ? space.kind().name() : "kindOfModule(" + index + ")") + ")";
    }

    private static GlslSnippet declareSpace(GlslSnippet glsl, String space) {
        return glsl.code("Space moduleSpace = " + space + ";");
    }

    private static GlslSnippet enterSpace(GlslSnippet glsl, String space) {
        return declareSpace(glsl, space).code("mat2x3 simulated = enterSpace(moduleSpace);");
    }

    private <T> List<Use<T>> uses(String list, List<Asset<T>> assets, List<Integer> ids) {
        return resources.compileAll(list, Asset.byId(assets), ids, Use::new);
    }
}
