package mote.editor.baking;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
import mote.disk.InputFiles;
import mote.draw.Viewpoint;
import mote.editor.command.Command;
import mote.editor.control.Prompts;
import mote.editor.control.Widgets;
import mote.editor.document.Origin;
import mote.editor.edit.AssetKey;
import mote.editor.file.Repeating;
import mote.editor.playback.Cue;
import mote.editor.studio.Studio;
import mote.film.Filming;
import mote.film.Footage;
import mote.film.Subject;
import mote.film.Take;
import mote.film.print.Destination;
import mote.film.print.Medium;
import mote.problem.Problem;
import org.jspecify.annotations.Nullable;

/** The Bake command and its dialog, which keeps its choices until a project is opened that has been baked before. */
public final class Baking {
    /** A dragged number changes many times a second, and only the last is worth a preview. */
    private static final Duration SETTLING = Duration.millis(200);

    private final Studio studio;
    private final Supplier<Viewpoint> camera;
    private final Repeating repeating;
    private final Lab lab;
    private final PauseTransition settling = new PauseTransition(SETTLING);
    private final BakeForm form = new BakeForm(settling::playFromStart);
    private final Preview preview = new Preview();
    private final Label remarks = Widgets.label("", "bake-remarks");
    private final BooleanProperty impossible = new SimpleBooleanProperty();
    private boolean wasPlaying;
    private @Nullable BakeOrder last;

    public Baking(Studio studio, Repeating repeating, Supplier<Viewpoint> camera) {
        this.studio = studio;
        this.repeating = repeating;
        this.camera = camera;
        lab = new Lab(studio.chores());
        remarks.setWrapText(true);
        settling.setOnFinished(_ -> refresh());
        studio.document().whenOpened(this::recall);
        studio.document().whenSaved(() -> Optional.ofNullable(last).ifPresent(this::remember));
        repeating.offer(Repeating.Kind.BAKE, () -> Optional.ofNullable(last).ifPresent(this::repeat));
        studio.commands().add("File", new Command("Bake to pictures…", this::open).keys("Shortcut+Shift+B"));
    }

    private void open() {
        pause();
        ask();
    }

    /** If its effect has been deleted, another must not take its place in the file unasked. */
    private void repeat(BakeOrder order) {
        pause();
        restore(order);
        boolean gone = order.effect() == null
                || AssetKey.effect(order.effect())
                        .in(studio.document().project())
                        .isEmpty();
        if (gone || objection(order.camera(), order.effect()).isPresent()) {
            ask();
        } else {
            bake(order);
        }
    }

    private void recall() {
        last = null;
        projectFile().flatMap(file -> BakeOrder.recall(studio.settings(), file)).ifPresent(order -> {
            restore(order);
            remember(order);
        });
    }

    private void restore(BakeOrder order) {
        form.restore(order.choices());
        // The form has changed, but is not on show.
        settling.stop();
    }

    private void remember(BakeOrder order) {
        last = order;
        repeating.aim(Repeating.Kind.BAKE, order.place());
        projectFile().ifPresent(file -> order.remember(studio.settings(), file));
    }

    private Optional<Path> projectFile() {
        return Optional.ofNullable(studio.document().origin().getValue().file());
    }

    /** The viewport rests meanwhile, to leave the machine to the bake. */
    private void pause() {
        wasPlaying = studio.transport().playing().get();
        studio.transport().playing().set(false);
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
        Optional<String> objection = objection(camera.get(), cue().effect());
        impossible.set(objection.isPresent());
        objection.ifPresentOrElse(this::object, () -> preview(take.within(Preview.SIDE)));
    }

    /** What stands in the way of a bake, as far as can be told without playing the effect. */
    private Optional<String> objection(Viewpoint view, @Nullable Integer effect) {
        Subject subject = new Subject(cue().project(), cue().assets(), effect, Map.of());
        return subject.missingFiles(studio.host().schema()).stream()
                .map(Problem::message)
                .findFirst()
                .or(() -> form.objection(view));
    }

    private void preview(Take small) {
        Cue cue = cue();
        Subject subject = new Subject(cue.project(), cue.assets(), cue.effect(), cue.parameters());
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
        remarks.setText(sentences.stream().map(this::sentence).collect(Collectors.joining("\n")));
    }

    private String sentence(String words) {
        String labelled = form.withLabels(words);
        return Character.toUpperCase(labelled.charAt(0)) + labelled.substring(1);
    }

    private void choosePlace() {
        stopWork();
        Origin origin = studio.document().origin().getValue();
        Path suggestion = last == null
                ? origin.folder().resolve(origin.stem())
                : last.place().resolveSibling(origin.stem());
        if (objection(camera.get(), cue().effect()).isPresent()) {
            ask();
        } else {
            form.output()
                    .choosePlace(studio.files(), suggestion)
                    .ifPresentOrElse(
                            place -> bake(new BakeOrder(
                                    form.choices(),
                                    camera.get(),
                                    cue().effect(),
                                    cue().parameters(),
                                    place.toAbsolutePath())),
                            this::ask);
        }
    }

    /** The form has the order's choices. */
    private void bake(BakeOrder order) {
        Subject subject = new Subject(cue().project(), cue().assets(), order.effect(), order.parameters());
        Take take = form.take(order.camera());
        Path place = order.place();
        Medium medium = form.medium();
        Origin origin = studio.document().origin().getValue();
        Destination destination = new Destination(
                place, new InputFiles(origin.file(), subject.assets().files()));
        Button dismiss = studio.prompts()
                .ask("Baking " + place.getFileName(), gauge(), new Prompts.Answer("Cancel", this::close))
                .getFirst();
        dismiss.getStyleClass().remove(Styles.ACCENT);
        studio.notice().set("");
        lab.start(
                (renderer, crew, progress) -> {
                    medium.requireReplaceable(
                            destination,
                            Objects.requireNonNullElse(take.timing().frameCount(), 1));
                    Footage footage = Filming.of(subject, take, renderer, crew, progress);
                    medium.write(footage, destination, progress);
                    return footage.warnings();
                },
                warnings -> {
                    dismiss.fire();
                    // Another project may have been dropped on the window meanwhile.
                    if (origin.equals(studio.document().origin().getValue())) {
                        remember(order);
                        repeating.prefer(Repeating.Kind.BAKE);
                    }
                    studio.notice()
                            .set("Baked " + place
                                    + warnings.stream()
                                            .map(words -> "; " + form.withLabels(words))
                                            .collect(Collectors.joining()));
                },
                reason -> {
                    dismiss.fire();
                    studio.prompts().tell("Cannot bake " + place.getFileName(), sentence(reason) + ".");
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

    private Cue cue() {
        return studio.transport().cue().getValue();
    }
}
