package mote.editor.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import mote.app.AppServices;
import mote.base.json.JsonPath;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.EmitterLaunch;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import org.junit.jupiter.api.Test;

class BindingEditsTest {
    private static final JsonPath LAUNCHES = AssetLibrary.addressOf(AssetLibrary.EFFECTS)
            .then(0)
            .then(ProjectDraft.VALUE)
            .then("emitterSpawnContexts");

    @Test
    void aBindingStaysWithItsLaunchWhenLaunchesAreMovedOrRemoved() throws UnreadableProjectException {
        ProjectDraft draft = new ProjectDraft(
                ModuleCatalog.builtIn(),
                AppServices.load("").preset("lightning").project());
        Set<Integer> bound = boundEmitters(draft);
        assertThat(bound).containsExactly(1, 2, 3, 5);

        draft.moveElement(LAUNCHES.then(5), 0);
        assertThat(boundEmitters(draft)).isEqualTo(bound);

        draft.removeElement(LAUNCHES.then(1));
        assertThat(boundEmitters(draft)).isEqualTo(bound);

        draft.removeElement(LAUNCHES.then(0));
        assertThat(boundEmitters(draft)).containsExactly(1, 2, 3);
    }

    @Test
    void aBindingGoesWithAnEmitterThatIsDraggedAboutOrToAnotherEffect() throws UnreadableProjectException {
        ProjectDraft draft = new ProjectDraft(
                ModuleCatalog.builtIn(),
                AppServices.load("").preset("lightning").project());
        HierarchyEdits hierarchy = new HierarchyEdits(draft);
        Set<Integer> bound = boundEmitters(draft);

        SelectedItem raised = hierarchy.move(SelectedItem.of(AssetKey.emitter(5)), AssetKey.effect(0), 0);
        assertThat(boundEmitters(draft)).isEqualTo(bound);

        hierarchy.move(hierarchy.move(raised, hierarchy.addEmptyEffect(), 0), AssetKey.effect(0), 1);
        assertThat(boundEmitters(draft)).isEqualTo(bound);
    }

    @Test
    void copiedLaunchesBringTheirBindingsAndTheirGroup() throws UnreadableProjectException {
        ProjectDraft draft = new ProjectDraft(ModuleCatalog.builtIn(), ProjectTemplates.project());
        for (String name : List.of("lightning", "sword-slash")) {
            Project preset = AppServices.load("").preset(name).project();
            List<SelectedItem> items = draft.schema().root(preset).find(LAUNCHES).orElseThrow().children().stream()
                    .map(launch -> SelectedItem.ofLaunch(launch, preset))
                    .toList();
            new HierarchyCopier(preset, draft, () -> AssetKey.effect(0)).copy(items);
        }

        assertThat(boundEmitters(draft))
                .map(id -> Asset.indexOf(draft.project().assets().particleEmitterDescriptors(), id))
                .containsExactlyInAnyOrder(2, 3, 4, 6);
        assertThat(GroupEdits.namesIn(AssetKey.effect(0), draft.project())).containsExactly("Blade");
    }

    @Test
    void aDuplicateIsBoundOnItsOwnThoughItEqualsTheOriginal() {
        ProjectDraft draft = new ProjectDraft(ModuleCatalog.builtIn(), ProjectTemplates.project());
        JsonPath duration = JsonPath.parse("timeRange/duration");
        BindingEdits.bind(
                draft,
                LAUNCHES.then(0).then(duration),
                BindingEdits.addParameter(draft, "length", 9f),
                ParameterBinding.Mode.REPLACE);

        JsonPath copy = draft.append(LAUNCHES, draft.node(LAUNCHES.then(0)).value());
        new AssetCopier(draft.project(), draft).copyBindings(draft.node(LAUNCHES.then(0)), copy);
        draft.removeElement(BindingLookup.bindingsOf(draft.node(LAUNCHES.then(0).then(duration)))
                .getFirst()
                .address());
        draft.moveElement(copy, 0);

        assertThat(draft.node(LAUNCHES).children())
                .map(launch -> BindingLookup.bindingsOf(launch.find(duration).orElseThrow())
                        .size())
                .containsExactly(1, 0);
    }

    @Test
    void aReplacingBindingGoesFirstAndTheOthersStay() {
        ProjectDraft draft = new ProjectDraft(ModuleCatalog.builtIn(), ProjectTemplates.project());
        JsonPath duration = LAUNCHES.then(0).then(JsonPath.parse("timeRange/duration"));

        BindingEdits.bind(draft, duration, "a", ParameterBinding.Mode.MULTIPLY);
        BindingEdits.bind(draft, duration, "b", ParameterBinding.Mode.REPLACE);
        BindingEdits.bind(draft, duration, "c", ParameterBinding.Mode.ADD);
        BindingEdits.bind(draft, duration, "a", ParameterBinding.Mode.MULTIPLY);
        BindingEdits.bind(draft, duration, "d", ParameterBinding.Mode.REPLACE);
        BindingEdits.shift(
                draft, BindingLookup.bindingsOf(draft.node(duration)).getLast().address(), -1);

        assertThat(BindingLookup.bindingsOf(draft.node(duration)))
                .map(binding -> BindingLookup.bindingIn(binding).parameter())
                .containsExactly("d", "c", "a");
    }

    private static Set<Integer> boundEmitters(ProjectDraft draft) {
        return draft.node(LAUNCHES).children().stream()
                .filter(launch -> !BindingLookup.bindingsWithin(launch).isEmpty())
                .map(launch -> ((EmitterLaunch) launch.value()).emitterDescriptorId())
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
