package mote.editor.panel.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javafx.geometry.Point2D;
import mote.app.AppServices;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.ui.canvas.DocumentFixture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.control.SearchItem;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.AssetLibrary;
import mote.model.project.Dialect;
import mote.model.project.Project;
import mote.preset.Presets;
import org.junit.jupiter.api.Test;

class GraphControllerTest extends DocumentFixture {
    private static final Point2D NOWHERE = new Point2D(900, 700);

    private final List<String> refusals = new ArrayList<>();
    private final List<SearchItem> items = new ArrayList<>();
    private final GraphEdits edits = new GraphEdits(document, selection, refusals::add);
    private final GraphController controller =
            new GraphController(selection, edits, refusals::add, (offered, _) -> items.addAll(offered));

    @Test
    void aWireDroppedOnTheBackgroundOffersWhatFitsAndPutsItThere() {
        AssetKey force = create(EMITTER, "Forces", "Vortex", NOWHERE);

        assertThat(valueOf(EMITTER, "forceFieldIds")).isEqualTo(List.of(force.id()));
        assertThat(controller.layout().nodeOf(force).plug()).isEqualTo(NOWHERE);
        assertThat(undoSteps()).containsExactly("Add vortex");
    }

    @Test
    void aWrongWireIsRefusedWithTheReason() {
        AssetKey force = create(EMITTER, "Forces", "Vortex", NOWHERE);
        drag(controller::press, plug(force), socket(EMITTER, "Motion"));
        drag(controller::press, plug(force), socket(EMITTER, "Forces"));
        drag(controller::press, socket(EMITTER, "On death"), body(AssetKey.effect(0)));

        assertThat(refusals)
                .containsExactly(
                        "“Motion” takes a motion, and “Vortex” is a force.",
                        "“Vortex” is wired there already.",
                        "“Effect” is an effect, which only the game can start.");
        assertThat(undoSteps()).containsExactly("Add vortex");
    }

    @Test
    void aConfettiEmitterCannotCollide() {
        given(draft -> draft.set(EMITTER, "dialect", Dialect.CONFETTI));
        drag(controller::press, socket(EMITTER, "On collision"), NOWHERE);

        assertThat(refusals).containsExactly("“Emitter” is a Confetti emitter, and Confetti has no collisions.");
        assertThat(items).isEmpty();
    }

    @Test
    void aPartDroppedOnANodeFindsItsSocketAndIsThenShared() {
        AssetKey force = create(EMITTER, "Forces", "Vortex", NOWHERE);
        AssetKey child = create(EMITTER, "On death", "New emitter", new Point2D(900, 300));
        drag(controller::press, plug(force), body(child));

        assertThat(document.references().usersOf(force)).containsExactly(EMITTER, child);
    }

    @Test
    void aRecursionShowsItsDepthAndATriggerThatIsTooDeepSaysSo() {
        AssetKey child = create(EMITTER, "On death", "New emitter", NOWHERE);
        drag(controller::press, socket(child, "On death"), plug(child));
        assertThat(wireFrom(child).note()).isEqualTo("Recursion, depth 2");

        edits.limitDepth(wireFrom(child), 1);
        assertThat(wireFrom(child).note()).isEqualTo("Too deep to fire");
    }

    @Test
    void aCutWireLeavesItsEmitterInTheProject() {
        AssetKey child = create(EMITTER, "Periodic", "New emitter", NOWHERE);
        controller
                .press(PointerState.at(controller.layout().middleOf(wireFrom(EMITTER))))
                .end();
        controller.deleteSelected();

        assertThat(document.references().to(child)).isEmpty();
        assertThat(controller.layout().graphNodes()).containsKey(child);

        drag(controller::press, socket(EMITTER, "Periodic"), body(child));
        assertThat(wireFrom(EMITTER).target()).isEqualTo(child);
    }

    @Test
    void aPartThatAnEmitterNeedsCannotBeDeletedButGoesWithTheEmitter() {
        AssetKey spawner = new AssetKey(AssetLibrary.SPAWNERS, 0);
        edits.delete(List.of(spawner));
        assertThat(refusals).containsExactly("“Emitter” needs a spawner. Wire another in its place.");

        edits.delete(List.of(EMITTER));
        assertThat(spawner.in(document.project())).isEmpty();
        assertThat(valueOf(AssetKey.effect(0), "emitterSpawnContexts")).isEqualTo(List.of());
    }

    @Test
    void boxSelectedNodesMoveTogetherAndTheirPositionsAreSaved() throws UnreadableProjectException {
        given(draft -> draft.set(JsonPath.ROOT.then("editor"), Json.Members.EMPTY.with("note", new Json.Text("kept"))));
        Point2D corner = controller.layout().nodeOf(EMITTER).corner();
        drag(controller::press, new Point2D(-500, -500), NOWHERE);
        drag(
                controller::press,
                body(AssetKey.effect(0)),
                body(AssetKey.effect(0)).add(30, 70));

        ProjectFormat format = new ProjectFormat(document.schema());
        Project reopened = format.read("saved", format.write(document.project()).getBytes(StandardCharsets.UTF_8))
                .project();
        assertThat(SavedNodePositions.of(EMITTER, reopened)).contains(corner.add(30, 70));
        assertThat(((Json.Members) reopened.editor()).get("note")).isEqualTo(new Json.Text("kept"));
        assertThat(undoSteps()).containsExactly("Move nodes");
    }

    @Test
    void noNodesOverlapInAnyPreset() throws UnreadableProjectException {
        AppServices services = AppServices.load("");
        for (String name : Presets.names()) {
            GraphModel model =
                    new GraphModel(document.schema().root(services.preset(name).project()));
            Collection<GraphNode> graphNodes =
                    GraphLayout.of(model, _ -> true).graphNodes().values();

            assertThat(graphNodes)
                    .as(name)
                    .hasSameSizeAs(model.assets())
                    .allMatch(graphNode -> graphNodes.stream()
                                    .filter(other -> other.bounds().intersects(graphNode.bounds()))
                                    .count()
                            == 1);
        }
    }

    private AssetKey create(AssetKey owner, String socket, String choice, Point2D position) {
        items.clear();
        drag(controller::press, socket(owner, socket), position);
        items.stream()
                .filter(each -> each.label().equals(choice))
                .findFirst()
                .orElseThrow()
                .action()
                .run();
        return selection.assets().getFirst();
    }

    private Wire wireFrom(AssetKey emitter) {
        return controller.layout().wires().stream()
                .filter(wire ->
                        wire.socket().owner().equals(emitter) && wire.socket().startsEmitters())
                .findFirst()
                .orElseThrow();
    }

    private Point2D socket(AssetKey owner, String label) {
        return controller
                .layout()
                .pointOf(controller
                        .layout()
                        .nodeOf(owner)
                        .sockets()
                        .filter(socket -> socket.label().equals(label))
                        .findFirst()
                        .orElseThrow());
    }

    private Point2D plug(AssetKey asset) {
        return controller.layout().nodeOf(asset).plug();
    }

    private Point2D body(AssetKey asset) {
        return controller.layout().nodeOf(asset).corner().add(70, 12);
    }
}
