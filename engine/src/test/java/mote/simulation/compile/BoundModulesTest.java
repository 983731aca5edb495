package mote.simulation.compile;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.cache.TableCache;
import mote.base.json.JsonPath;
import mote.base.math.Vec2;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Node;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.StablePath;
import mote.kernel.schema.UnmappedJson;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.collision.ColliderShape;
import mote.model.parameter.ParameterBinder;
import mote.model.project.AssetLibrary;
import mote.model.project.Parameter;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.simulation.path.Polyline;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.Generator;
import mote.spi.MotionBehavior;
import mote.spi.Rgba;
import mote.spi.RibbonGenerator;
import mote.spi.Rotation;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import mote.spi.VisualBehavior;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import mote.testing.TestProject.EmitterBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Binds each property of each built-in module. */
class BoundModulesTest {
    private static final int STEPS = 45;

    /**
     * A project that uses one module, with random values.
     *
     * @param module the path of the module, or of the asset that it is inline in
     */
    private record Subject(String name, Project project, LoadedAssets assets, JsonPath module) {
        List<Node> properties() {
            List<Node> properties = new ArrayList<>();
            ParameterBinder.nodeAt(module, project).walk(node -> {
                // No parameter has two components, so those are bound one by one.
                if (node.value() instanceof Vec2) {
                    properties.addAll(node.children());
                } else if (ParameterBinder.isBindable(node)) {
                    properties.add(node);
                }
            });
            return properties;
        }

        Subject with(Node property, Object value) {
            return with(ParameterBinder.nodeAt(property.address(), project).replace(value, Project.class));
        }

        Subject with(Project changed) {
            return new Subject(name, changed, assets, module);
        }

        Subject bound(List<Node> properties, Parameter parameter, ParameterBinding.Mode mode) {
            JsonPath asset = new JsonPath(module.steps().subList(0, 3));
            List<ParameterBinding> bindings = properties.stream()
                    .map(property -> StablePath.between(
                            ParameterBinder.nodeAt(asset, project),
                            ParameterBinder.nodeAt(property.address(), project)))
                    .map(path -> new ParameterBinding(path.orElseThrow(), parameter.name(), mode))
                    .toList();
            return with(RecordCopies.with(
                    ParameterBinder.nodeAt(asset.then("bindings"), project).replace(bindings, Project.class),
                    "parameters",
                    List.of(parameter)));
        }

        boolean isLive(Node property) {
            Parameter changed = parameterOf(nudged(property, new Random(0)));
            if (changed.components().length == 0) {
                return false;
            }
            Subject bound = bound(List.of(property), parameterOf(property.value()), ParameterBinding.Mode.REPLACE);
            CompiledProject base = new CompiledProject(bound.project(), assets, new TableCache());
            ParameterValues values = new ParameterValues(base);
            values.set("p", changed.components());
            return values.update() == base;
        }

