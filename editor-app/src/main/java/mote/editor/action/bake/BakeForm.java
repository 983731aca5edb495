package mote.editor.action.bake;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import mote.bake.BakeSettings;
import mote.bake.BakeTiming;
import mote.bake.Staging;
import mote.bake.options.OptionValues;
import mote.bake.options.SavedBake;
import mote.bake.output.TargetEngine;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.Widgets;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * The options of a bake: a few in one column, and the rest in a second that opens on request. It shows only the rows
 * that apply. The rows' labels and the choices' texts are also their keys in the editor's settings, so changing one
 * loses users' last bakes.
 */
final class BakeForm extends HBox {
    private static final String AUTOMATIC = "Automatic";
    private static final String OPAQUE = "none";
    private static final String OPTION = "--";
    private static final NumberFieldSpec PIXELS = new NumberFieldSpec("px", 2, 8192, true);
    private static final NumberFieldSpec CELLS = new NumberFieldSpec("", 1, 64, true);

    private final Runnable changed;
    private final VBox basics = Widgets.styled(new VBox(), "bake-form");
    private final VBox details = Widgets.styled(new VBox(), "bake-form");
    private final Map<Node, BooleanSupplier> rowVisibility = new LinkedHashMap<>();
    private final Map<String, FormField> fields = new LinkedHashMap<>();
    private final Map<String, String> defaults;
    private final OptionBindings bindings = new OptionBindings();

    private final ChoiceField<Choice> engine = choice(Stream.concat(
                    Stream.of(new Choice("Any", "")),
                    Stream.of(TargetEngine.values()).map(each -> new Choice(each.title(), each.key())))
            .toArray(Choice[]::new));
    private final ChoiceField<BakeFileType> fileType = choice(List.of(BakeFileType.values()));
    private final CheckBox more = new CheckBox("More options");
    private final ChoiceField<Choice> directions =
            choice(new Choice("1", ""), new Choice("4", "4"), new Choice("8", "8"), new Choice("16", "16"));
    private final ChoiceField<String> time = choice(List.of(AUTOMATIC, "A range"));
    private final ChoiceField<Choice> stage =
            choice(new Choice("Holdout", "holdout"), new Choice("Hidden", "hidden"), new Choice("None", "none"));
    private final NumericField speed = number(NumberFieldSpec.of("m/s").within(-1000, 1000), 0);
    private final ChoiceField<Choice> alpha = choice(
            new Choice(AUTOMATIC, ""),
            new Choice("Premultiplied", "premultiplied"),
            new Choice("Straight", "straight"),
            new Choice("None", OPAQUE));

    private boolean hasStage;
    private boolean hasScenario;
    private boolean isPlanar;
    private boolean isPixelArt;

