package mote.compile;

import java.util.List;
import java.util.Objects;
import mote.collision.Collider;
import mote.crowd.Social;
import mote.curve.Curve;
import mote.force.Seek;
import mote.glsl.Recipe;
import mote.glsl.Script;
import mote.glsl.Snippet;
import mote.glsl.SteadyForce;
import mote.math.Attributes;
import mote.math.Hashes;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Force;
import mote.project.Library;
import mote.project.Project;
import mote.project.Simulator;
import mote.project.Spawner;
import mote.spi.Attribute;
import mote.spi.Generator;
import mote.spi.Setup;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import mote.swarm.Lifetimes;
import org.jspecify.annotations.Nullable;

/**
 * Gathers one emitter's modules into the functions that the renderer's shaders call. Each module is given the setup
 * that its kernel is, and so the same random numbers.
 */
final class Translator {
    private final Script script = new Script();
    private final Project project;
    private final Emitter emitter;
    private final Needs needs;
    private final Hindrances hindrances;
    private final List<Use<Force>> forces;
    private final List<Use<Collider>> colliders;

    private record Use<T>(T module, Setup setup) {}

    private Translator(Supplies supplies, Emitter emitter) {
        project = supplies.project();
        this.emitter = emitter;
        needs = new Needs(supplies);
        hindrances = new Hindrances(emitter);
        forces = uses(Library.FORCES, project.assets().forceFields(), emitter.forceFieldIds());
        colliders = uses(Library.COLLIDERS, project.assets().colliders(), emitter.colliderIds());
    }

    static Translation translate(Supplies supplies, Emitter emitter, Spawner spawner) {
        Lifetimes lifetimes = Headroom.lifetimes(spawner.lifetimeAttributeGenerator());
        if (emitter.dialect() != Dialect.MOTE || emitter.simulation() == Simulator.CPU) {
            return new Translation(Simulator.CPU, null, lifetimes, List.of());
        }
        Translator translator = new Translator(supplies, emitter);
        translator.write(spawner);
        Recipe recipe = translator.script.finish();
        List<String> found = translator.hindrances.with(translator.script, recipe);
        return new Translation(emitter.simulation(), found.isEmpty() ? recipe : null, lifetimes, found);
    }

    private void write(Spawner spawner) {
        forces.forEach(force -> hindrances.check(force.module()));
        colliders.forEach(collider -> hindrances.check(collider.module()));
        script.define("LOCAL", emitter.space() == Emitter.Space.LOCAL);
        script.define("TURNS_WITH_EMITTER", emitter.renderConfiguration().turnsWithEmitter());
        script.define("PLANAR", project.plane() != null);
        script.define("COLLIDES", !colliders.isEmpty());
        script.function(
                "void begin()",
                glsl -> glsl.let("step", project.step())
                        .let("seed", Hashes.narrow(project.seed()))
                        .let("box", Objects.requireNonNullElse(emitter.wrap(), Vec3.ZERO))
                        .code("wholeStep = step;\nworldSeed = uint(seed);\nwrapBox = abs(box);"));
        script.function("void generate()", glsl -> writeSpawner(glsl, spawner));
        script.function("void kick()", glsl -> writeForces(glsl, Force.Mode.IMPULSE, "1.0", "p.velocity += push"));
        script.function("vec3 displacement()", glsl -> {
            glsl.code("vec3 shift = vec3(0.0);");
            runAll(glsl, uses(Library.MOTIONS, project.assets().motionBehaviors(), emitter.motionBehaviorIds()));
            glsl.code("return shift;");
        });
        script.function(
                "void paint()",
                glsl -> runAll(
                        glsl, uses(Library.VISUALS, project.assets().visualBehaviors(), emitter.visualBehaviorIds())));
        if (emitter.simulation() == Simulator.STATELESS) {
            script.function(
                    "void steadyForces(out vec3 pull, out float drag, out vec3 carry)", this::writeSteadyForces);
        } else {
            writeStep();
        }
    }

