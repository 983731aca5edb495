package mote.editor.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import mote.base.json.JsonPath;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;

class HierarchyCopierTest {
    private static final AssetKey DESTINATION = AssetKey.effect(0);

    private final ProjectDraft draft = new ProjectDraft(ModuleCatalog.builtIn(), ProjectTemplates.project());

    @Test
    void aMergedEffectBringsItsMarkersGroupsAndNestedEffects() {
        GroupEdits.join(draft, DESTINATION, List.of(), "Arm");

        new HierarchyCopier(withGroupMarkerAndNestedEffect(), draft, () -> DESTINATION).merge(DESTINATION);

        assertThat(destination().markers()).extracting(Effect.Marker::name).containsExactly("thud");
        assertThat(GroupEdits.namesIn(DESTINATION, draft.project())).containsExactly("Arm", "Arm 2");
        assertThat(destination().emitterSpawnContexts())
                .extracting(EmitterLaunch::group)
                .containsExactly("", "Arm 2");
        assertThat(draft.project().assets().particleEffectDescriptors())
                .extracting(Asset::name)
                .containsExactly("Effect", "Dust");
        assertThat(destination().innerEffects())
                .extracting(Effect.Nested::effectId)
                .containsExactly(lastEffect());
    }

    @Test
    void aMergedEffectBringsItsBindingsAndDetailLevelsOnce() {
        Project torch = Fixtures.with(
                TestProject.singleEmitter()
                        .owner()
                        .root("parameters: [{type: 'Number', name: 'hue', value: 0}]")
                        .project(),
                "particleEffectDescriptors",
                "[{id: 0, emitterSpawnContexts: [{emitterDescriptorId: 0}], priority: 3, detailLevels: [{distance: 15}, {distance: 40}], bindings: [{property: 'hueShift', parameter: 'hue'}]}]");

        new HierarchyCopier(torch, draft, () -> DESTINATION).merge(DESTINATION);
        new HierarchyCopier(torch, draft, () -> DESTINATION).merge(DESTINATION);
        AssetKey empty = new HierarchyEdits(draft).addEffect().asset();
        draft.set(empty, "emitterSpawnContexts", List.of());
        new HierarchyCopier(torch, draft, () -> empty).merge(DESTINATION);

        assertThat(draft.project().parameter("hue")).isPresent();
        assertThat(draft.project().assets().particleEffectDescriptors())
                .allSatisfy(effect -> {
                    assertThat(effect.bindings())
                            .containsExactly(new ParameterBinding("hueShift", "hue", ParameterBinding.Mode.REPLACE));
                    assertThat(effect.value().detailLevels())
                            .extracting(Effect.DetailLevel::distance)
                            .containsExactly(15f, 40f);
                })
                .extracting(effect -> effect.value().priority())
                .containsExactly(0f, 3f);
    }

    @Test
    void aGroupIsDuplicatedWithItsEmittersAndANestedEffectWithoutItsEffect() {
        draft.replace(withGroupMarkerAndNestedEffect());
        List<SelectedItem> items = new ArrayList<>(carriers());
        items.addAll(SelectedItem.ofFirstEffect(draft.schema(), draft.project()));

        new HierarchyCopier(draft.project(), draft, () -> DESTINATION).copy(items);

        assertThat(destination().emitterSpawnContexts())
                .extracting(EmitterLaunch::group)
                .containsExactly("Arm", "Arm 2");
        assertThat(destination().innerEffects())
                .extracting(Effect.Nested::effectId)
                .containsExactly(lastEffect(), lastEffect());
    }

    @Test
    void deletingGroupsAndNestedEffectsKeepsTheirContents() {
        Project before = withGroupMarkerAndNestedEffect();
        draft.replace(before);

        new HierarchyEdits(draft).delete(carriers());
        PostEditFixups.apply(before, draft, LoadedAssets.NONE);

        assertThat(carriers()).isEmpty();
        assertThat(destination().emitterSpawnContexts())
                .extracting(EmitterLaunch::group)
                .containsExactly("");
        assertThat(draft.project().assets().particleEffectDescriptors()).hasSize(2);
    }

    @Test
    void theCopyOfANamedPartIsNumbered() {
        AssetKey sheet = new AssetKey(AssetLibrary.SPRITE_SHEETS, 0);
        draft.set(sheet, "name", "Embers");

        new HierarchyCopier(draft.project(), draft, () -> DESTINATION)
                .copy(List.of(SelectedItem.of(AssetKey.emitter(0))));
        new AssetCreator(draft)
                .makeUnique(ReferenceIndex.in(draft.node(AssetKey.emitter(0))).stream()
                        .filter(reference ->
                                AssetKey.referredToBy(reference).orElseThrow().equals(sheet))
                        .findFirst()
                        .orElseThrow()
                        .address());

        assertThat(draft.project().assets().spriteSheetDescriptors())
                .extracting(Asset::name)
                .containsExactly("Embers", "Embers 2", "Embers 3");
        assertThat(draft.project().assets().emissionPatterns())
                .extracting(Asset::name)
                .containsExactly("", "");
    }

    private Effect destination() {
        return (Effect) DESTINATION.in(draft.project()).orElseThrow().value();
    }

    private List<SelectedItem> carriers() {
        return KeyframeTrack.carriersIn(draft.node(DESTINATION)).stream()
                .map(carrier -> SelectedItem.ofCarrier(carrier, draft.project()))
                .toList();
    }

    /** A project whose one emitter is in the group Arm, with a marker and the nested effect Dust. */
    private static Project withGroupMarkerAndNestedEffect() {
        ProjectDraft made = new ProjectDraft(ModuleCatalog.builtIn(), ProjectTemplates.project());
        JsonPath effect = made.node(DESTINATION).address();
        AssetKey dust = new HierarchyEdits(made).addEffect().asset();
        made.set(dust, "name", "Dust");
        new HierarchyEdits(made).addNestedEffect(effect.then("innerEffects"), dust);
        GroupEdits.join(
                made, DESTINATION, List.of(effect.then("emitterSpawnContexts").then(0)), "Arm");
        made.append(effect.then("markers"), new Effect.Marker("thud", 1, Vec3.ZERO, null));
        return made.project();
    }

    private int lastEffect() {
        return draft.project().assets().particleEffectDescriptors().getLast().id();
    }
}
