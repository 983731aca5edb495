package mote.interop.confetti;

import static mote.interop.confetti.ConfettiLoweringTest.lower;
import static mote.interop.confetti.ConfettiLoweringTest.numbers;
import static mote.interop.confetti.ConfettiLoweringTest.seen;
import static mote.interop.confetti.ConfettiLoweringTest.thrown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import mote.interop.confetti.report.FeatureSupport;
import mote.interop.confetti.report.ModuleSupport;
import mote.interop.confetti.report.PropertySupport;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.module.force.Turbulence;
import mote.module.motion.Jitter;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;
import mote.spi.SpawnShape;
import mote.spi.VisualBehavior;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FeatureSupportTest {
    /** These match in distribution only, as each runtime draws its own numbers. */
    private static final Set<Class<?>> WHITE_NOISE = Set.of(Turbulence.class, Jitter.class);

    private final Schema schema = ModuleCatalog.builtIn();
    private final Set<ValueType> seen = new HashSet<>();
    private final Set<String> listed = new TreeSet<>();
    private final Set<String> unlisted = new TreeSet<>();

    @Test
    void everyTypeAndEveryKeyOfMotesOwnHasAnEntry() {
        visit(ValueType.Struct.of(Project.class));

        assertThat(unlisted).as("add these to ModuleSupport or PropertySupport").isEmpty();
        assertThat(listed)
                .contains(
                        "Emitter.simulation",
                        "Emitter.wrap",
                        "Drag.wind",
                        "GameCollider",
                        "Project.plane",
                        "Project.budget",
                        "CurlNoise");
    }

    /** Each type in its default settings, on particles that are thrown at an angle from beside the origin. */
    static Stream<Named<TestProject.EmitterBuilder>> modulesCalledExact() {
        Map<Class<?>, BiFunction<TestProject.EmitterBuilder, String, TestProject.EmitterBuilder>> families = Map.of(
                ForceField.class, TestProject.EmitterBuilder::force,
                VisualBehavior.class, TestProject.EmitterBuilder::visual,
                SpawnShape.class, TestProject.EmitterBuilder::shape);
        return families.entrySet().stream()
                .flatMap(entry -> typesCalledExact(entry.getKey())
                        .map(type -> Named.of(
                                type, entry.getValue().apply(thrown().initial("position", "[1, 0.5, 0.25]"), type))));
    }

    static Stream<String> motionsCalledExact() {
        return typesCalledExact(MotionBehavior.class);
    }

    @ParameterizedTest
    @MethodSource("modulesCalledExact")
    void aModuleThatIsCalledExactGivesTheSameParticles(TestProject.EmitterBuilder draft) {
        LoweredProject lowered = lower(draft);

        List<ParticleState> exported = seen(Fixtures.run(Fixtures.playing(Exports.reread(lowered)), 45), lowered, 0);

        assertThat(numbers(exported))
                .isNotEmpty()
                .containsExactly(numbers(ParticleState.of(draft.after(45))), within(1e-3));
    }

    /** A motion depends on age alone, and a Confetti particle's age is a step behind. */
    @ParameterizedTest
    @MethodSource("motionsCalledExact")
    void aMotionThatIsCalledExactGivesTheSameOffsetAtTheSameAge(String type) {
        TestProject.EmitterBuilder draft =
                TestProject.singleEmitter().initial("lifetime", "5").motion(type);
        LoweredProject lowered = lower(draft);

        List<ParticleState> exported = seen(Fixtures.run(Fixtures.playing(Exports.reread(lowered)), 45), lowered, 0);

        assertThat(numbers(exported))
                .isNotEmpty()
                .containsExactly(numbers(ParticleState.of(draft.after(44))), within(1e-3));
    }

    private static Stream<String> typesCalledExact(Class<?> familyType) {
        ValueType.Family family = new ValueType.Family(familyType, null);
        return ModuleCatalog.builtIn().variants(family).stream()
                .filter(variant -> ModuleSupport.of(family, variant).equals(Optional.of(FeatureSupport.EXACT)))
                .filter(variant -> !WHITE_NOISE.contains(variant.type()))
                .map(variant -> "type: '" + variant.name() + "'");
    }

    private void visit(ValueType type) {
        if (!seen.add(type)) {
            return;
        }
        switch (type) {
            case ValueType.Maybe(ValueType present) -> visit(present);
            case ValueType.ListOf(ValueType element) -> visit(element);
            case ValueType.Family family ->
                schema.variants(family).forEach(variant -> {
                    (ModuleSupport.of(family, variant).isPresent() ? listed : unlisted)
                            .add(variant.type().getSimpleName());
                    variant.struct().ifPresent(this::visit);
                });
            case ValueType.Struct struct ->
                struct.fields().forEach(field -> {
                    if (PropertySupport.needsEntry(struct.type(), field)) {
                        (PropertySupport.of(field).isPresent() ? listed : unlisted).add(field.toString());
                    }
                    visit(field.type());
                });
            default -> {}
        }
    }
}
