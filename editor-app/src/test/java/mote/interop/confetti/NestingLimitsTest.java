package mote.interop.confetti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.model.asset.LoadedAssets;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.compile.NestingException;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NestingLimitsTest {
    private static final Validator VALIDATOR = new Validator(ModuleCatalog.builtIn());

    @Test
    void everyNestedInstanceWithinTheLimitsPlays() {
        assertThat(ParticleState.of(Fixtures.run(Fixtures.playing(nested(2, 20)), 1)))
                .hasSize(400);
        assertThat(ParticleState.of(Fixtures.run(Fixtures.playing(nested(32, 1)), 1)))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "20, 2, 'more than 50,000'",
        "3, 100, 'more than 50,000'",
        "33, 1, more than 32 deep",
        "5000, 1, more than 32 deep"
    })
    void runawayNestedEffectsAreRefusedAtTheirPath(int depth, int each, String cause) {
        assertRefused(nested(depth, each), "assets/particleEffectDescriptors/0/innerEffects", cause);
    }

    @Test
    void effectsThatAllNestEachOtherAreRefused() {
        List<String> all =
                IntStream.range(0, 15).mapToObj(id -> "{effectId: " + id + "}").toList();

        assertRefused(
                withEffects(IntStream.range(0, 15).mapToObj(id -> "{id: " + id + ", innerEffects: " + all + "}")),
                "assets/particleEffectDescriptors/0/innerEffects",
                "more than 50,000");
    }

    @ParameterizedTest
    @ValueSource(ints = {257, 5000})
    void aRunawayChainOfTriggersIsRefusedAtItsStart(int length) {
        assertRefused(
                chain(length), "assets/particleEmitterDescriptors/0/spawnTriggerDescriptor", "chain of " + length);
    }

    @Test
    void theLongestChainIsCheckedAndExported() {
        Project project = chain(256);

        assertThat(VALIDATOR.checkFor(TargetRuntime.MOTE, project, LoadedAssets.NONE))
                .isEmpty();
        assertThat(ConfettiLowering.toConfetti(ModuleCatalog.builtIn(), project, LoadedAssets.NONE)
                        .origins()
                        .values())
                .contains(0, 1);
    }

    private static void assertRefused(Project project, String place, String cause) {
        assertThat(VALIDATOR.checkFor(TargetRuntime.MOTE, project, LoadedAssets.NONE))
                .isEqualTo(VALIDATOR.check(project, LoadedAssets.NONE))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.level()).isEqualTo(Problem.Level.ERROR);
                    assertThat(problem.address().startsWith(JsonPath.parse(place)))
                            .isTrue();
                    assertThat(problem.message()).contains(cause);
                });
        assertThatThrownBy(() -> Fixtures.playing(project))
                .isInstanceOf(NestingException.class)
                .hasMessageContaining(cause);
        assertThatThrownBy(() -> ConfettiLowering.toConfetti(ModuleCatalog.builtIn(), project, LoadedAssets.NONE))
                .isInstanceOf(NestingException.class);
    }

    /** Each effect nests the next so many times, and the last starts one particle. */
    private static Project nested(int depth, int each) {
        return withEffects(IntStream.rangeClosed(0, depth)
                .mapToObj(id -> id < depth
                        ? "{id: " + id + ", innerEffects: " + Collections.nCopies(each, "{effectId: " + (id + 1) + "}")
                                + "}"
                        : "{id: " + id + ", emitterSpawnContexts: [{emitterDescriptorId: 0}]}"));
    }

    private static Project withEffects(Stream<String> effects) {
        return Fixtures.with(
                TestProject.singleEmitter().owner().project(),
                AssetLibrary.EFFECTS,
                effects.toList().toString());
    }

    private static Project chain(int length) {
        return Fixtures.with(
                TestProject.singleEmitter()
                        .initial("lifetime", "0.1")
                        .launched("timeRange: {duration: 0.1}")
                        .owner()
                        .project(),
                AssetLibrary.EMITTERS,
                IntStream.range(0, length)
                        .mapToObj(id -> "{id: " + id + ", dialect: 'mote', particleSpawnerId: 0, emissionPatternId: 0"
                                + (id + 1 < length
                                        ? ", spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: "
                                                + (id + 1) + "}}}"
                                        : "}"))
                        .toList()
                        .toString());
    }
}
