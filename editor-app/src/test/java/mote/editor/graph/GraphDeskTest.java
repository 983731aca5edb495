package mote.editor.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javafx.geometry.Point2D;
import mote.editor.control.Offer;
import mote.editor.edit.AssetKey;
import mote.editor.sketch.Bench;
import mote.editor.sketch.Pointer;
import mote.format.ProjectFormat;
import mote.format.UnreadableException;
import mote.host.Host;
import mote.json.Address;
import mote.json.Json;
import mote.preset.Presets;
import mote.project.Dialect;
import mote.project.Library;
import mote.project.Project;
import org.junit.jupiter.api.Test;

class GraphDeskTest extends Bench {
    private static final Point2D NOWHERE = new Point2D(900, 700);

    private final List<String> refusals = new ArrayList<>();
    private final List<Offer> offers = new ArrayList<>();
    private final GraphEdits edits = new GraphEdits(document, selection, refusals::add);
    private final GraphDesk desk =
            new GraphDesk(selection, edits, refusals::add, (offered, _) -> offers.addAll(offered));

    @Test
    void aWireDroppedInTheOpenOffersWhatFitsAndPutsItThere() {
        AssetKey force = create(EMITTER, "Forces", "Vortex", NOWHERE);

        assertThat(valueOf(EMITTER, "forceFieldIds")).isEqualTo(List.of(force.id()));
        assertThat(desk.board().cardOf(force).plug()).isEqualTo(NOWHERE);
        assertThat(steps()).containsExactly("Add vortex");
    }

    @Test
    void aWrongWireIsRefusedWithTheReason() {
        AssetKey force = create(EMITTER, "Forces", "Vortex", NOWHERE);
        drag(desk::press, plug(force), socket(EMITTER, "Motion"));
        drag(desk::press, plug(force), socket(EMITTER, "Forces"));
        drag(desk::press, socket(EMITTER, "On death"), body(AssetKey.effect(0)));

        assertThat(refusals)
                .containsExactly(
                        "“Motion” takes a motion, and “Vortex” is a force.",
                        "“Vortex” is wired there already.",
                        "“Effect” is an effect, which only the game can start.");
        assertThat(steps()).containsExactly("Add vortex");
    }

    @Test
    void aConfettiEmitterCannotCollide() {
        given(draft -> draft.set(EMITTER, "dialect", Dialect.CONFETTI));
        drag(desk::press, socket(EMITTER, "On collision"), NOWHERE);

        assertThat(refusals).containsExactly("“Emitter” is a Confetti emitter, and Confetti has no collisions.");
        assertThat(offers).isEmpty();
    }

    @Test
    void aPartDroppedOnACardFindsItsSocketAndIsThenShared() {
        AssetKey force = create(EMITTER, "Forces", "Vortex", NOWHERE);
        AssetKey child = create(EMITTER, "On death", "New emitter", new Point2D(900, 300));
        drag(desk::press, plug(force), body(child));

        assertThat(document.references().usersOf(force)).containsExactly(EMITTER, child);
    }

    @Test
    void aRecursionShowsItsDepthAndATriggerThatIsTooDeepSaysSo() {
        AssetKey child = create(EMITTER, "On death", "New emitter", NOWHERE);
        drag(desk::press, socket(child, "On death"), plug(child));
        assertThat(wireFrom(child).note()).isEqualTo("Recursion, depth 2");

        edits.limitDepth(wireFrom(child), 1);
        assertThat(wireFrom(child).note()).isEqualTo("Too deep to fire");
    }

    @Test
    void aCutWireLeavesItsEmitterInTheProject() {
        AssetKey child = create(EMITTER, "Periodic", "New emitter", NOWHERE);
        desk.press(Pointer.at(desk.board().middleOf(wireFrom(EMITTER)))).end();
        desk.deletePicked();

        assertThat(document.references().to(child)).isEmpty();
        assertThat(desk.board().cards()).containsKey(child);

        drag(desk::press, socket(EMITTER, "Periodic"), body(child));
        assertThat(wireFrom(EMITTER).target()).isEqualTo(child);
    }

    @Test
    void aPartThatAnEmitterNeedsCannotBeDeletedButGoesWithTheEmitter() {
        AssetKey spawner = new AssetKey(Library.SPAWNERS, 0);
        edits.delete(List.of(spawner));
        assertThat(refusals).containsExactly("“Emitter” needs a spawner. Wire another in its place.");

        edits.delete(List.of(EMITTER));
        assertThat(spawner.in(document.project())).isEmpty();
        assertThat(valueOf(AssetKey.effect(0), "emitterSpawnContexts")).isEqualTo(List.of());
    }

    @Test
    void boxedCardsMoveTogetherAndTheirPlacesAreSavedWithTheFile() throws UnreadableException {
        given(draft -> draft.set(Address.ROOT.then("editor"), Json.Members.EMPTY.with("note", new Json.Text("kept"))));
        Point2D corner = desk.board().cardOf(EMITTER).corner();
        drag(desk::press, new Point2D(-500, -500), NOWHERE);
        drag(desk::press, body(AssetKey.effect(0)), body(AssetKey.effect(0)).add(30, 70));

        ProjectFormat format = new ProjectFormat(document.schema());
        Project reopened = format.read("saved", format.write(document.project()).getBytes(StandardCharsets.UTF_8))
                .project();
        assertThat(Places.of(EMITTER, reopened)).contains(corner.add(30, 70));
        assertThat(((Json.Members) reopened.editor()).get("note")).isEqualTo(new Json.Text("kept"));
        assertThat(steps()).containsExactly("Move cards");
    }

    @Test
    void noCardsOverlapInAnyPreset() throws UnreadableException {
        Host host = Host.load("");
        for (String name : Presets.names()) {
            Network network =
                    new Network(document.schema().root(host.preset(name).project()));
            Collection<Card> cards = Board.of(network, _ -> true).cards().values();

            assertThat(cards)
                    .as(name)
                    .hasSameSizeAs(network.assets())
                    .allMatch(card -> cards.stream()
                                    .filter(other -> other.bounds().intersects(card.bounds()))
                                    .count()
                            == 1);
        }
    }

    private AssetKey create(AssetKey owner, String socket, String offer, Point2D place) {
        offers.clear();
        drag(desk::press, socket(owner, socket), place);
        offers.stream()
                .filter(each -> each.label().equals(offer))
                .findFirst()
                .orElseThrow()
                .action()
                .run();
        return selection.assets().getFirst();
    }

    private Wire wireFrom(AssetKey emitter) {
        return desk.board().wires().stream()
                .filter(wire ->
                        wire.socket().owner().equals(emitter) && wire.socket().starts())
                .findFirst()
                .orElseThrow();
    }

    private Point2D socket(AssetKey owner, String label) {
        return desk.board()
                .pointOf(desk.board()
                        .cardOf(owner)
                        .sockets()
                        .filter(socket -> socket.label().equals(label))
                        .findFirst()
                        .orElseThrow());
    }

    private Point2D plug(AssetKey asset) {
        return desk.board().cardOf(asset).plug();
    }

    private Point2D body(AssetKey asset) {
        return desk.board().cardOf(asset).corner().add(70, 12);
    }
}
