package mote.editor.action.bake;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import mote.bake.BakeOptionsException;
import mote.bake.BakeSettings;
import mote.bake.BakeSource;
import mote.bake.FrameCapture;
import mote.bake.options.BakeOptions;
import mote.bake.options.BakePlan;
import mote.bake.options.SavedBake;
import mote.bake.output.OutputDestination;
import mote.base.file.InputFiles;
import mote.base.problem.Problem;
import mote.editor.action.file.RepeatExportCommand;
import mote.editor.context.EditorContext;
import mote.editor.model.document.DocumentLocation;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.PromptOverlay;
import mote.editor.ui.control.Widgets;
import mote.model.project.Project;
import mote.render.element.Viewpoint;
import org.jspecify.annotations.Nullable;

/** The Bake command and its dialog, which keeps its choices until a project is opened that has been baked before. */
public final class BakeDialog {
    /** A dragged number changes many times a second, so the preview waits this long for the last change. */
    private static final Duration PREVIEW_DELAY = Duration.millis(200);

    private final EditorContext context;
    private final Supplier<Viewpoint> camera;
    private final RepeatExportCommand repeatCommand;
    private final BakeWorker worker;
    private final PauseTransition previewDelay = new PauseTransition(PREVIEW_DELAY);
    private final SavedBakesRow savedBakes;
    private final BakeForm form;
    private final BakePreview preview = new BakePreview();
    private final Label notes = Widgets.label("", "bake-notes");
    private final BooleanProperty impossible = new SimpleBooleanProperty();
    private boolean wasPlaying;
    private @Nullable BakeRequest last;

    /** That of the saved settings which are chosen; null for the viewport's. */
    private @Nullable BakeScene savedScene;

    public BakeDialog(EditorContext context, RepeatExportCommand repeatCommand, Supplier<Viewpoint> camera) {
        this.context = context;
        this.repeatCommand = repeatCommand;
        this.camera = camera;
        worker = new BakeWorker(context.tasks());
        savedBakes = new SavedBakesRow(context, this::toSave, this::load);
        form = new BakeForm(savedBakes, previewDelay::playFromStart);
        notes.setWrapText(true);
        previewDelay.setOnFinished(_ -> refresh());
        context.document().whenOpened(this::loadLastRequest);
        context.document().whenSaved(() -> Optional.ofNullable(last).ifPresent(this::remember));
        repeatCommand.register(
                RepeatExportCommand.Kind.BAKE, () -> Optional.ofNullable(last).ifPresent(this::repeat));
        context.commands().add("File", new Command("Bake to images…", this::open).keys("Shortcut+Shift+B"));
    }

    private void open() {
        pause();
        forgetSaved();
        ask();
    }

    /**
     * Repeats a bake. If its effect or its scenario has been deleted the dialog opens, so that no other effect silently
     * replaces the file.
     */
    private void repeat(BakeRequest request) {
        pause();
        forgetSaved();
        restore(request);
        form.showRowsFor(target().project(), request.scene().scenario());
        if (!request.scene().isIn(context.document().project())
                || validationError(request.scene()).isPresent()) {
            ask();
        } else {
            bake(request);
        }
    }

    private void forgetSaved() {
        savedScene = null;
        savedBakes.clear();
        form.forgetLoaded();
    }

    private void loadLastRequest() {
        last = null;
        projectFile()
                .flatMap(file -> BakeRequest.load(context.settings(), file))
                .ifPresent(request -> {
                    restore(request);
                    remember(request);
                });
    }

    private void restore(BakeRequest request) {
        form.restore(request.choices());
        // The form has changed, but is not visible, so it needs no preview.
        previewDelay.stop();
    }

    private void remember(BakeRequest request) {
        last = request;
        repeatCommand.setOutput(RepeatExportCommand.Kind.BAKE, request.output());
        projectFile().ifPresent(file -> request.store(context.settings(), file));
    }

    private Optional<Path> projectFile() {
        return Optional.ofNullable(context.document().location().getValue().file());
    }

    /** Pauses the viewport, to leave the machine to the bake. */
    private void pause() {
        wasPlaying = context.playback().playing().get();
        context.playback().playing().set(false);
    }

    private void close() {
        stopWork();
        context.playback().playing().set(wasPlaying);
    }

    private void stopWork() {
        previewDelay.stop();
        worker.cancel();
        preview.stop();
    }

    private void ask() {
        form.showRowsFor(target().project(), scene().scenario());
        Region progressRow = progressRow();
        progressRow.visibleProperty().bind(worker.stage().map(stage -> !stage.isEmpty()));
        HBox columns =
                Widgets.styled(new HBox(form, Widgets.styled(new VBox(preview, progressRow), "form")), "bake-columns");
        VBox content = Widgets.styled(new VBox(columns, notes), "form");
        context.prompts()
                .ask(
                        "Bake to images",
                        content,
                        new PromptOverlay.Answer("Bake…", this::chooseDestination),
                        new PromptOverlay.Answer("Cancel", this::close))
                .getFirst()
                .disableProperty()
                .bind(impossible);
        // It is bound, so that the style sheet's limit does not apply.
        ((Region) content.getParent()).maxWidthProperty().bind(new SimpleDoubleProperty(Region.USE_PREF_SIZE));
        refresh();
    }

