package mote.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import mote.base.problem.Problem;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.model.asset.LoadedAssets;
import mote.module.catalog.ModuleCatalog;
import mote.testing.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhaseAndDetailChecksTest {
    /** Effect 0 launches emitter 0, whose particles start emitter 1. */
    private static final String PROJECT = """
            {assets: {
              emissionPatterns: [{id: 0, type: 'ConstantRate'}], particleSpawners: [{id: 0}],
              particleEmitterDescriptors: [
                {id: 0, dialect: 'mote', EMITTER, spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1, timeRange: {SUB}}}},
                {id: 1, dialect: 'mote'}, {id: 2, dialect: 'confetti', CONFETTI}],
              particleEffectDescriptors: [
                {id: 0, EFFECT, emitterSpawnContexts: [{emitterDescriptorId: 0, timeRange: {TIMING}}]},
                {id: 1, OTHER, emitterSpawnContexts: [{emitterDescriptorId: 2, timeRange: {EXACT}}]},
                {id: 2, OUTER, innerEffects: [{effectId: 3, NESTED}]}, {id: 3, INNER}]}}""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            TIMING=startOn: 'Trigger'                                    | timeRange/trigger | has no name
            TIMING=startOn: 'Trigger', trigger: 'hit '                   | timeRange/trigger | with a space
            TIMING=trigger: 'hit'                                        | timeRange/trigger | unless startOn is Trigger
            TIMING=startOn: 'Stop', loop: true                           | timeRange/loop | runs once
            TIMING=startOn: 'Stop', untilStopped: true                   | timeRange/untilStopped | runs once
            TIMING=startOn: 'Stop'; EMITTER=holdUntilStopped: 0.5        | timeRange/startOn | holdUntilStopped has no effect
            TIMING=loop: true, untilStopped: true                        | timeRange/untilStopped | no effect on a loop
            TIMING=untilStopped: true; EMITTER=holdUntilStopped: 0.5     | timeRange/untilStopped | keeps adding
            EMITTER=holdUntilStopped: 2                                  | 0/~value/holdUntilStopped | at most 1
            SUB=startOn: 'Stop'                                          | deathEmitterSpawnContext/timeRange/startOn | on a sub-emitter
            NESTED=duration: -1                                          | innerEffects/0/duration | at least 0
            EFFECT=detailLevels: [{distance: 30}, {distance: 20}]        | detailLevels/1/distance | from near to far
            EFFECT=detailLevels: [{distance: 30}, {distance: 30}]        | detailLevels/1/distance | never applies
            EFFECT=detailLevels: [{distance: -1}]                        | detailLevels/0/distance | at least 0
            EFFECT=detailLevels: [{quality: 2}]                          | detailLevels/0/quality | at most 1
            EFFECT=detailLevels: [{stepInterval: 0}]                     | detailLevels/0/stepInterval | at least 1
            OTHER=detailLevels: [{stepInterval: 2}]                      | detailLevels/0/stepInterval | takes every step
            EMITTER=maxDetailLevel: 0                                    | 0/~value/maxDetailLevel | no effect that plays
            EMITTER=maxDetailLevel: 1; EFFECT=detailLevels: [{}]         | 0/~value/maxDetailLevel | lower it
            OTHER=sleepWhenHidden: true                                  | 1/~value/sleepWhenHidden | cannot sleep
            INNER=hueShift: 90                                           | innerEffects/0/effectId | hueShift does not apply
            INNER=detailLevels: [{}]                                     | innerEffects/0/effectId | detailLevels do not apply
            EXACT=startOn: 'Stop'                                        | timeRange/startOn | on a confetti emitter
            EXACT=untilStopped: true                                     | timeRange/untilStopped | on a confetti emitter
            CONFETTI=holdUntilStopped: 0.5                               | 2/~value/holdUntilStopped | on a confetti emitter
            CONFETTI=maxDetailLevel: 0                                   | 2/~value/maxDetailLevel | on a confetti emitter
            """)
    void aKeyThatCannotWorkIsReportedWhereItIs(String keys, String place, String message) {
        assertThat(problems(keys)).singleElement().satisfies(problem -> {
            assertThat(problem.address().steps().stream().map(String::valueOf).collect(Collectors.joining("/")))
                    .endsWith(place);
            assertThat(problem.message()).contains(message);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TIMING=startOn: 'Trigger', trigger: 'hit', loop: true",
                "TIMING=loop: true; EMITTER=holdUntilStopped: 0.5, capacity: 20",
                "EMITTER=maxDetailLevel: 1; EFFECT=detailLevels: [{distance: 10}, {distance: 20, stepInterval: 2}], sleepWhenHidden: true",
                "INNER=hueShift: 90; OUTER=hueShift: 90",
                "CONFETTI=shading: {keepHue: true}"
            })
    void keysThatWorkAreNotReported(String keys) {
        assertThat(problems(keys)).isEmpty();
    }

    /** The keys replace the capitals in the project, as in {@code TIMING=loop: true; SUB=duration: 1}. */
    private static List<Problem> problems(String keys) {
        String text = PROJECT.replace("dialect:", "particleSpawnerId: 0, emissionPatternId: 0, dialect:");
        for (String part : keys.split("; ", -1)) {
            text = text.replace(part.substring(0, part.indexOf('=')), part.substring(part.indexOf('=') + 1));
        }
        return new Validator(ModuleCatalog.builtIn())
                .check(Fixtures.project(text.replaceAll("(, )?[A-Z]{3,}", "")), LoadedAssets.NONE).stream()
                        .filter(problem -> problem.severity(TargetRuntime.MOTE) != Severity.NONE)
                        .toList();
    }
}
