package mote.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;

/** Three jobs on the stage, from an empty project. The fireball follows the manual's second tutorial word for word. */
abstract class StageJobs extends EditorWindowFixture {
    private static final Path ROBOT = Path.of("../../shared/models/godot-platformer/player.glb");

    /** Clicks, shortcuts and typed values. */
    private int actions;

    protected int actions() {
        return actions + unfoldedRows;
    }

    /** The robot is someone else's, so a checkout without it runs the mannequin. */
    protected void makeAura() {
        if (Files.exists(ROBOT)) {
            interact(
                    () -> window.dropHandler().handleDrop(ROBOT.toAbsolutePath().normalize()));
        } else {
            menu("Stage", "Add the mannequin");
        }
        clickOn(inRow("Stage model/Animation", ".drop-down"));
        choose(Files.exists(ROBOT) ? "run" : "Run");
        enter(onFx(() -> numberFields("Stage model/Rotation").get(1)), "0");
        enter("Stage model/Travel speed", "3");
        replaceEmitterWith("Aura");
    }

    protected void makeSwordTrail() {
        menu("Stage", "Add the mannequin");
        clickOn(inRow("Stage model/Animation", ".drop-down"));
        choose("Sword swing");
        replaceEmitterWith("Sword trail");
        clickOn(inRow("Launch/Socket", ".drop-down"));
        search("Sword");
    }

    protected void makeFireball() {
        menu("Stage", "Add the mannequin");
        find("Mannequin");
        menu("Stage", "Add a scenario", "Spell: cast, fly and hit");

        clickOn(outlinerRow("Projectile"));
        menu("Effect", "Add from a template", "Fire trail");
        enter("Emission/Per metre", "10");
        clickOn(outlinerRow("Impact"));
        menu("Effect", "Add from a template", "Smoke puff");
        menu("Effect", "Add from a template", "Sparks");
        enter("Emission/Count", "70");

        bindHueOf("Cast", "New parameter…");
        find(".prompt .text-field");
        write("hue").type(KeyCode.ENTER);
        bindHueOf("Projectile", "hue");
        bindHueOf("Impact", "hue");
        click("Parameters");
    }

    protected void previewHue(String degrees) {
        enter(find("#parameter-hue .number-field"), degrees);
    }

    protected void saveAndExport(String name) {
        willChoose(folder.resolve(name + ".mote"));
        push(KeyCode.SHORTCUT, KeyCode.S);
        waitUntil("it is saved", () -> !context.document().modified().getValue());
        willChoose(folder.resolve(name + ".json"));
        push(KeyCode.SHORTCUT, KeyCode.E);
        click("Export…");
        waitUntil("it is exported", () -> Files.exists(folder.resolve(name + ".json")));
    }

    private void bindHueOf(String effect, String parameter) {
        clickOn(outlinerRow(effect));
        rightClickOn(inRow("Effect/Hue shift", ".name"));
        choose("Set by a parameter");
        choose(parameter);
    }

    private void replaceEmitterWith(String template) {
        clickOn(outlinerRow("Emitter")).type(KeyCode.DELETE);
        menu("Effect", "Add from a template", template);
    }

    @Override
    public FxRobot clickOn(Node node, Motion motion, MouseButton... buttons) {
        actions++;
        return super.clickOn(node, motion, buttons);
    }

    @Override
    public FxRobot rightClickOn(Node node, Motion motion) {
        actions++;
        return super.rightClickOn(node, motion);
    }

    @Override
    protected void choose(String text) {
        actions++;
        super.choose(text);
    }

    @Override
    public FxRobot type(KeyCode... keys) {
        actions++;
        return super.type(keys);
    }

    @Override
    public FxRobot push(KeyCode... combination) {
        actions++;
        return super.push(combination);
    }
}