    /** The footer goes below the first column. */
    BakeForm(Region footer, Runnable changed) {
        this.changed = changed;
        getStyleClass().add("bake-columns");
        getChildren().addAll(basics, details);
        addBasics();
        addLayout();
        addTimeAndView();
        addColor();
        basics.getChildren().addAll(footer, more);
        defaults = fieldTexts();
        more.selectedProperty().subscribe(shown -> Widgets.show(details, shown));
        updateVisibility();
        // Enter is for the number being typed, and must not go on to start the bake.
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
            }
        });
    }

    private void addBasics() {
        BooleanSupplier gridded = () -> isSheet() && !isPixelArt;
        BooleanSupplier framed = () -> !isSheet() && !isPixelArt;
        row(
                basics,
                "For which engine?",
                "Chooses the alpha that it expects, and adds a description that it loads.",
                this::isSheet,
                engine);
        bind("for", this::isSheet, engine);
        row(
                basics,
                "Output",
                "What to write. A sheet or a sequence comes with a description in JSON. An EXR keeps light above 1.",
                () -> true,
                fileType);
        NumericField[] grid = pair(basics, "Grid", "Columns and rows. Each cell gets a frame.", gridded, CELLS, 8);
        bindings.add("grid", gridded, () -> textOf(grid), text -> show(grid, text));
        NumericField[] sheet = pair(basics, "Sheet size", "The size of the whole image.", gridded, PIXELS, 2048);
        NumericField[] frame = pair(basics, "Frame size", "Width and height.", framed, PIXELS, 256);
        bindings.add(
                "size",
                () -> !isPixelArt,
                () -> textOf(isSheet() ? sheet : frame),
                text -> show(isSheet() ? sheet : frame, text));
        numberRow(
                basics,
                "Frame rate",
                "Frames per second.",
                framed,
                "fps",
                new NumberFieldSpec("fps", 1, 240, true),
                BakeTiming.DEFAULT_RATE);
        flagRow(basics, "Loop", "Make the last frame lead into the first.", () -> true, "loop");
    }

    private void addLayout() {
        List<CheckBoxField> passes =
                Stream.of("Motion", "Normal", "Emissive").map(this::checkBox).toList();
        row(
                details,
                "Passes",
                "Sheets of motion vectors, normals and emitted light, which line up with the colour.",
                this::isSheet,
                passes.toArray(FormField[]::new));
        passes.forEach(pass -> pass.control().setMinWidth(USE_PREF_SIZE));
        passes.forEach(pass -> pass.control().setPrefWidth(USE_COMPUTED_SIZE));
        bindings.add(
                "passes",
                this::isSheet,
                () -> passes.stream()
                        .filter(pass -> pass.control().isSelected())
                        .map(BakeForm::keyOf)
                        .collect(Collectors.joining(",")),
                text -> passes.forEach(pass -> pass.control().setSelected(text.contains(keyOf(pass)))));
        flagRow(
                details,
                "Trim and pack",
                "Cut the empty edges off the frames, and pack them without a grid.",
                this::isSheet,
                "pack");
        numberRow(
                details,
                "Padding",
                "Left empty on each side of a frame, so that mipmaps keep frames apart.",
                this::isSheet,
                "padding",
                PIXELS.within(0, 256),
                0);
        BooleanSupplier turns = () -> isSheet() && !isPlanar;
        row(details, "Directions", "Bake the effect from this many sides, which share the rows.", turns, directions);
        bind("directions", turns, directions);
    }

    private void addTimeAndView() {
        row(
                details,
                "Time",
                "Automatic bakes all of an effect that ends, one cycle of a looping one, or part of a continuous one.",
                () -> true,
                time);
        NumericField start = number(NumberFieldSpec.of("s").within(0, 3600), 0);
        NumericField duration = number(NumberFieldSpec.of("s").within(0.01, 3600), 2);
        BooleanSupplier ranged = () -> !time.get().equals(AUTOMATIC);
        row(details, "Start, length", "In the effect's own time.", ranged, start, duration);
        bindings.add("start", ranged, start::text, start::restore);
        bindings.add("duration", ranged, duration::text, text -> {
            duration.restore(text);
            time.restore("A range");
        });
        row(
                details,
                "Stage",
                "A holdout hides what is behind it, and stays transparent. A hidden stage only carries and stops particles.",
                () -> hasStage,
                stage);
        row(
                details,
                "Speed",
                "Flies the effect along X with the camera following, to show a projectile's trail.",
                () -> !hasScenario,
                speed);
        ChoiceField<Choice> projection = choice(
                new Choice("The viewport's", ""),
                new Choice("Orthographic", "orthographic"),
                new Choice("Isometric", "isometric"));
        row(details, "Projection", "Isometric is orthographic, and looks down by 30°.", () -> !isPlanar, projection);
        bind("projection", () -> !isPlanar, projection);
        ChoiceField<Choice> framing =
                choice(new Choice(AUTOMATIC, "auto"), new Choice("The viewport's camera", "camera"));
        row(
                details,
                "Framing",
                "Automatic uses the viewport's direction, and fits the effect in the frame.",
                () -> true,
                framing);
        bind("framing", () -> true, framing);
        numberRow(
                details,
                "Zoom",
                "Show the effect larger or smaller.",
                () -> true,
                "zoom",
                NumberFieldSpec.of("×").within(0.1, 10),
                1);
        numberRow(
                details,
                "Feather",
                "Fade out towards each edge, over this much of the frame.",
                () -> !isPixelArt,
                "feather",
                new NumberFieldSpec("%", 0, 50, true),
                0);
    }

    private void addColor() {
        numberRow(
                details,
                "Supersampling",
                "Rendered pixels per output pixel, along each side.",
                () -> !isPixelArt,
                "supersample",
                new NumberFieldSpec("×", 1, BakeSettings.MAX_SUPERSAMPLING, true),
                2);
        BooleanSupplier png = () -> fileType().kind().isPng();
        BooleanSupplier opaque = () -> png.getAsBoolean() ? alpha.get().value().equals(OPAQUE) : !isSheet();
        row(
                details,
                "Alpha",
                "Automatic is straight for an engine, and otherwise premultiplied, which alone keeps additive light exact.",
                png,
                alpha);
        bind("alpha", () -> png.getAsBoolean() && !opaque.getAsBoolean(), alpha);
        ChoiceField<Choice> bits = choice(new Choice("8", ""), new Choice("16", "16"));
        row(
                details,
                "Bits",
                "Bits per channel. Most engines import only 8 of a PNG; for more, bake an EXR.",
                png,
                bits);
        bind("bits", png, bits);
        ColorPickerField background = new ColorPickerField(new ColorPicker(Color.BLACK));
        background.control().valueProperty().subscribe(this::refresh);
        row(details, "Background", "The colour behind the effect.", opaque, background);
        bindings.add("background", opaque, () -> background.text().substring(2, 8), text -> {
            background.restore("0x" + text.replace("#", "") + "ff");
            select(alpha, OPAQUE);
        });
    }

    /** The value of every control, shown or not, and the options that they stand for. */
    Map<String, String> choices() {
        Map<String, String> choices = fieldTexts();
        options().byName().forEach((name, values) -> choices.put(OPTION + name, String.join(",", values)));
        return choices;
    }

    void restore(Map<String, String> choices) {
        fields.forEach((name, field) -> Optional.ofNullable(choices.get(name)).ifPresent(field::restore));
        OptionValues loaded = OptionValues.NONE;
        for (String name : choices.keySet()) {
            loaded = name.startsWith(OPTION)
                    ? loaded.with(name.substring(OPTION.length()), Objects.requireNonNull(choices.get(name)))
                    : loaded;
        }
        bindings.setLoaded(loaded);
    }

    /** Shows saved settings, with the default of whatever they leave out. */
    void load(SavedBake saved) {
        restore(defaults);
        fileType.set(BakeFileType.of(saved.kind()));
        OptionValues options = saved.options();
        bindings.show(options);
        select(stage, options.first("stage").orElse(options.all("scenario").isEmpty() ? "none" : "hidden"));
        options.first("speed").ifPresent(speed::restore);
        OptionValues loaded = options.without(BakeScene.OPTIONS).without(List.of("stage", "speed", "threads"));
        if (options.all("framing").isEmpty() && BakeScene.movesCamera(options)) {
            loaded = loaded.with("framing", "camera");
            bindings.show(OptionValues.NONE.with("framing", "camera"));
        }
        bindings.setLoaded(loaded);
    }

    /** From now on, the options are only what the rows show. */
    void forgetLoaded() {
        bindings.forgetLoaded();
    }

    /** Those that {@link BakeOptions} reads. */
    OptionValues options() {
        return bindings.options();
    }

    /** The same, with those of the {@link #staging}. */
    OptionValues optionsToSave() {
        OptionValues options = hasStage ? options().with("stage", stage.get().value()) : options();
        return hasScenario || speed.value() == 0 ? options : options.with("speed", speed.text());
    }

    /** Replaces the command-line names of options in a message by their labels in this form. */
    String withLabels(String sentence) {
        return sentence.replace("--size", isSheet() ? "Sheet size" : "Frame size")
                .replace("--grid", "Grid")
                .replace("--fps", "Frame rate")
                .replace("--speed", "Speed")
                .replace("--duration", "Time")
                .replace("leave out --pack", "turn off Trim and pack")
                .replace("--pack", "Trim and pack")
                .replace("--background", "background");
    }

    /** Shows the rows that apply to a project, and to the scenario that plays, if any. */
    void showRowsFor(Project project, @Nullable Integer scenario) {
        hasStage = project.stageOrDefault().floor()
                || !project.assets().stageModels().isEmpty();
        hasScenario = scenario != null;
        isPlanar = project.plane() != null;
        isPixelArt = project.pixelArt().isPresent();
        updateVisibility();
    }

    Staging staging(@Nullable Integer scenario) {
        return new Staging(
                Staging.Use.valueOf(stage.get().value().toUpperCase(Locale.ROOT)), scenario, (float) speed.value());
    }

    BakeFileType fileType() {
        return fileType.get();
    }

    private boolean isSheet() {
        return fileType().kind().isSheet();
    }

    private Map<String, String> fieldTexts() {
        Map<String, String> texts = new HashMap<>();
        fields.forEach((name, field) -> texts.put(name, field.text()));
        return texts;
    }

    private void bind(String option, BooleanSupplier applies, ChoiceField<Choice> field) {
        bindings.add(option, applies, () -> field.get().value(), text -> select(field, text.replaceFirst(",.*", "")));
    }

    private static void select(ChoiceField<Choice> field, String value) {
        field.all().stream()
                .filter(choice -> choice.value().equalsIgnoreCase(value))
                .forEach(field::set);
    }

    private static String keyOf(CheckBoxField pass) {
        return pass.control().getText().toLowerCase(Locale.ROOT);
    }

    private static String textOf(NumericField[] pair) {
        return pair[0].text() + "x" + pair[1].text();
    }

    private static void show(NumericField[] pair, String text) {
        pair[0].restore(text.replaceFirst("x.*", ""));
        pair[1].restore(text.replaceFirst(".*x", ""));
    }

    private NumericField[] pair(
            VBox column, String name, String help, BooleanSupplier shown, NumberFieldSpec spec, double initial) {
        NumericField[] pair = {number(spec, initial), number(spec, initial)};
        row(column, name, help, shown, pair);
        return pair;
    }

    private void numberRow(
            VBox column,
            String name,
            String help,
            BooleanSupplier shown,
            String option,
            NumberFieldSpec spec,
            double initial) {
        NumericField field = number(spec, initial);
        row(column, name, help, shown, field);
        bindings.add(option, shown, field::text, field::restore);
    }

    private void flagRow(VBox column, String name, String help, BooleanSupplier shown, String option) {
        CheckBoxField field = checkBox("");
        row(column, name, help, shown, field);
        bindings.add(option, shown, () -> field.control().isSelected() ? field.text() : "", field::restore);
    }

    private NumericField number(NumberFieldSpec spec, double initial) {
        return new NumericField(spec, initial, this::refresh);
    }

    private CheckBoxField checkBox(String label) {
        CheckBox box = new CheckBox(label);
        box.selectedProperty().subscribe(this::refresh);
        return new CheckBoxField(box);
    }

    private ChoiceField<Choice> choice(Choice... all) {
        return choice(List.of(all));
    }

    private <T> ChoiceField<T> choice(List<T> all) {
        ChoiceField<T> choice = new ChoiceField<>(all);
        choice.value().subscribe(this::refresh);
        return choice;
    }

    private void row(VBox column, String name, String help, BooleanSupplier shown, FormField... parts) {
        Label caption = Widgets.label(name, "caption");
        Widgets.tip(caption, () -> help);
        HBox row = Widgets.styled(new HBox(caption), "form-line");
        row.setId(name.replaceAll("\\W", ""));
        for (FormField part : parts) {
            fields.put(name + " " + row.getChildren().size(), part);
            Region control = part.control();
            control.setPrefWidth(0);
            control.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(control, Priority.ALWAYS);
            row.getChildren().add(control);
        }
        rowVisibility.put(row, shown);
        column.getChildren().add(row);
    }

    private void refresh() {
        updateVisibility();
        changed.run();
    }

    private void updateVisibility() {
        rowVisibility.forEach((row, shown) -> Widgets.show(row, shown.getAsBoolean()));
    }
}
