package mote.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import mote.catalog.Catalog;
import mote.format.UnreadableException;
import mote.host.Host;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import org.junit.jupiter.api.Test;

class FollowingTest {
    private static final Address LAUNCHES =
            Library.addressOf(Library.EFFECTS).then(0).then(Draft.VALUE).then("emitterSpawnContexts");

    @Test
    void aBindingStaysWithItsLaunchWhenLaunchesAreMovedOrRemoved() throws UnreadableException {
        Draft draft =
                new Draft(Catalog.builtIn(), Host.load("").preset("lightning").project());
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
    void aBindingGoesWithAnEmitterThatIsDraggedAboutOrToAnotherEffect() throws UnreadableException {
        Draft draft =
                new Draft(Catalog.builtIn(), Host.load("").preset("lightning").project());
        Arrangement arrangement = new Arrangement(draft);
        Set<Integer> bound = boundEmitters(draft);

        Pick raised = arrangement.move(Pick.of(AssetKey.emitter(5)), AssetKey.effect(0), 0);
        assertThat(boundEmitters(draft)).isEqualTo(bound);

        arrangement.move(arrangement.move(raised, arrangement.addEmptyEffect(), 0), AssetKey.effect(0), 1);
        assertThat(boundEmitters(draft)).isEqualTo(bound);
    }

    @Test
    void copiedLaunchesBringTheirBindingsAndTheirGroup() throws UnreadableException {
        Draft draft = new Draft(Catalog.builtIn(), Starter.project());
        for (String name : List.of("lightning", "sword-slash")) {
            Project preset = Host.load("").preset(name).project();
            List<Pick> picks = draft.schema().root(preset).find(LAUNCHES).orElseThrow().children().stream()
                    .map(launch -> Pick.ofLaunch(launch, preset))
                    .toList();
            new Copying(preset, draft, () -> AssetKey.effect(0)).of(picks);
        }

        assertThat(boundEmitters(draft))
                .map(id -> Asset.indexOf(draft.project().assets().particleEmitterDescriptors(), id))
                .containsExactlyInAnyOrder(2, 3, 4, 6);
        assertThat(Groups.namesIn(AssetKey.effect(0), draft.project())).containsExactly("Blade");
    }

    private static Set<Integer> boundEmitters(Draft draft) {
        return draft.node(LAUNCHES).children().stream()
                .filter(launch -> Following.bindingOf(
                                launch.find(Address.parse("initialMotionState/position"))
                                        .orElseThrow(),
                                draft.project())
                        .isPresent())
                .map(launch -> ((Launch) launch.value()).emitterDescriptorId())
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
