package mote.gl.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.project.Dialect;
import mote.module.catalog.ModuleCatalog;
import mote.module.generator.OncePerCycle;
import mote.module.neighbor.NeighborForce;
import mote.module.shape.random.CharacterSurface;
import mote.spi.ForceField;
import mote.spi.Generator;
import mote.spi.MotionBehavior;
import mote.spi.Rgba;
import mote.spi.Rotation;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import mote.spi.VisualBehavior;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every built-in module, found through the schema, against the CPU. A shader takes a software driver a good part of a
 * second, so each emitter here has one module of every family.
 */
class EveryModuleTest extends CpuGpuComparison {
    private static final double TOLERANCE = 1e-3;
    private static final Schema SCHEMA = ModuleCatalog.builtIn();

    /**
     * For the types whose defaults would do nothing here. {@code ONE} and {@code OTHER} stand for two values of an
     * attribute.
     */
    private static final Map<String, String> SETTINGS = Map.ofEntries(
            Map.entry("shape Box", "size: [1, 2, 3]"),
            Map.entry("shape MeshSurface", "modelId: 0"),
            Map.entry("shape Image", "imageId: 0"),
            // At its centre it would shake a particle about by chance.
            Map.entry("force Attraction", "strength: 0.5"),
            Map.entry("force SpeedLimit", "minimum: 1.5, maximum: 2"),
            Map.entry(
                    "visual StretchOverLife",
                    "height: {keys: [{time: 0, value: 1}, {time: 1, value: 3}], otherKeys: [{time: 0, value: 2}]}"),
            Map.entry("generator Constant", "value: ONE"),
            Map.entry("generator Random", "minimum: ONE, maximum: OTHER"),
            Map.entry("generator RandomSet", "values: [ONE, OTHER]"),
            Map.entry("generator InterpolatedRandomSet", "values: [ONE, OTHER, ONE]"),
            Map.entry("generator WeightedRandomSet", "values: [{value: ONE, weight: 1}, {value: OTHER, weight: 3}]"),
            Map.entry("generator Linear", "from: ONE, to: OTHER"),
            Map.entry("generator Time", "from: ONE, to: OTHER"),
            Map.entry("generator OverEmitterLife", "from: ONE, to: OTHER"),
            Map.entry("generator BrightnessColor", "brightnessGenerator: {type: 'Random', minimum: 0.2, maximum: 2}"));

    /** One module, and how to give it to an emitter. */
    record ModuleCase(String name, Consumer<TestProject.EmitterBuilder> addTo) {
        @Override
        public String toString() {
            return name;
        }
    }

    /**
     * Those that depend on neighbours are chaotic, and are compared by distribution elsewhere. Only the CPU can ask the
     * game for a surface, and only it knows a particle's loop cycle.
     */
    private static Stream<ModuleCase> of(
            Class<?> family, Class<?> argument, String use, BiConsumer<TestProject.EmitterBuilder, String> addTo) {
        return SCHEMA.variants(new ValueType.Family(family, argument)).stream()
                .filter(variant -> !NeighborForce.class.isAssignableFrom(variant.type())
                        && variant.type() != CharacterSurface.class
                        && variant.type() != OncePerCycle.class)
                .map(variant -> {
                    String name = use + " " + variant.name();
                    String module = "type: '" + variant.name() + "'"
                            + (SETTINGS.containsKey(name) ? ", " + SETTINGS.get(name) : "");
                    return new ModuleCase(name, draft -> addTo.accept(draft, module));
                });
    }

    private static Stream<ModuleCase> forces(String mode) {
        return of(
                ForceField.class,
                null,
                "force",
                (draft, module) -> draft.force(module + ", applyMode: '" + mode + "'"));
    }

    private static Stream<ModuleCase> generators(Class<?> value, String attribute, String one, String other) {
        return of(
                Generator.class,
                value,
                "generator",
                (draft, module) -> draft.initial(
                        attribute, "{" + module.replace("ONE", one).replace("OTHER", other) + "}"));
    }

