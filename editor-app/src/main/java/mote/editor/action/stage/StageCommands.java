package mote.editor.action.stage;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import mote.editor.context.AssetImport;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.editor.model.edit.StageEdits;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.Widgets;
import mote.interop.model.Mannequin;
import mote.kernel.schema.ValueType;
import mote.model.asset.TriangleMesh;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.Scenario;
import mote.model.project.StageModel;
import mote.model.project.StageSettings;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** The Stage menu. */
public final class StageCommands {
    /** In metres. A prop that is larger than this may have been made in centimetres. */
    private static final float LARGE_PROP = 50;

    private final EditorContext context;
    private final Document document;
    private final Runnable frameAll;
    private final Command showFloor;
    private final List<Command> additions;

    /** The action frames the camera on what has been added. */
    public StageCommands(EditorContext context, Runnable frameAll) {
        this.context = context;
        this.frameAll = frameAll;
        document = context.document();
        List<Command> models = List.of(
                new Command("Add the mannequin", () -> addModel(FileRef.BUILT_IN + Mannequin.NAME)),
                new Command("Add a character or a prop…", this::chooseModel));
        List<Command> scenarios = List.of(
                new Command(
                        "Spell: cast, fly and hit",
                        () -> addScenario(draft ->
                                new StageEdits(draft).addSpell(document.assets().get()))),
                motion("Fly in a line", Scenario.Motion.LINE, 1),
                motion("Fly in an arc", Scenario.Motion.ARC, 1),
                motion("Fly in a circle", Scenario.Motion.CIRCLE, 1),
                motion("Follow the pointer", Scenario.Motion.FOLLOW_POINTER, 1),
                motion("Twenty at once", Scenario.Motion.NONE, 20));
        additions = Stream.concat(models.stream(), scenarios.stream()).toList();

        BooleanProperty floor = new SimpleBooleanProperty();
        document.projectProperty()
                .subscribe(project -> floor.set(project.stageOrDefault().floor()));
        floor.subscribe((_, on) -> {
            if (on != document.project().stageOrDefault().floor()) {
                document.edit(on ? "Add the floor" : "Remove the floor", draft -> new StageEdits(draft).setFloor(on));
            }
        });
        showFloor = Command.toggling("Floor", floor);

        CommandRegistry commands = context.commands();
        commands.add("Stage", models.toArray(Command[]::new));
        commands.add("Stage/Add a scenario", scenarios.toArray(Command[]::new));
        commands.add("Stage", showFloor, new Command("Next lighting", this::nextLighting).keys("L"));
        commands.add(
                "Stage/Lighting",
                Stream.of(StageSettings.Lighting.values())
                        .map(lighting -> new Command(ValueType.Choice.nameOf(lighting), () -> setLighting(lighting)))
                        .toArray(Command[]::new));
    }

    /** Returns its controls for the viewport's bar. */
    public List<Node> tools() {
        MenuButton add = Widgets.styled(new MenuButton("Stage", new FontIcon(Material2AL.ACCESSIBILITY)), "tool");
        add.setId("stage");
        add.setFocusTraversable(false);
        additions.stream().map(Command::menuItem).forEach(add.getItems()::add);
        add.getItems().add(2, new SeparatorMenuItem());
        return List.of(
                add,
                showFloor.button(Material2OutlinedAL.LAYERS),
                Widgets.button(Material2MZ.WB_SUNNY, "Dark, daylight or dusk  (L)", this::nextLighting));
    }

    /** Loads the model at a path of the project's, and puts it on the stage. */
    public void addModel(String path) {
        AssetImport.load(context, AssetLibrary.MODELS, path, () -> {
            TriangleMesh mesh = Objects.requireNonNull(
                    document.assets().get().model(new FileRef(path)).content());
            context.selection()
                    .editAndSelect(
                            "Add " + DisplayNames.ofFile(path) + " to the stage",
                            draft -> List.of(SelectedItem.of(new StageEdits(draft).addModel(path, mesh))));
            context.notice()
                    .set(noticeFor(
                            mesh,
                            document.project().assets().stageModels().getLast().value()));
            frameAll.run();
        });
    }

    private static String noticeFor(TriangleMesh mesh, StageModel placed) {
        long size = Math.round(StageEdits.sizeOf(mesh));
        if (placed.scale() != 1) {
            return "The model is " + size + " units large, so it is taken to be in centimetres, and its Scale is 0.01";
        } else if (size > LARGE_PROP) {
            return "The model is " + size + " m large. If it was made in centimetres, set its Scale to 0.01";
        }
        return placed.animation().isEmpty() ? "The model has no animations, so it stands still" : "";
    }

    private void chooseModel() {
        context.files()
                .chooseToOpen(
                        "Choose a character or a prop",
                        FileDialogs.Kind.MODELS,
                        document.location().getValue().folder())
                .ifPresent(file -> addModel(AssetImport.pathOf(file, context)));
    }

    private Command motion(String name, Scenario.Motion motion, int copies) {
        return new Command(
                name,
                () -> addScenario(draft -> new StageEdits(draft)
                        .addMotion(name, context.currentEffect(draft).id(), motion, copies)));
    }

    private void addScenario(Function<ProjectDraft, AssetKey> add) {
        context.selection()
                .editAndSelect("Add a scenario", add.andThen(scenario -> List.of(SelectedItem.of(scenario))));
        frameAll.run();
    }

    private void nextLighting() {
        setLighting(
                switch (document.project().stageOrDefault().lighting()) {
                    case DARK -> StageSettings.Lighting.DAYLIGHT;
                    case DAYLIGHT -> StageSettings.Lighting.DUSK;
                    case DUSK -> StageSettings.Lighting.DARK;
                });
    }

    private void setLighting(StageSettings.Lighting lighting) {
        document.edit("Change the lighting", draft -> new StageEdits(draft).setLighting(lighting));
    }
}
