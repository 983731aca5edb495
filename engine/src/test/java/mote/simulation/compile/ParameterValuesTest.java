package mote.simulation.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import mote.base.cache.TableCache;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.module.emission.ConstantRate;
import mote.module.visual.ColorOverLife;
import mote.module.visual.SizeOverLife;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParameterValuesTest {
    private static final String PARAMETERS = "parameters: [{type: 'Number', name: 'intensity', value: 2},"
            + " {type: 'Number', name: 'heat', value: 15, range: {minimum: 10, maximum: 30}},"
            + " {type: 'Vector', name: 'wind', value: [1, 2, 3]}, {type: 'Color', name: 'tint'},"
            + " {type: 'Gradient', name: 'colors'}, {type: 'Curve', name: 'size'}]";

    private static final String RATE =
            "type: 'ConstantRate', rate: 10, bindings: [{property: 'rate', parameter: 'intensity', mode: 'Multiply'}]";

    private static final String GRADIENT =
            "type: 'ColorOverLife', bindings: [{property: 'gradient', parameter: 'colors'}]";

    private static final String REMAP =
            "remap: {keys: [{time: 1, value: 300}, {time: 0, value: 100, interpolation: 'Linear'}]}";

    private final TestProject rig = new TestProject().root(PARAMETERS);
    private final TableCache cache = new TableCache();

    @Test
    void theBaseHoldsTheDefaultsAndIsWhatIsPlayedWhileOnlyLiveValuesChange() {
        rig.emitter(0).emits(RATE);
        CompiledProject base = compile();
        ParameterValues values = new ParameterValues(base);

        assertThat(base.project().assets().emissionPatterns().getFirst().value())
                .isEqualTo(new ConstantRate(20));
        assertThat(firstSlot(values)).isEqualTo(20);
        values.set("intensity", 7);
        assertThat(values.update()).isSameAs(base);
        assertThat(firstSlot(values)).isEqualTo(70);
    }

    @Test
    void anInstanceFollowsItsDefaultsInAllThatItHasNotSet() {
        rig.emitter(0)
                .emits("type: 'ConstantRate', bindings: [{property: 'rate', parameter: 'intensity'},"
                        + " {property: 'rate', parameter: 'heat', mode: 'Add'}]");
        ParameterValues system = new ParameterValues(compile());
        ParameterValues instance = new ParameterValues(system);
        ParameterValues other = new ParameterValues(system);

        instance.set("intensity", 5);
        assertThat(firstSlot(instance)).isEqualTo(20);
        system.set("intensity", 3);
        system.set("heat", 20);
        assertThat(List.of(firstSlot(instance), firstSlot(other), firstSlot(system)))
                .containsExactly(25f, 23f, 23f);
        assertThat(List.of(instance.hasOwnValues(), other.hasOwnValues(), other.isSet("heat"), other.isSet("wind")))
                .containsExactly(true, false, true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "heat, Replace, false, 99, 30",
        "heat, Replace, false, -5, 10",
        "heat, Replace, true, 15, 150",
        "heat, Multiply, true, 99, 1200",
        "intensity, Add, true, 0.5, 204",
        "intensity, Replace, true, 7, 300",
        "intensity, Replace, true, -7, 100"
    })
    void aNumberIsClampedToItsRangeAndRemappedByItsPlaceInIt(
            String name, String mode, boolean remapped, float set, float expected) {
        rig.emitter(0)
                .emits("type: 'ConstantRate', rate: 4, bindings: [{property: 'rate', parameter: '%s', mode: '%s'%s}]"
                        .formatted(name, mode, remapped ? ", " + REMAP : ""));
        ParameterValues values = new ParameterValues(compile());
        values.set(name, set);

        assertThat(firstSlot(values)).isEqualTo(expected);
    }

    @Test
    void bindingsOfAColourAndOfItsComponentsApplyInOrder() {
        rig.emitter(0)
                .visual("type: 'Pulse', bindings: [{property: 'colorA', parameter: 'tint'},"
                        + " {property: 'colorA/g', parameter: 'heat', mode: 'Add'},"
                        + " {property: 'colorA', parameter: 'intensity', mode: 'Multiply'}]");
        ParameterValues values = new ParameterValues(compile());
        values.set("tint", 1, 2, 3, 0.5f);

        assertThat(firstSlotComponents(values)).containsExactly(2f, 34f, 6f, 0.5f);
    }

    @Test
    void missingComponentsAreTheFilesAndAProviderNeedsNoParameter() {
        rig.emitter(0)
                .force("type: 'Drag', bindings: [{property: 'wind', parameter: 'wind'}]")
                .motion("type: 'SnapTarget', targetProvider: 'hand'");
        ParameterValues values = new ParameterValues(compile());
        values.set("wind", 7, 8, 9);
        values.set("wind", 5);
        values.set("hand", 4, 6);

        assertThat(firstSlotComponents(values)).containsExactly(5f, 2f, 3f, 0f);
        assertThat(values.value(1, 1)).isEqualTo(6);
        assertThat(List.of(values.has("hand"), values.has("size"), values.has("foot")))
                .containsExactly(true, true, false);
    }

    @Test
    void badValuesAreRefusedAndChangeNothing() {
        rig.emitter(0).force("type: 'Drag', bindings: [{property: 'wind', parameter: 'wind'}]");
        ParameterValues values = new ParameterValues(compile());

        assertThatIllegalArgumentException()
                .isThrownBy(() -> values.set("gust", 1))
                .withMessage("there is no parameter \"gust\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> values.set("wind", 9, Float.NaN, 9))
                .withMessageContaining("must be finite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> values.set("colors", 1))
                .withMessage("the parameter \"colors\" takes a gradient, not numbers");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> values.set("wind", gradient(1)))
                .withMessageEndingWith("takes numbers, not a gradient");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> values.set("size", gradient(1)))
                .withMessageEndingWith("takes a curve, not a gradient");
        assertThat(values.hasOwnValues()).isFalse();
        assertThat(firstSlotComponents(values)).containsExactly(1f, 2f, 3f, 0f);
    }

    @Test
    void valuesCarryOverToAnEditedProjectWhereTheyStillFit() {
        rig.emitter(0).emits(RATE);
        ParameterValues old = new ParameterValues(compile());
        old.set("intensity", 9);
        old.set("wind", 1, 1, 1);
        old.set("tint", 1, 1, 1, 1);
        old.set("colors", gradient(2));

        TestProject edited = new TestProject()
                .root("parameters: [{type: 'Gradient', name: 'colors'}, {type: 'Number', name: 'wind'},"
                        + " {type: 'Number', name: 'heat'}, {type: 'Number', name: 'intensity', range: {maximum: 4}}]");
        edited.emitter(0).emits(RATE);
        ParameterValues values = new ParameterValues(new CompiledProject(edited.project(), edited.assets(), cache));
        values.copyFrom(old);

        assertThat(firstSlot(values)).isEqualTo(40);
        assertThat(List.of("intensity", "wind", "tint", "colors", "heat"))
                .filteredOn(values::isSet)
                .containsExactly("intensity", "colors");
    }

    @Test
    void aVariantSharesAllThatItsChangesDoNotTouch() {
        rig.emitter(0).visual(GRADIENT);
        rig.emitter(1).visual("type: 'SizeOverLife', bindings: [{property: 'curve', parameter: 'size'}]");
        rig.emitter(2).emits(RATE).with("spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 0}}");
        CompiledProject base = compile();
        ParameterValues values = new ParameterValues(base);
        Curve curve = new Curve(List.of(), null, 256);

        values.set("colors", gradient(5));
        CompiledProject first = values.update();
        values.set("size", curve);
        CompiledProject second = values.update();

        assertThat(renewed(base.emitters(), first.emitters())).containsExactly(0);
        assertThat(renewed(first.emitters(), second.emitters())).containsExactly(1);
        assertThat(renewed(base.launches(), second.launches())).isEmpty();
        assertThat(second.effect(0).orElseThrow()).isSameAs(base.effect(0).orElseThrow());
        assertThat(second.project().assets().visualBehaviors())
                .map(asset -> (Object) asset.value())
                .containsExactly(new ColorOverLife(gradient(5)), new SizeOverLife(curve));
    }

    @Test
    void aBoundMaterialRenewsItsEmitterAndABoundLaunchOnlyItself() {
        rig.asset(AssetLibrary.MATERIALS, "bindings: [{property: 'cameraFade', parameter: 'intensity'}]");
        rig.emitter(0).launched("id: 7");
        rig.emitter(1).with("shading: {materialId: 0}");
        Project project = Fixtures.with(
                rig.project(),
                AssetLibrary.EFFECTS + "/0/bindings",
                "[{property: 'emitterSpawnContexts/#7/initialMotionState/linearVelocity', parameter: 'wind'}]");
        CompiledProject base = new CompiledProject(project, rig.assets(), cache);
        ParameterValues values = new ParameterValues(base);
        values.set("intensity", 5);
        values.set("wind", 0, 0, 0);
        CompiledProject variant = values.update();

        assertThat(renewed(base.emitters(), variant.emitters())).containsExactly(1);
        assertThat(renewed(base.launches(), variant.launches())).containsExactly(0);
        assertThat(variant.effect(0).orElseThrow().launches().getFirst())
                .isSameAs(variant.launches().getFirst());
    }

    @Test
    void instancesShareVariantsAndAnEqualValueCompilesNothing() {
        rig.emitter(0).visual(GRADIENT);
        ParameterValues system = new ParameterValues(compile());
        ParameterValues instance = new ParameterValues(system);
        system.set("colors", gradient(2));
        assertThat(instance.update()).isSameAs(system.update());

        instance.set("colors", gradient(3));
        CompiledProject variant = instance.update();
        assertThat(variant).isNotSameAs(system.update());
        instance.set("colors", gradient(4));
        instance.update();
        instance.set("colors", gradient(3));
        assertThat(instance.update()).isSameAs(variant);
    }

    @Test
    void variantsLeaveTheTableCacheAlone() {
        rig.emitter(0).visual(GRADIENT).visual("type: 'SizeOverLife'");
        ParameterValues values = new ParameterValues(compile());
        int size = cache.size();
        for (int frame = 2; frame < 50; frame++) {
            values.set("colors", gradient(frame));
            assertThat(values.update().tableCache().bakeCount()).isEqualTo(1);
        }
        assertThat(cache.size()).isEqualTo(size);
    }

    @Test
    void whatNothingUsesNeedsNoVariantAndWhatAShaderUsesDoes() {
        String octaves = "type: 'CurlNoise', bindings: [{property: 'octaves', parameter: 'heat'}]";
        rig.emitter(0).force("enabled: false, " + octaves);
        rig.asset(AssetLibrary.FORCES, octaves);
        rig.emitter(1)
                .emits(RATE)
                .force("type: 'Drag', bindings: [{property: 'wind', parameter: 'wind'}]")
                .with("simulation: 'Stateless'");
        CompiledProject base = compile();
        ParameterValues values = new ParameterValues(base);

        values.set("heat", 11);
        values.set("intensity", 11);
        assertThat(values.update()).isSameAs(base);
        values.set("wind", 11);
        assertThat(renewed(base.emitters(), values.update().emitters())).containsExactly(1);
    }

    @Test
    void aLaunchHasRoomForAllThatItsParametersAllow() {
        String ranged = "bindings: [{property: '%s', parameter: 'heat'}]";
        rig.emitter(0).emits("type: 'ConstantRate', " + ranged.formatted("rate"));
        rig.emitter(1).emits("type: 'ConstantRate', rate: 30");
        rig.emitter(2).emits("type: 'PeriodicBurst', " + ranged.formatted("interval"));
        rig.emitter(3).emits("type: 'PeriodicBurst', interval: 10");
        rig.emitter(4).emits(RATE);
        rig.emitter(5).emits("type: 'ConstantRate'");
        rig.emitter(6).emits("type: 'ConstantRate'").initial("lifetime", "30");
        Project project = Fixtures.with(
                rig.project(),
                AssetLibrary.SPAWNERS + "/5/bindings",
                "[{property: 'lifetimeAttributeGenerator/value', parameter: 'heat'}]");
        int[] capacities = new CompiledProject(project, rig.assets(), cache)
                .launches().stream().mapToInt(CompiledLaunch::estimatedCapacity).toArray();

        assertThat(capacities[0]).isEqualTo(capacities[1]);
        assertThat(capacities[2]).isEqualTo(capacities[3]);
        assertThat(capacities[4]).isEqualTo(Integer.MAX_VALUE);
        assertThat(capacities[5]).isEqualTo(capacities[6]);
    }

    @Test
    void targetsBeamEndsLaunchPositionsAndTheHueShiftAreLive() {
        rig.emitter(0)
                .force("type: 'Seek', bindings: [{property: 'target', parameter: 'wind'}]")
                .launched("id: 7")
                .with(
                        "renderConfiguration: {renderType: 'Beam', configurationData: {}}, bindings: [{property: 'renderConfiguration/configurationData/end', parameter: 'wind'}]");
        Project project = Fixtures.with(
                rig.project(),
                AssetLibrary.EFFECTS + "/0/bindings",
                "[{property: 'emitterSpawnContexts/#7/initialMotionState/position', parameter: 'wind'}, {property: 'hueShift', parameter: 'intensity'}]");
        CompiledProject base = new CompiledProject(project, rig.assets(), cache);
        ParameterValues values = new ParameterValues(base);
        values.set("intensity", 90);
        values.set("wind", 4, 5, 6);

        assertThat(values.update()).isSameAs(base);
        CompiledEmitter emitter = base.emitters().getFirst();
        assertThat(List.of(
                        emitter.beamEnd(),
                        emitter.movement().forces().getFirst().arrival().target(),
                        base.launches().getFirst().position()))
                .allMatch(vector -> vector.component(values, 1) == 5);
        assertThat(base.effect(0).orElseThrow().hueShift().valueIn(values)).isEqualTo(90);
    }

    @Test
    void anInstanceThatIsGivenTheSameGradientAndChangingNumbersAllocatesNothing() {
        rig.emitter(0)
                .visual(GRADIENT)
                .emits("type: 'ConstantRate', bindings: [{property: 'rate', parameter: 'heat', " + REMAP + "}]");
        ParameterValues values = new ParameterValues(new ParameterValues(compile()));
        ThreadMXBean memory = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        Gradient gradient = gradient(4);
        float[] heat = {10};
        long least = Long.MAX_VALUE;
        for (int play = 0; play < 10; play++) {
            long before = memory.getCurrentThreadAllocatedBytes();
            heat[0]++;

            values.set("colors", gradient);
            values.set("heat", heat);
            values.update();
            least = Math.min(least, memory.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private CompiledProject compile() {
        return new CompiledProject(rig.project(), rig.assets(), cache);
    }

    private static float firstSlot(ParameterValues values) {
        return firstSlotComponents(values).getFirst();
    }

    private static List<Float> firstSlotComponents(ParameterValues values) {
        values.update();
        return IntStream.range(0, 4)
                .mapToObj(component -> values.value(0, component))
                .toList();
    }

    private static Gradient gradient(float red) {
        return new Gradient(List.of(new Gradient.ColorStop(0, new Gradient.Rgb(red, 0, 0))), List.of(), 256);
    }

    /** Returns the indices at which two lists hold different objects. */
    @SuppressWarnings("ReferenceEquality") // Render setups are cached by identity.
    private static List<Integer> renewed(List<?> before, List<?> after) {
        return IntStream.range(0, before.size())
                .filter(index -> before.get(index) != after.get(index))
                .boxed()
                .toList();
    }
}