    private void refresh() {
        BakeScene scene = scene();
        Optional<String> validationError = validationError(scene);
        impossible.set(validationError.isPresent());
        validationError.ifPresentOrElse(this::showError, () -> preview(scene));
    }

    private BakeScene scene() {
        return savedScene != null
                ? savedScene
                : new BakeScene(
                        camera.get(),
                        target().effect(),
                        target().controls().scenario(),
                        target().parameters(),
                        Set.copyOf(context.visibility().undrawn().getValue()));
    }

    private SavedBake toSave(String name) {
        BakeScene scene = scene();
        planFor(scene);
        return new SavedBake(name, form.fileType().kind(), scene.addedTo(form.optionsToSave(), target().project()));
    }

    private void load(Optional<SavedBake> saved) {
        savedScene = saved.map(settings -> BakeScene.of(settings.options(), target().project()))
                .orElse(null);
        form.showRowsFor(target().project(), scene().scenario());
        saved.ifPresentOrElse(form::load, form::forgetLoaded);
        previewDelay.playFromStart();
    }

    private BakePlan planFor(BakeScene scene) {
        Project project = target().project();
        return BakePlan.of(
                BakeOptions.parse(form.options().arguments()),
                form.fileType().kind(),
                project,
                pixelsHigh -> scene.cameraFor(project, pixelsHigh),
                false);
    }

    private BakeSource sourceOf(BakeScene scene) {
        return new BakeSource(
                target().project(),
                target().assets(),
                scene.effect(),
                scene.parameters(),
                scene.hidden(),
                form.staging(scene.scenario()));
    }

    /** The reason why a bake is impossible, as far as can be told without playing the effect. */
    private Optional<String> validationError(BakeScene scene) {
        try {
            planFor(scene);
        } catch (BakeOptionsException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        return sourceOf(scene).missingFiles(context.services().schema()).stream()
                .map(Problem::message)
                .findFirst();
    }

    private void preview(BakeScene scene) {
        BakeSource source = sourceOf(scene);
        BakeSettings small = planFor(scene).settings().preview(BakePreview.SIDE);
        String layer = savedScene == null
                ? "only the emitters that the viewport shows are baked"
                : "only the emitters that were saved with these settings are baked";
        worker.start(
                (renderer, workers, progress) -> FrameCapture.of(source, small, renderer, workers, progress),
                baked -> {
                    preview.play(baked);
                    showNotes(Stream.concat(
                                    Stream.of(layer)
                                            .filter(_ -> !source.hidden().isEmpty()),
                                    Stream.concat(baked.warnings().stream(), baked.approximations().stream()))
                            .toList());
                },
                this::showError);
    }

    private void showError(String reason) {
        stopWork();
        showNotes(List.of(reason));
    }

    private void showNotes(List<String> sentences) {
        notes.setText(sentences.stream().map(this::sentence).collect(Collectors.joining("\n")));
    }

    private String sentence(String text) {
        return capitalized(form.withLabels(text));
    }

    static String capitalized(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private void chooseDestination() {
        stopWork();
        DocumentLocation location = context.document().location().getValue();
        Path suggestion = last == null
                ? location.folder().resolve(location.baseName())
                : last.output().resolveSibling(location.baseName());
        if (validationError(scene()).isPresent()) {
            ask();
        } else {
            form.fileType()
                    .chooseDestination(context.files(), suggestion)
                    .ifPresentOrElse(
                            output -> bake(new BakeRequest(form.choices(), scene(), output.toAbsolutePath())),
                            this::ask);
        }
    }

    /** Runs a bake. The form must already hold the request's choices. */
    private void bake(BakeRequest request) {
        BakeSource source = sourceOf(request.scene());
        BakePlan plan = planFor(request.scene());
        Path output = request.output();
        DocumentLocation location = context.document().location().getValue();
        OutputDestination destination = new OutputDestination(
                output, new InputFiles(location.file(), source.assets().files()));
        Button dismiss = context.prompts()
                .ask("Baking " + output.getFileName(), progressRow(), new PromptOverlay.Answer("Cancel", this::close))
                .getFirst();
        dismiss.getStyleClass().remove(Styles.ACCENT);
        context.notice().set("");
        worker.start(
                (renderer, workers, progress) -> plan.run(source, destination, renderer, workers, progress)
                        .baked()
                        .warnings(),
                warnings -> {
                    dismiss.fire();
                    // Another project may have been dropped on the window meanwhile.
                    if (location.equals(context.document().location().getValue())) {
                        remember(request);
                        repeatCommand.setLastKind(RepeatExportCommand.Kind.BAKE);
                    }
                    context.notice()
                            .set("Baked " + output
                                    + warnings.stream()
                                            .map(text -> "; " + form.withLabels(text))
                                            .collect(Collectors.joining()));
                },
                reason -> {
                    dismiss.fire();
                    context.prompts().showMessage("Cannot bake " + output.getFileName(), sentence(reason) + ".");
                });
    }

    private Region progressRow() {
        Label stage = Widgets.label("", "muted", "caption");
        stage.textProperty().bind(worker.stage());
        ProgressBar bar = Widgets.styled(new ProgressBar(), Styles.SMALL);
        bar.progressProperty().bind(worker.fractionDone());
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        return Widgets.styled(new HBox(stage, bar), "form-line", "bake-progress");
    }

    private DesiredSimulationState target() {
        return context.playback().target().getValue();
    }
}