    private static List<List<ModuleCase>> families() {
        return Stream.of(
                        of(SpawnShape.class, null, "shape", TestProject.EmitterBuilder::shape),
                        forces("Acceleration"),
                        forces("Impulse"),
                        forces("Velocity"),
                        of(MotionBehavior.class, null, "motion", TestProject.EmitterBuilder::motion),
                        of(VisualBehavior.class, null, "visual", TestProject.EmitterBuilder::visual),
                        generators(Rgba.class, "color", "[0.1, 0.2, 0.3, 0.4]", "[2, 1, 0.5, 1]"),
                        generators(Vec3.class, "angularVelocity", "[-1, 0, 1]", "[2, 1, 3]"),
                        generators(Rotation.class, "rotation", "[10, -20, 30]", "[80, 40, 120]"),
                        generators(Float.class, "phase", "0.25", "2"))
                .map(Stream::toList)
                .toList();
    }

    /** Each family starts at another index, so that a force does not meet itself in another mode. */
    static Stream<List<ModuleCase>> emitters() {
        List<List<ModuleCase>> families = families();
        return IntStream.range(0, families.stream().mapToInt(List::size).max().orElseThrow())
                .mapToObj(turn -> IntStream.range(0, families.size())
                        .mapToObj(family -> families.get(family)
                                .get((turn + 5 * family) % families.get(family).size()))
                        .toList());
    }

    private static TestProject.EmitterBuilder baseEmitter() {
        // Off the Y axis, on which a Vortex has no direction.
        TestProject.EmitterBuilder draft =
                spray("Gpu").launched("timeRange: {duration: 2}, initialMotionState: {position: [1.3, 0.2, 1.1]}");
        byte[] rgba = new byte[4 * 16];
        new Random(1).nextBytes(rgba);
        draft.owner().image(new RgbaImage(4, 4, 4, rgba)).model(new TriangleMesh(new float[] {
            0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 2, 0, 0, 0, 1, 0, 0, 1, 1, 1,
            0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 1
        }));
        return draft;
    }

    @ParameterizedTest
    @MethodSource("emitters")
    void theGpuAgreesWithTheCpu(List<ModuleCase> cases) {
        TestProject.EmitterBuilder draft = baseEmitter();
        cases.forEach(moduleCase -> moduleCase.addTo.accept(draft));

        assertThat(worstDifference(draft.owner(), 60)).isLessThan(TOLERANCE);
    }

    /** Every centre, axis and target is the origin here, where the particles rest together. */
    static Stream<String> forcesAtTheOrigin() {
        return SCHEMA.variants(new ValueType.Family(ForceField.class, null)).stream()
                .filter(variant -> Dialect.MOTE.rules().supports(variant))
                .map(variant -> "type: '" + variant.name() + "'"
                        + (variant.name().equals("Seek") ? ", target: [0, 0, 0], arrivalRadius: 0" : ""));
    }

    @ParameterizedTest
    @MethodSource("forcesAtTheOrigin")
    void noForceLosesAParticleAtItsSingularPoint(String force) {
        TestProject rig = TestProject.singleEmitter()
                .with("simulation: 'Gpu'")
                .burst(3)
                .force(force)
                .owner();

        assertThat(List.of(readCpu(Fixtures.run(rig.play(), 5)), read(Fixtures.run(onGpu(rig), 5), rig)))
                .allSatisfy(particles -> assertThat(particles)
                        .hasSize(3)
                        .allSatisfy(particle -> assertThat(particle.position().length()
                                        + particle.velocity().length())
                                .isFinite()));
    }

    @Test
    void everyModuleTriedChangesTheParticles() {
        List<ReadBackParticle> plain = readCpu(baseEmitter().after(60));

        assertThat(families().stream().flatMap(List::stream).filter(moduleCase -> {
                    TestProject.EmitterBuilder draft = baseEmitter();
                    moduleCase.addTo.accept(draft);
                    return readCpu(draft.after(60)).equals(plain);
                }))
                .isEmpty();
    }
}