        Simulation play() {
            Simulation simulation = new Simulation(project, assets, WorkerPool.SINGLE_THREADED);
            simulation.play(0, 0);
            return simulation;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti", "2D"})
    void settingABoundValueGivesTheSameParticlesAsWritingIt(String kind) {
        Random random = new Random(1);
        int cases = 0;
        int visible = 0;
        for (Subject subject : subjects(kind)) {
            List<Object> unchanged = outcome(subject.play());
            for (Node property : subject.properties()) {
                Object value = nudged(property, random);
                float[] components = parameterOf(value).components();
                // A gradient or a curve is given as the default; ParameterValuesTest sets them.
                Parameter parameter = parameterOf(components.length == 0 ? value : property.value());
                Simulation bound = subject.bound(List.of(property), parameter, ParameterBinding.Mode.REPLACE)
                        .play();
                if (components.length > 0) {
                    bound.setParameter("p", components);
                }
                List<Object> written = outcome(subject.with(property, value).play());

                assertThat(outcome(bound))
                        .as("%s %s", subject.name(), property.address())
                        .isEqualTo(written);
                cases++;
                visible += written.equals(unchanged) ? 0 : 1;
            }
        }
        assertThat(cases).isGreaterThan(400);
        assertThat(visible).as("of %d changes show", cases).isGreaterThan(cases / 2);
    }

    /** The manual lists these. */
    @Test
    void allButAFewPropertiesOfModulesAreLive() {
        Set<String> compiledIn = new TreeSet<>();
        for (Subject subject : subjects("mote")) {
            for (Node property : subject.properties()) {
                if (!subject.isLive(property)
                        && !isInGradientOrCurve(property)
                        && !subject.module().steps().contains(AssetLibrary.COLLIDERS)) {
                    compiledIn.add(subject.name() + "." + property.field().key());
                }
            }
        }
        assertThat(compiledIn)
                .filteredOn(name -> !name.matches("(Flocking|ParticleCollision|Seek)\\..*|.*\\.axis"))
                .containsExactly(
                        "BurstList.time",
                        "CurlNoise.octaves",
                        "GalaxyDisk.arms",
                        "Image.threshold",
                        "Line.from",
                        "Line.to",
                        "Path.path",
                        "Path.pointsPerSegment",
                        "SmoothColorShift.colors",
                        "Transformed.rotation",
                        "WeightedRandomSet.weight");
    }

    @Test
    void liveValuesThatChangeInEveryStepAllocateNothing() {
        ThreadMXBean memory = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        Set<String> allocating = new TreeSet<>();
        for (Subject subject : subjects("mote")) {
            List<Node> live =
                    subject.properties().stream().filter(subject::isLive).toList();
            Simulation simulation = subject.bound(live, new Parameter.Amount("p", 1), ParameterBinding.Mode.MULTIPLY)
                    .play();

            float[] value = new float[1];
            long least = Long.MAX_VALUE;

            // Storage grows now and then, so the quietest of many steps counts.
            for (int step = 0; step < STEPS; step++) {
                value[0] = 1 - step * 0.001f;
                long before = memory.getCurrentThreadAllocatedBytes();
                simulation.setParameter("p", value);
                simulation.step();
                least = Math.min(least, memory.getCurrentThreadAllocatedBytes() - before);
            }
            if (least > 0) {
                allocating.add(subject.name());
            }
        }
        assertThat(allocating).isEmpty();
    }

    private static List<Subject> subjects(String kind) {
        List<Subject> subjects = new ArrayList<>();
        Family family = (type, argument, module, use) -> ModuleCatalog.builtIn()
                .variants(new ValueType.Family(type, argument))
                .forEach(variant -> {
                    EmitterBuilder emitter = emitter(kind);
                    String references = variant.fields().stream()
                            .filter(field -> field.type() instanceof ValueType.Reference)
                            .map(field -> field.key() + ": 0, ")
                            .collect(Collectors.joining());
                    use.accept(emitter, references + "type: '" + variant.name() + "'");
                    subjects.add(withEntryIds(randomized(new Subject(
                            variant.name(),
                            emitter.owner().project(),
                            emitter.owner().assets(),
                            JsonPath.parse("assets/" + module)))));
                });
        family.add(EmissionPattern.class, null, AssetLibrary.PATTERNS + "/0", EmitterBuilder::emits);
        family.add(ForceField.class, null, AssetLibrary.FORCES + "/0", EmitterBuilder::force);
        family.add(MotionBehavior.class, null, AssetLibrary.MOTIONS + "/0", EmitterBuilder::motion);
        family.add(VisualBehavior.class, null, AssetLibrary.VISUALS + "/0", EmitterBuilder::visual);
        family.add(ColliderShape.class, null, AssetLibrary.COLLIDERS + "/0", EmitterBuilder::collider);
        family.add(SpawnShape.class, null, AssetLibrary.SPAWNERS + "/0/spawnShape", EmitterBuilder::shape);
        family.add(
                RibbonGenerator.class,
                null,
                AssetLibrary.RIBBON_GENERATORS + "/0",
                (emitter, members) -> emitter.with("ribbonConfiguration: {particleLinkerId: 0, ribbonGeneratorId: 0,"
                                + " ribbonPointCount: 4, pathConfiguration: {}}")
                        .owner()
                        .asset(AssetLibrary.LINKERS, "type: 'Chain'")
                        .asset(AssetLibrary.RIBBON_GENERATORS, members));
        BiConsumer<String, Class<?>> generators = (attribute, type) -> family.add(
                Generator.class,
                type,
                AssetLibrary.SPAWNERS + "/0/" + attribute + "AttributeGenerator",
                (emitter, members) -> emitter.initial(
                        attribute,
                        "{" + members + (members.endsWith("RandomSet'") ? valuesOf(type, members) : "") + "}"));
        generators.accept("lifetime", Float.class);
        generators.accept("linearVelocity", Vec3.class);
        generators.accept("color", Rgba.class);
        generators.accept("rotation", Rotation.class);
        return subjects;
    }

    private interface Family {
        void add(Class<?> type, Class<?> argument, String module, BiConsumer<EmitterBuilder, String> use);
    }

    private static String valuesOf(Class<?> type, String members) {
        String value = type == Float.class ? "1" : type == Rgba.class ? "[1, 1, 1, 1]" : "[1, 1, 1]";
        return ", values: [%s, %<s]".formatted(members.contains("Weighted") ? "{value: " + value + "}" : value);
    }

    private static EmitterBuilder emitter(String kind) {
        float[] triangle = new float[3 * TriangleMesh.STRIDE];
        triangle[TriangleMesh.STRIDE] = 1;
        triangle[2 * TriangleMesh.STRIDE + 1] = 1;
        TestProject project = new TestProject().image(RgbaImage.WHITE).model(new TriangleMesh(triangle));
        return (kind.equals("2D") ? project.root("plane: {}") : project)
                .emitter(0)
                .dialect(kind.equals("confetti") ? kind : "mote")
                .launched("timeRange: {duration: 2}, initialMotionState: {linearVelocity: [1, 0, 0]}")
                .emits("type: 'ConstantRate', rate: 120")
                .shape("type: 'RandomSphere'")
                .initial("lifetime", "0.3")
                .initial("linearVelocity", "{type: 'Random', minimum: [-2, -2, -2], maximum: [2, 2, 2]}");
    }

    /** Defaults are often zero or equal, which would hide a mistake. */
    private static Subject randomized(Subject subject) {
        Random random = new Random(subject.name().hashCode());
        Subject changed = subject;
        for (Node property : subject.properties()) {
            if (!isInGradientOrCurve(property)) {
                changed = changed.with(property, nudged(property, random));
            }
        }
        return changed;
    }

    private static Subject withEntryIds(Subject subject) {
        List<JsonPath> entries = new ArrayList<>();
        ParameterBinder.nodeAt(subject.module(), subject.project()).walk(node -> {
            if (node.isListEntry() && !node.address().equals(subject.module())) {
                entries.add(node.address());
            }
        });
        Project project = subject.project();
        for (int id = 0; id < entries.size(); id++) {
            project = ParameterBinder.nodeAt(entries.get(id), project).withEntryId(id, Project.class);
        }
        return subject.with(project);
    }

    private static Object nudged(Node property, Random random) {
        return switch (property.value()) {
            case Float number -> number * random.nextFloat(0.3f, 0.9f) + random.nextFloat(0.05f, 0.2f);
            case Integer count -> count + random.nextInt(1, 4);
            case Gradient gradient ->
                RecordCopies.with(gradient, "colors", List.of(new Gradient.ColorStop(0, new Gradient.Rgb(0, 2, 3))));
            case Curve curve ->
                RecordCopies.with(
                        curve, "keys", List.of(new Curve.Key(0, 0.7f, Curve.Interpolation.LINEAR, 0, 0, 0, 0, false)));
            default ->
                ((ValueType.Struct) property.presentType())
                        .create(
                                property.children().stream()
                                        .map(component -> nudged(component, random))
                                        .toList(),
                                UnmappedJson.NONE);
        };
    }

    private static Parameter parameterOf(Object value) {
        return switch (value) {
            case Number number -> new Parameter.Amount("p", number.floatValue());
            case Rgba color -> new Parameter.Tint("p", color);
            case Vec3 vector -> new Parameter.Vector("p", vector);
            case Rotation angles -> parameterOf(new Vec3(angles.x(), angles.y(), angles.z()));
            case Gradient.Rgb color -> parameterOf(new Rgba(color.r(), color.g(), color.b(), 1));
            case Gradient gradient -> new Parameter.GradientValue("p", gradient);
            case Curve curve -> new Parameter.CurveValue("p", curve);
            default -> throw new AssertionError(value);
        };
    }

    private static boolean isInGradientOrCurve(Node property) {
        return Stream.iterate(property, node -> node != null, Node::parent)
                .anyMatch(node -> node.value() instanceof Gradient || node.value() instanceof Curve);
    }

    private static List<Object> outcome(Simulation simulation) {
        List<Object> outcome = new ArrayList<>(ParticleState.of(Fixtures.run(simulation, STEPS)));
        for (Polyline ribbon : simulation.contents().ribbons()) {
            for (int point = 0; point < ribbon.size(); point++) {
                outcome.add(ribbon.get(point, Polyline.POSITION + 1));
            }
        }
        return outcome;
    }
}
