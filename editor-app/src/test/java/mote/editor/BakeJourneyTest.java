package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import mote.bake.options.SavedBake;
import org.junit.jupiter.api.Test;

class BakeJourneyTest extends EditorWindowFixture {

    @Test
    void anEffectWithAnUnreadableImageCannotBeBaked() throws IOException {
        Path file = fixture("/mote/bake/layers.mote");
        Files.writeString(file, Files.readString(file).replace("builtin:glow", "sprite.png"));
        Files.writeString(folder.resolve("sprite.png"), "damaged");
        open(file);

        menu("File", "Bake to images…");

        Label remarks = (Label) find(".bake-notes");
        waitUntil("it says why", () -> remarks.getText().startsWith("Cannot read \"sprite.png\""));
        assertThat(lookup("Bake…").queryButton().isDisabled()).isTrue();
    }

    @Test
    void settingsAreCheckedAndSavedAndAnArtistsImageIsKept() throws IOException {
        open(fixture("/mote/bake/layers.mote"));
        Path art = Files.writeString(folder.resolve("art.png"), "not drawn by Mote");

        menu("File", "Bake to images…");
        enter(find("#Grid .number-field"), "3");
        find("A grid of 3x8 does not divide 2048x2048 pixels, so the frames would slide in play; set Sheet size to"
                + " 2046x2048, or change Grid");
        enter(find("#Grid .number-field"), "1");
        ImageView preview = (ImageView) find("#bake-preview");
        waitUntil("the preview plays", () -> preview.getImage() != null);
        clickOn(find("#Forwhichengine .drop-down"));
        choose("Godot");
        click("Save…");
        type(KeyCode.S, KeyCode.ENTER);
        assertThat(SavedBake.read(context.document().project(), "s").options().arguments())
                .contains("--for=godot", "--grid=1x8", "--framing=auto");
        willChoose(art);
        click("Bake…");

        find("Cannot bake art.png");
        assertThat(art).hasContent("not drawn by Mote");
    }

    @Test
    void hiddenEmittersAreLeftOut() {
        interact(() -> context.visibility().hidden().add(0));
        menu("File", "Bake to images…");

        Label remarks = (Label) find(".bake-notes");
        waitUntil("nothing is baked", () -> remarks.getText().contains("Nothing can be seen in any frame"));
    }

    @Test
    void aUserPreviewsCancelsBakesAndBakesAgainLater() throws IOException {
        open(fixture("/mote/bake/layers.mote"));
        Path sheet = folder.resolve("smoke.png");

        menu("File", "Bake to images…");
        willChoose(sheet);
        click("More options");
        enter(find("#Supersampling .number-field"), "8");
        click("Bake…");
        find("Baking smoke.png");
        type(KeyCode.ESCAPE);
        waitUntil("the bake is cancelled", () -> !context.prompts().isVisible());

        menu("File", "Bake to images…");
        enter(find("#Supersampling .number-field"), "1");
        enter(find("#Grid .number-field"), "1");
        enter(find("#Padding .number-field"), "200");
        find("The grid and the padding leave no room for a frame");
        enter(find("#Padding .number-field"), "100");
        ImageView preview = (ImageView) find("#bake-preview");
        waitUntil("the preview plays", () -> preview.getImage() != null);
        find("8 frames, 30 fps, 0.267 s");
        assertThat(sheet).doesNotExist();

        willChoose(folder.resolve("smoke"));
        click("Bake…");
        waitUntil("the sheet is baked", () -> context.notice().get().startsWith("Baked " + sheet));
        assertThat(services().codec().decode(Files.readAllBytes(sheet)).width()).isEqualTo(2048);
        assertThat(folder.resolve("smoke.json")).content().contains("\"columns\": 1", "\"frameHeight\": 56");

        byte[] first = Files.readAllBytes(sheet);
        Files.delete(sheet);
        open(fixture("fountain.json"));
        menu("File", "Bake to images…");
        enter(find("#Padding .number-field"), "0");
        type(KeyCode.ESCAPE);
        open(folder.resolve("layers.mote"));
        push(KeyCode.SHORTCUT, KeyCode.E);
        waitUntil("the bake is repeated", () -> context.notice().get().startsWith("Baked " + sheet));
        assertThat(sheet).hasBinaryContent(first);

        Path exported = folder.resolve("game.json");
        willChoose(exported);
        menu("File", "Export for Mote…");
        click("Export…");
        waitUntil("it is exported", () -> context.notice().get().startsWith("Exported"));
        Files.delete(exported);
        push(KeyCode.SHORTCUT, KeyCode.E);
        waitUntil("the export is repeated in its turn", () -> Files.exists(exported));
    }
}
