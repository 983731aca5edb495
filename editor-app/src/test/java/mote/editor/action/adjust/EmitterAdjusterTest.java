package mote.editor.action.adjust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.ProjectTemplates;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.format.ProjectFormat;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.model.project.Spawner;
import mote.module.catalog.ModuleCatalog;
import mote.render.build.ElementListBuilder;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.spi.ForceField;
import mote.spi.Rgba;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmitterAdjusterTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();
    private static final List<AssetKey> EFFECT = List.of(AssetKey.effect(0));

    /** Scaling by a power of two is exact in floating point, so only a wrong unit can move a particle. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Directional",
                "Attraction",
                "Wind",
                "Drag",
                "CurlNoise",
                "Blast",
                "Revolve",
                "SpeedLimit",
                "Flocking"
            })
    void twiceAsLargeAndFastIsTheSameMotion(String force) {
        ProjectDraft draft = new ProjectDraft(SCHEMA, ProjectTemplates.project());
        new AssetCreator(draft)
                .addModule(
                        draft.node(AssetKey.emitter(0))
                                .child("forceFieldIds")
                                .orElseThrow()
                                .address(),
                        SCHEMA.variantNamed(new ValueType.Family(ForceField.class, null), force)
                                .orElseThrow());
        float[] original = spritesAfter(draft.project(), 50);

        new EmitterAdjuster(draft, EFFECT).scale(2, 1);
        new EmitterAdjuster(draft, EFFECT).scale(1, 2);
        draft.set(JsonPath.parse("stepsPerSecond"), 120);
        float[] adjusted = spritesAfter(draft.project(), 50);

        assertThat(adjusted).hasSameSizeAs(original).isNotEmpty();
        for (int sprite = 0; sprite < original.length; sprite += Element.STRIDE) {
            for (int component : new int[] {0, 1, 2, Element.SIZE, Element.SIZE + 1}) {
                assertThat(adjusted[sprite + component]).isCloseTo(2 * original[sprite + component], within(1e-3f));
            }
        }
    }

    @Test
    void aPartSharedWithAnUnselectedEmitterIsCopiedFirst() {
        ProjectDraft draft = new ProjectDraft(SCHEMA, ProjectTemplates.project());
        AssetKey other =
                new HierarchyEdits(draft).addEmitter(AssetKey.effect(0)).asset();
        draft.set(other, "particleSpawnerId", 0);
        Asset<Spawner> shared = draft.project().assets().particleSpawners().getFirst();

        new EmitterAdjuster(draft, List.of(other)).adjustColors(180, 1, 1);

        assertThat(draft.project().assets().particleSpawners().getFirst()).isEqualTo(shared);
        int own = (Integer)
                draft.node(other).child("particleSpawnerId").orElseThrow().value();
        Rgba color = (Rgba) draft.node(new AssetKey(AssetLibrary.SPAWNERS, own))
                .find(JsonPath.parse("colorAttributeGenerator/value"))
                .orElseThrow()
                .value();
        assertThat(color.b()).isCloseTo(2, within(1e-4f));
        assertThat(color.r()).isCloseTo(0.16f, within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"timing-round-delay", "shape-cone", "shape-with-rate", "trigger-death", "trail-basic"})
    void aConvertedEmitterSpawnsAboutAsManyParticlesForAsLong(String name) throws Exception {
        Project original;
        try (InputStream in = getClass().getResourceAsStream("/confetti/" + name + ".json")) {
            original = new ProjectFormat(SCHEMA).read(name, in.readAllBytes()).project();
        }
        ProjectDraft draft = new ProjectDraft(SCHEMA, original);
        new EmitterAdjuster(
                        draft,
                        List.of(AssetKey.effect(original.assets()
                                .particleEffectDescriptors()
                                .getFirst()
                                .id())))
                .convertToMote();

        assertThat(DialectPropertyFilter.of(draft.project())).isEqualTo(DialectPropertyFilter.NATIVE);
        assertThat(particleSteps(draft.project())).isCloseTo(particleSteps(original), withinPercentage(10));
    }

    private static long particleSteps(Project project) {
        Simulation simulation = playing(project);
        long sum = 0;
        for (int step = 0; step < 900; step++) {
            simulation.step();
            sum += simulation.particleCount();
        }
        return sum;
    }

    private static float[] spritesAfter(Project project, int steps) {
        Simulation simulation = playing(project);
        IntStream.range(0, steps).forEach(_ -> simulation.step());
        ElementList list = new ElementList();
        new ElementListBuilder(simulation).fill(list, Viewpoint.CONFETTI, _ -> true);
        return Arrays.copyOf(list.array(), list.size());
    }

    private static Simulation playing(Project project) {
        Simulation simulation = new Simulation(project, LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        simulation.play(project.assets().particleEffectDescriptors().getFirst().id(), 0);
        return simulation;
    }
}