    /** In the order of {@link mote.particle.Nursery}, with the slots of {@link Spawning}. */
    private void writeSpawner(Snippet glsl, Spawner spawner) {
        SpawnShape shape = spawner.spawnShape();
        if (shape != null) {
            glsl.within(needs.setup(1, List::of), own -> own.run(shape));
        } else {
            writeSlot(glsl, 1, spawner.positionAttributeGenerator(), Attributes.VECTOR, "p.position = made.xyz;");
        }
        if (shape != null && project.plane() != null) {
            Flattening.writeShape(glsl, shape);
        }
        writeSlot(glsl, 0, spawner.colorAttributeGenerator(), Attributes.COLOR, "p.color = made * birth.tint;");
        writeSlot(
                glsl, 2, spawner.rotationAttributeGenerator(), Attributes.ANGLES, "p.rotation = fromEuler(made.xyz);");
        writeSlot(glsl, 3, spawner.scaleAttributeGenerator(), Attributes.VECTOR, "p.scale = made.xyz;");
        writeSlot(glsl, 4, spawner.linearVelocityAttributeGenerator(), Attributes.VECTOR, "p.velocity = made.xyz;");
        if (project.plane() != null) {
            Flattening.writeVelocity(glsl);
        }
        writeSlot(glsl, 5, spawner.angularVelocityAttributeGenerator(), Attributes.VECTOR, "p.spin = made.xyz;");
        writeSlot(glsl, 6, spawner.phaseAttributeGenerator(), Attributes.NUMBER, "p.phase = made.x;");
        writeSlot(glsl, 7, spawner.lifetimeAttributeGenerator(), Attributes.NUMBER, "p.lifetime = made.x;");
    }

    private <V> void writeSlot(Snippet glsl, int slot, Generator<V> generator, Attribute<V> attribute, String use) {
        glsl.within(
                needs.setup(slot, List::of),
                own -> own.generated("made", generator, attribute).code(use));
    }

    private void writeStep() {
        for (Use<Force> force : forces) {
            script.reach(force.module().field() instanceof Social social ? social.reach() : 0);
        }
        script.function("vec3 findTravel(float span)", glsl -> {
            writeForces(glsl, Force.Mode.ACCELERATION, "wholeStep", "p.velocity += push * span");
            glsl.code("vec3 travel = p.velocity * span;");
            writeFactor(glsl, "speedOverLife", emitter.speedOverLife(), "travel");
            writeForces(glsl, Force.Mode.VELOCITY, "1.0", "travel += push * span");
            glsl.code("return travel;");
        });
        script.function(
                "float timeSpun(float span)",
                glsl -> writeFactor(glsl, "spinOverLife", emitter.spinOverLife(), "span")
                        .code("return span;"));
        script.function(
                "void findArrivals(vec3 travel)",
                glsl -> forces.forEach(force -> {
                    if (force.module().field() instanceof Seek seek) {
                        glsl.within(force.setup(), seek::writeArrival);
                    }
                }));
        script.function("Hit meetColliders(vec3 from, vec3 move, float width)", glsl -> {
            glsl.code("Hit hit = noHit();");
            colliders.forEach(collider -> glsl.within(collider.setup(), collider.module()::write));
            glsl.code("return hit;");
        });
    }

    /** A force that aims at a velocity divides the change by {@code dt}. */
    private void writeForces(Snippet glsl, Force.Mode mode, String dt, String use) {
        for (Use<Force> force : forces) {
            Curve strength = force.module().strengthOverLife();
            if (force.module().applyMode() == mode) {
                glsl.within(force.setup(), own -> {
                    own.code("float dt = " + dt + ";\nvec3 push = vec3(0.0);")
                            .run(force.module().field());
                    if (strength != null) {
                        own.let("strength", strength).code("push *= factorAt(strength, lived());");
                    }
                    own.code(use + ";");
                });
            }
        }
    }

    private Snippet writeFactor(Snippet glsl, String key, @Nullable Curve curve, String target) {
        return curve == null
                ? glsl
                : glsl.within(
                        needs.setup(key, 0),
                        own -> own.let("curve", curve).code(target + " *= factorAt(curve, lived());"));
    }

    private void writeSteadyForces(Snippet glsl) {
        glsl.code("pull = carry = vec3(0.0);\ndrag = 0.0;");
        for (Use<Force> force : forces) {
            Force.Mode mode = force.module().applyMode();
            if (force.module().field() instanceof SteadyForce steady && mode != Force.Mode.IMPULSE) {
                glsl.within(
                        force.setup(),
                        own -> own.let("ownPull", steady.pull())
                                .let("ownDrag", steady.drag())
                                .code(
                                        mode == Force.Mode.VELOCITY
                                                ? "carry += ownPull;"
                                                : "pull += ownPull;\ndrag += ownDrag;"));
            }
        }
    }

    private static void runAll(Snippet glsl, List<? extends Use<?>> uses) {
        uses.forEach(use -> glsl.within(use.setup(), own -> own.run(use.module())));
    }

    private <T> List<Use<T>> uses(String list, List<Asset<T>> assets, List<Integer> ids) {
        return needs.compileAll(list, Asset.byId(assets), ids, Use::new);
    }
}
