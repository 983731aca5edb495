package mote.interop.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import mote.base.json.JsonPath;
import mote.editor.model.document.RandomEdits;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.ProjectDraft;
import mote.kernel.schema.Node;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.Schema;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Asset;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.module.emission.ConstantRate;
import mote.module.force.Thrust;
import mote.testing.Fixtures;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ProjectMergerTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();
    private static final String RATE = "assets/emissionPatterns/0/rate";
    private static final String FORCE = "assets/forceFields/0/";
    private static final String EMITTER = "assets/particleEmitterDescriptors/0/";
    private static final String LAUNCHES = "assets/particleEffectDescriptors/0/emitterSpawnContexts";

    private static final Project BASE = Fixtures.project("""
            {parameters: [{type: 'Number', name: 'heat'}],
             assets: {
              particleEffectDescriptors: [{id: 0, name: 'Fire', emitterSpawnContexts: [{emitterDescriptorId: 0}, {emitterDescriptorId: 1}]}],
              particleEmitterDescriptors: [
                {id: 0, name: 'Sparks', dialect: 'mote', particleSpawnerId: 0, emissionPatternId: 0, forceFieldIds: [0, 1, 2],
                 capacity: 100, speedOverLife: {keys: [{time: 0, value: 1}, {time: 0.5, value: 2}, {time: 1, value: 3}]}},
                {id: 1, name: 'Smoke', dialect: 'mote', particleSpawnerId: 1, emissionPatternId: 1}],
              particleSpawners: [{id: 0}, {id: 1}],
              emissionPatterns: [{id: 0, type: 'ConstantRate', rate: 30}, {id: 1, type: 'ConstantRate', rate: 5}],
              forceFields: [{id: 0, type: 'Directional'}, {id: 1, type: 'Drag'}, {id: 2, type: 'Wind'}, {id: 3, type: 'Vortex'}]}}
            """);

    @Test
    void editsToDifferentPropertiesOfOneEmitterCombine() throws Exception {
        Consumer<ProjectDraft> ours = draft -> {
            set(draft, EMITTER + "name", "Embers");
            set(draft, EMITTER + "speedOverLife/keys/2/value", 9f);
            set(draft, LAUNCHES + "/0/timeRange/duration", 2f);
            set(draft, FORCE + "name", "Gravity");
            new AssetCreator(draft).setEnabled(JsonPath.parse(EMITTER + "capacity"), false);
        };
        Consumer<ProjectDraft> theirs = draft -> {
            set(draft, EMITTER + "capacity", 500);
            set(draft, LAUNCHES + "/0/timeRange/loop", true);
            set(draft, FORCE + "~value/~field", new Thrust(-2));
            draft.moveElement(JsonPath.parse(LAUNCHES + "/1"), 0);
        };

        assertThat(text(merge(edited(ours), edited(theirs)))).isEqualTo(text(edited(draft -> {
            set(draft, EMITTER + "capacity", 500);
            ours.accept(draft);
            set(draft, LAUNCHES + "/0/timeRange/loop", true);
            set(draft, FORCE + "~value/~field", new Thrust(-2));
            draft.moveElement(JsonPath.parse(LAUNCHES + "/1"), 0);
        })));
    }

    @Test
    void twoEmittersAddedUnderOneIdBothSurviveWithTheirOwnParts() throws Exception {
        Project merged = merge(withNewEmitter("Ours", 11), withNewEmitter("Theirs", 22));

        assertThat(MergeConflicts.in(merged)).isEmpty();
        AssetLibrary assets = merged.assets();
        List<Asset<Emitter>> launched =
                assets.particleEffectDescriptors().getFirst().value().emitterSpawnContexts().stream()
                        .map(launch -> Asset.find(assets.particleEmitterDescriptors(), launch.emitterDescriptorId())
                                .orElseThrow())
                        .toList();
        assertThat(launched).map(Asset::name).containsExactly("Sparks", "Smoke", "Ours", "Theirs");
        assertThat(launched)
                .map(emitter -> Asset.find(
                                assets.emissionPatterns(), emitter.value().emissionPatternId())
                        .orElseThrow()
                        .value())
                .containsExactly(new ConstantRate(30), new ConstantRate(5), new ConstantRate(11), new ConstantRate(22));
        assertThat(launched).map(emitter -> emitter.value().particleSpawnerId()).doesNotHaveDuplicates();
    }

    @Test
    void savedBakeSettingsMergeByOptionAndConflictLikeProperties() throws Exception {
        Project base = withBakes(BASE, "game: {grid: '4x4', size: '64x64'}, old: {fps: 10}");
        Project ours = withBakes(BASE, "game: {grid: '8x8', size: '64x64'}");
        Project theirs = withBakes(BASE, "game: {grid: '2x2', size: '32x32'}, old: {fps: 20}, web: {fps: 5}");

        Project merged = ProjectMerger.merge(SCHEMA, base, ours, theirs);

        assertThat(MergeConflicts.in(merged))
                .map(conflict -> conflict.path().toString())
                .containsExactly("editor/bakes/game/grid", "editor/bakes/old");
        assertThat(resolved(merged, MergeConflict::theirs)).isEqualTo(theirs);
        assertThat(resolved(merged, MergeConflict::ours))
                .isEqualTo(withBakes(BASE, "game: {grid: '8x8', size: '32x32'}, web: {fps: 5}"));
        assertThat(ProjectMerger.merge(
                        SCHEMA, withBakes(BASE, "old: {}"), BASE, withBakes(BASE, "old: {}, web: {fps: 5}")))
                .isEqualTo(withBakes(BASE, "web: {fps: 5}"));
    }

    @Test
    void aSavedLayerFollowsItsEmitterToANewId() throws Exception {
        Project merged = merge(
                withNewEmitter("Ours", 11), withBakes(withNewEmitter("Theirs", 22), "layer: {solo: ['2', 'Smoke']}"));

        int id = merged.assets().particleEmitterDescriptors().getLast().id();
        assertThat(id).isNotEqualTo(2);
        assertThat(merged.editor())
                .isEqualTo(withBakes(BASE, "layer: {solo: ['" + id + "', 'Smoke']}")
                        .editor());
    }

    @Test
    void aConflictNamesItsPlaceAndKeepsBothValues() throws Exception {
        Project ours = with(BASE, RATE, "40");
        Project theirs = with(BASE, RATE, "50");

        Project merged = merge(ours, theirs);

        assertThat(MergeConflicts.in(merged))
                .map(MergeConflict::sentence)
                .containsExactly(
                        "emitter \"Sparks\" › Emission › Constant rate › Rate: ours is 40 1/s, and theirs is 50 1/s");
        assertThat(resolved(merged, MergeConflict::ours)).isEqualTo(ours);
        assertThat(resolved(merged, MergeConflict::theirs)).isEqualTo(theirs);
    }

    @Test
    void aConflictInAListHoldsThroughLaterEdits() throws Exception {
        String duration = LAUNCHES + "/1/timeRange/duration";
        ProjectDraft draft = new ProjectDraft(SCHEMA, merge(with(BASE, duration, "1"), with(BASE, duration, "2")));
        draft.removeElement(JsonPath.parse(LAUNCHES + "/0"));

        assertThat(valueAt(resolved(draft.project(), MergeConflict::theirs), LAUNCHES + "/0/timeRange/duration"))
                .isEqualTo(2f);
    }

    @Test
    void deletingAnEmitterThatTheOtherSideChangedIsOneConflict() throws Exception {
        Project ours = edited(draft -> {
            draft.removeElement(JsonPath.parse(LAUNCHES + "/0"));
            draft.delete(AssetKey.emitter(0));
            draft.deleteOrphans();
        });
        Project theirs = with(BASE, RATE, "50");

        Project merged = merge(ours, theirs);

        assertThat(MergeConflicts.in(merged))
                .map(MergeConflict::sentence)
                .containsExactly("emitter \"Sparks\": ours is deleted, and theirs is changed to rate 50 1/s");
        assertThat(resolved(merged, MergeConflict::ours)).isEqualTo(ours);
        assertThat(resolved(merged, MergeConflict::theirs)).isEqualTo(theirs);
    }

    @Test
    void twoNewOrdersAreAConflict() throws Exception {
        Project theirs = with(BASE, EMITTER + "forceFieldIds", "[0, 2, 1]");

        Project merged = merge(with(BASE, EMITTER + "forceFieldIds", "[1, 0, 2]"), theirs);

        assertThat(resolved(merged, MergeConflict::theirs)).isEqualTo(theirs);
    }

    @Test
    void whatOneSideDeletedAndTheOtherNowUsesComesBack() throws Exception {
        Project ours = edited(draft -> {
            draft.delete(new AssetKey(AssetLibrary.FORCES, 3));
            set(draft, "parameters", List.of());
        });
        Project theirs = with(
                with(BASE, EMITTER + "forceFieldIds", "[3]"),
                FORCE + "bindings",
                "[{property: 'strength', parameter: 'heat'}]");

        assertThat(merge(ours, theirs)).isEqualTo(theirs);
    }

    @Test
    void bindingsOfBothSidesToOneEntryStillFindIt() throws Exception {
        Project merged = merge(boundUnder(111, "value"), boundUnder(222, "time"));

        assertThat(MergeConflicts.in(merged)).isEmpty();
        assertThat(merged.assets().particleEmitterDescriptors().getFirst().bindings())
                .map(ParameterBinding::property)
                .containsExactly("speedOverLife/keys/#111/value", "speedOverLife/keys/#111/time");
    }

    /** The unchanged side differs in its description alone, so that the merge has to look inside. */
    @Property(tries = 30, seed = "25")
    void mergingWithAnUnchangedSideGivesTheOtherSide(@ForAll long seed) throws Exception {
        Project changed = randomlyEdited(seed, 12);
        Project described = RecordCopies.with(BASE, "description", "New");
        String expected = text(RecordCopies.with(changed, "description", "New"));

        assertThat(List.of(merge(BASE, changed), merge(changed, BASE))).containsOnly(changed);
        assertThat(List.of(text(merge(described, changed)), text(merge(changed, described))))
                .containsOnly(expected);
    }

    @Property(tries = 60, seed = "25")
    void editsToDifferentAssetsNeverConflictAndAnyMergeLeavesNothingDangling(@ForAll long seed) throws Exception {
        SavedProject base = SavedProject.of(SCHEMA, BASE);
        List<Project> sides = List.of(randomlyEdited(seed, 3), randomlyEdited(~seed, 3));
        List<SavedProject> saved =
                sides.stream().map(side -> SavedProject.of(SCHEMA, side)).toList();
        BiPredicate<SavedProject, AssetId> changes =
                (side, asset) -> !base.get(asset).equals(side.get(asset));

        Project merged = merge(sides.get(0), sides.get(1));

        if (base.ids().stream().noneMatch(asset -> saved.stream().allMatch(side -> changes.test(side, asset)))) {
            assertThat(MergeConflicts.in(merged)).isEmpty();
            SavedProject result = SavedProject.of(SCHEMA, merged);
            saved.forEach(side -> side.ids().stream()
                    .filter(asset -> base.get(asset) == null || changes.test(side, asset))
                    .forEach(asset -> assertThat(result.get(asset)).isEqualTo(side.get(asset))));
        }
        for (Project outcome :
                List.of(merged, resolved(merged, MergeConflict::ours), resolved(merged, MergeConflict::theirs))) {
            SavedProject result = SavedProject.of(SCHEMA, outcome);
            assertThat(result.allReferences()).allMatch(result.ids()::contains);
        }
    }

    private static Project randomlyEdited(long seed, int edits) {
        ProjectDraft draft = new ProjectDraft(SCHEMA, BASE, seed);
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = 0; i < edits; i++) {
            RandomEdits.apply(draft, random);
        }
        return draft.project();
    }

    private static Project withNewEmitter(String name, float rate) {
        return edited(draft -> {
            AssetLibrary assets = BASE.assets();
            Emitter emitter = RecordCopies.with(
                    assets.particleEmitterDescriptors().getLast().value(),
                    Map.of("particleSpawnerId", 2, "emissionPatternId", 2));
            draft.append(
                    AssetLibrary.addressOf(AssetLibrary.SPAWNERS),
                    Asset.of(2, "", assets.particleSpawners().getLast().value()));
            draft.append(AssetLibrary.addressOf(AssetLibrary.PATTERNS), Asset.of(2, "", new ConstantRate(rate)));
            draft.append(AssetLibrary.addressOf(AssetLibrary.EMITTERS), Asset.of(2, name, emitter));
            draft.append(
                    JsonPath.parse(LAUNCHES),
                    RecordCopies.with((EmitterLaunch) valueAt(BASE, LAUNCHES + "/0"), "emitterDescriptorId", 2));
        });
    }

    private static Project boundUnder(int id, String key) {
        Node entry = SCHEMA.root(BASE)
                .find(JsonPath.parse(EMITTER + "speedOverLife/keys/1"))
                .orElseThrow();
        return with(
                entry.withEntryId(id, Project.class),
                EMITTER + "bindings",
                "[{property: 'speedOverLife/keys/#" + id + "/" + key + "', parameter: 'heat'}]");
    }

    private static Project with(Project project, String path, String terse) {
        return Fixtures.with(project, path.substring("assets/".length()), terse);
    }

    private static Project withBakes(Project project, String terse) {
        return RecordCopies.with(
                project,
                "editor",
                Fixtures.project("{assets: {}, editor: {bakes: {" + terse + "}}}")
                        .editor());
    }

    private static Project edited(Consumer<ProjectDraft> edit) {
        ProjectDraft draft = new ProjectDraft(SCHEMA, BASE);
        edit.accept(draft);
        return draft.project();
    }

    private static void set(ProjectDraft draft, String path, Object value) {
        draft.set(JsonPath.parse(path), value);
    }

    private static Object valueAt(Project project, String path) {
        return SCHEMA.root(project).find(JsonPath.parse(path)).orElseThrow().value();
    }

    private static String text(Project project) {
        return Fixtures.FORMAT.write(project);
    }

    private static Project merge(Project ours, Project theirs) throws UnreadableProjectException {
        return ProjectMerger.merge(SCHEMA, BASE, ours, theirs);
    }

    private static Project resolved(Project merged, Function<MergeConflict, MergeConflict.Option> side)
            throws UnreadableProjectException {
        return MergeConflicts.resolve(
                SCHEMA,
                merged,
                MergeConflicts.in(merged).stream().collect(Collectors.toMap(Function.identity(), side)));
    }
}
