package mote.editor.baking;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import mote.asset.ImageCodec;
import mote.draw.Viewpoint;
import mote.editor.command.Command;
import mote.editor.control.Prompts;
import mote.editor.control.Widgets;
import mote.editor.document.Origin;
import mote.editor.playback.Cue;
import mote.editor.studio.Studio;
import mote.film.Filming;
import mote.film.Footage;
import mote.film.Subject;
import mote.film.Take;
import mote.film.print.Medium;
import org.jspecify.annotations.Nullable;

/** The Bake command and its dialog, which keeps its choices for as long as the window is open. */
public final class Baking {
    /** A dragged number changes many times a second, and only the last is worth a preview. */
    private static final Duration SETTLING = Duration.millis(200);

    private final Studio studio;
    private final Supplier<Viewpoint> camera;
    private final Lab lab;
    private final PauseTransition settling = new PauseTransition(SETTLING);
    private final BakeForm form = new BakeForm(settling::playFromStart);
    private final Preview preview = new Preview();
    private final Label remarks = Widgets.label("", "bake-remarks");
    private final BooleanProperty impossible = new SimpleBooleanProperty();
    private boolean wasPlaying;
    private @Nullable Path lastFolder;

    public Baking(Studio studio, Supplier<Viewpoint> camera) {
        this.studio = studio;
        this.camera = camera;
        lab = new Lab(studio.chores());
        remarks.setWrapText(true);
        settling.setOnFinished(_ -> refresh());
        studio.document().whenOpened(() -> lastFolder = null);
        studio.commands().add("File", new Command("Bake to pictures…", this::open).keys("Shortcut+Shift+B"));
    }

    /** The viewport is paused meanwhile, to leave the machine to the bake. */
    private void open() {
        wasPlaying = studio.transport().playing().get();
        studio.transport().playing().set(false);
        ask();
    }

    private void close() {
        stopWork();
        studio.transport().playing().set(wasPlaying);
    }

    private void stopWork() {
        settling.stop();
        lab.cancel();
        preview.stop();
    }

    private void ask() {
        Region gauge = gauge();
        gauge.visibleProperty().bind(lab.stage().map(stage -> !stage.isEmpty()));
        HBox columns = Widgets.styled(new HBox(form, Widgets.styled(new VBox(preview, gauge), "form")), "bake-columns");
        VBox content = Widgets.styled(new VBox(columns, remarks), "form");
        studio.prompts()
                .ask(
                        "Bake to pictures",
                        content,
                        new Prompts.Answer("Bake…", this::choosePlace),
                        new Prompts.Answer("Cancel", this::close))
                .getFirst()
                .disableProperty()
                .bind(impossible);
        content.getParent().getStyleClass().add("wide");
        refresh();
    }

    private void refresh() {
        Take take = form.take(camera.get());
        Optional<String> objection = form.medium().objection(take);
        impossible.set(objection.isPresent());
        objection.ifPresentOrElse(this::object, () -> preview(subject(), take.within(Preview.SIDE)));
    }

    private void preview(Subject subject, Take small) {
        lab.start(
                (renderer, crew, progress) -> Filming.of(subject, small, renderer, crew, progress),
                footage -> {
                    preview.play(footage);
                    remark(footage.remarks());
                },
                this::object);
    }

    private void object(String reason) {
        stopWork();
        remark(List.of(reason));
    }

    private void remark(List<String> sentences) {
        remarks.setText(sentences.stream()
                .map(words -> Character.toUpperCase(words.charAt(0)) + words.substring(1))
                .collect(Collectors.joining("\n")));
    }

    private void choosePlace() {
        stopWork();
        Origin origin = studio.document().origin().getValue();
        Path suggestion =
                Objects.requireNonNullElse(lastFolder, origin.folder()).resolve(origin.stem());
        Take take = form.take(camera.get());
        if (form.medium().objection(take).isPresent()) {
            ask();
        } else {
            form.output()
                    .choosePlace(studio.files(), suggestion)
                    .ifPresentOrElse(place -> bake(take, place), this::ask);
        }
    }

    private void bake(Take take, Path place) {
        Subject subject = subject();
        Medium medium = form.medium();
        ImageCodec codec = studio.host().codec();
        lastFolder = place.toAbsolutePath().getParent();
        Button dismiss = studio.prompts()
                .ask("Baking " + place.getFileName(), gauge(), new Prompts.Answer("Cancel", this::close))
                .getFirst();
        dismiss.getStyleClass().remove(Styles.ACCENT);
        studio.notice().set("");
        lab.start(
                (renderer, crew, progress) -> {
                    Footage footage = Filming.of(subject, take, renderer, crew, progress);
                    medium.write(footage, place, codec, progress);
                    return footage.warnings();
                },
                warnings -> {
                    dismiss.fire();
                    studio.notice()
                            .set("Baked " + place
                                    + warnings.stream()
                                            .map(words -> "; " + words)
                                            .collect(Collectors.joining()));
                },
                reason -> {
                    dismiss.fire();
                    studio.prompts()
                            .tell("Cannot bake " + place.getFileName(), "Baking " + place + " failed: " + reason + ".");
                });
    }

    private Region gauge() {
        Label stage = Widgets.label("", "muted", "caption");
        stage.textProperty().bind(lab.stage());
        ProgressBar bar = Widgets.styled(new ProgressBar(), Styles.SMALL);
        bar.progressProperty().bind(lab.share());
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        return Widgets.styled(new HBox(stage, bar), "form-line", "bake-gauge");
    }

    private Subject subject() {
        Cue cue = studio.transport().cue().getValue();
        return new Subject(cue.project(), cue.assets(), cue.effect(), cue.parameters());
    }
}
