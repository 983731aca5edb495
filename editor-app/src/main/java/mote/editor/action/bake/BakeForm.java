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
import mote.bake.AlphaMode;
import mote.bake.BakeFraming;
import mote.bake.BakeSettings;
import mote.bake.BakeTiming;
import mote.bake.BitDepth;
import mote.bake.Staging;
import mote.bake.output.FlipbookFormat;
import mote.bake.output.GifFormat;
import mote.bake.output.Mp4Format;
import mote.bake.output.OutputFormat;
import mote.bake.output.PngSequenceFormat;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.ValueEditSession;
import mote.editor.ui.control.Widgets;
import mote.model.project.Project;
import mote.render.element.Viewpoint;
import org.jspecify.annotations.Nullable;

/**
 * The options of a bake. It shows only the rows that apply to the chosen output. The rows' labels and the choices'
 * texts are also their keys in the settings, so changing one loses what users have saved.
 */
final class BakeForm extends VBox {
    private static final String AUTOMATIC = "Automatic";
    private static final String PREMULTIPLIED = "Premultiplied";
    private static final String STRAIGHT = "Straight";
    private static final String OPAQUE = "None";
    private static final NumberFieldSpec PIXELS = new NumberFieldSpec("px", 2, 8192, true);
    private static final NumberFieldSpec CELLS = new NumberFieldSpec("", 1, 64, true);

    private final Runnable changed;
    private final Map<Node, BooleanSupplier> rowVisibility = new LinkedHashMap<>();
    private final Map<String, FormField> fields = new HashMap<>();

    private final ChoiceField<BakeFileType> fileType = choice(List.of(BakeFileType.values()));
    private final NumericField columns = new NumericField(CELLS, 8);
    private final NumericField rows = new NumericField(CELLS, 8);
    private final NumericField sheetWidth = new NumericField(PIXELS, 2048);
    private final NumericField sheetHeight = new NumericField(PIXELS, 2048);
    private final NumericField padding = new NumericField(PIXELS.within(0, 256), 0);
    private final NumericField width = new NumericField(PIXELS, 256);
    private final NumericField height = new NumericField(PIXELS, 256);
    private final NumericField rate =
            new NumericField(new NumberFieldSpec("fps", 1, 240, true), BakeTiming.DEFAULT_RATE);
    private final ChoiceField<String> time = choice(List.of(AUTOMATIC, "A range"));
    private final NumericField start = new NumericField(NumberFieldSpec.of("s").within(0, 3600), 0);
    private final NumericField duration =
            new NumericField(NumberFieldSpec.of("s").within(0.01, 3600), 2);
    private final CheckBox loop = new CheckBox();
    private final ChoiceField<String> stage = choice(List.of("Holdout", "Hidden", "None"));
    private final NumericField speed =
            new NumericField(NumberFieldSpec.of("m/s").within(-1000, 1000), 0);
    private final ChoiceField<String> framing = choice(List.of(AUTOMATIC, "The viewport's camera"));
    private final NumericField zoom = new NumericField(NumberFieldSpec.of("×").within(0.1, 10), 1);
    private final NumericField feather = new NumericField(new NumberFieldSpec("%", 0, 50, true), 0);
    private final NumericField supersampling =
            new NumericField(new NumberFieldSpec("×", 1, BakeSettings.MAX_SUPERSAMPLING, true), 2);
    private final ChoiceField<String> alpha = choice(List.of(PREMULTIPLIED, STRAIGHT, OPAQUE));
    private final ChoiceField<Integer> bits = choice(List.of(8, 16));
    private final ColorPicker background = new ColorPicker(Color.BLACK);

    private boolean hasStage;
    private boolean hasScenario;

    BakeForm(Runnable changed) {
        this.changed = changed;
        getStyleClass().add("bake-form");
        loop.selectedProperty().subscribe(this::refresh);
        background.valueProperty().subscribe(this::refresh);
        BooleanSupplier always = () -> true;
        BooleanSupplier sheet = () -> fileType.get() == BakeFileType.SHEET;
        BooleanSupplier frames = () -> fileType.get() != BakeFileType.SHEET;
        row("Output", "What to write. A sheet or a sequence comes with a description in JSON.", always, fileType);
        row("Grid", "Columns and rows. Each cell gets a frame.", sheet, columns, rows);
        row("Sheet size", "The size of the whole image.", sheet, sheetWidth, sheetHeight);
        row("Padding", "Left empty inside each side of a cell, so that mipmaps keep frames apart.", sheet, padding);
        row("Frame size", "Width and height.", frames, width, height);
        row("Frame rate", "Frames per second.", frames, rate);
        row(
                "Time",
                "Automatic bakes all of an effect that ends, one cycle of a looping one, or part of a continuous one.",
                always,
                time);
        row("Start, length", "In the effect's own time.", this::hasRange, start, duration);
        row("Loop", "Make the last frame lead into the first.", always, new CheckBoxField(loop));
        row(
                "Stage",
                "A holdout hides what is behind it, and stays transparent. A hidden stage only carries and stops particles.",
                () -> hasStage,
                stage);
        row(
                "Speed",
                "Flies the effect along X with the camera following, to show a projectile's trail.",
                () -> !hasScenario,
                speed);
        row("Framing", "Automatic uses the viewport's direction, and fits the effect in the frame.", always, framing);
        row("Zoom", "Show the effect larger or smaller.", always, zoom);
        row("Feather", "Fade out towards each edge, over this much of the frame.", always, feather);
        row("Supersampling", "Rendered pixels per output pixel, along each side.", always, supersampling);
        row(
                "Alpha",
                "Only premultiplied alpha keeps additive light exact. Straight alpha suits ordinary blending.",
                () -> format().isPng(),
                alpha);
        row("Bits", "Bits per channel. Dense, dark smoke over white needs 16.", () -> format().isPng(), bits);
        row("Background", "The colour behind the effect.", this::isOpaque, new ColorPickerField(background));
        updateVisibility();
        // Enter is for the number being typed, and must not go on to start the bake.
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
            }
        });
    }

    /** The value of every control, shown or not. */
    Map<String, String> choices() {
        return fields.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, each -> each.getValue().text()));
    }

    void restore(Map<String, String> choices) {
        fields.forEach((name, field) -> Optional.ofNullable(choices.get(name)).ifPresent(field::restore));
    }

    /** Replaces the command-line names of options in a message by their labels in this form. */
    String withLabels(String sentence) {
        return sentence.replace("--size", fileType.get() == BakeFileType.SHEET ? "Sheet size" : "Frame size")
                .replace("--grid", "Grid")
                .replace("--fps", "Frame rate")
                .replace("--speed", "Speed")
                .replace("--duration", "Time");
    }

    /** The reason why these choices cannot be baked, whatever the effect. */
    Optional<String> validationError(Viewpoint camera) {
        BakeSettings settings = settings(camera);
        return Objects.requireNonNullElse(settings.timing().frameCount(), 0) > BakeTiming.MAX_FRAMES
                ? Optional.of(
                        "a bake has at most " + BakeTiming.MAX_FRAMES + " frames; lower --fps, or shorten --duration")
                : format().checkSettings(settings);
    }

    /** Shows the rows that apply to a project, and to the scenario that plays, if any. */
    void showRowsFor(Project project, @Nullable Integer scenario) {
        hasStage = project.stageOrDefault().floor()
                || !project.assets().stageModels().isEmpty();
        hasScenario = scenario != null;
        updateVisibility();
    }

    Staging staging(@Nullable Integer scenario) {
        return new Staging(Staging.Use.valueOf(stage.get().toUpperCase(Locale.ROOT)), scenario, (float) speed.value);
    }

    BakeFileType fileType() {
        return fileType.get();
    }

    OutputFormat format() {
        return switch (fileType.get()) {
            case SHEET ->
                new FlipbookFormat(
                        sheetWidth.whole(), sheetHeight.whole(), columns.whole(), rows.whole(), padding.whole());
            case SEQUENCE -> new PngSequenceFormat();
            case GIF -> new GifFormat();
            case MP4 -> new Mp4Format();
        };
    }

    BakeSettings settings(Viewpoint camera) {
        BakeFraming composition = new BakeFraming(
                camera, framing.get().equals(AUTOMATIC), (float) zoom.value, (float) feather.value / 100);
        Double from = hasRange() ? start.value : null;
        Double length = hasRange() ? duration.value : null;
        return format() instanceof FlipbookFormat sheet
                ? new BakeSettings(
                        sheet.frameWidth(),
                        sheet.frameHeight(),
                        supersampling.whole(),
                        new BakeTiming(from, length, null, null, loop.isSelected(), sheet.limits()),
                        composition,
                        alphaMode(),
                        depth())
                : new BakeSettings(
                        width.whole(),
                        height.whole(),
                        supersampling.whole(),
                        new BakeTiming(from, length, rate.value, null, loop.isSelected(), format().limits()),
                        composition,
                        alphaMode(),
                        depth());
    }

    private BitDepth depth() {
        return format().isPng() && bits.get() == 16 ? BitDepth.SIXTEEN : BitDepth.EIGHT;
    }

    private AlphaMode alphaMode() {
        if (isOpaque()) {
            Color color = background.getValue();
            return new AlphaMode.Opaque(
                    (level(color.getRed()) << 16) | (level(color.getGreen()) << 8) | level(color.getBlue()));
        }
        return alpha.get().equals(STRAIGHT) ? AlphaMode.Alpha.STRAIGHT : AlphaMode.Alpha.PREMULTIPLIED;
    }

    private static int level(double channel) {
        return (int) Math.round(255 * channel);
    }

    private boolean hasRange() {
        return !time.get().equals(AUTOMATIC);
    }

    private boolean isOpaque() {
        return !format().isPng() || alpha.get().equals(OPAQUE);
    }

    private <T> ChoiceField<T> choice(List<T> all) {
        ChoiceField<T> choice = new ChoiceField<>(all);
        choice.value().subscribe(this::refresh);
        return choice;
    }

    private void row(String name, String help, BooleanSupplier shown, FormField... parts) {
        Label caption = Widgets.label(name, "caption");
        Widgets.tip(caption, () -> help);
        HBox row = Widgets.styled(new HBox(caption), "form-line");
        row.setId(name);
        for (FormField part : parts) {
            fields.put(name + " " + row.getChildren().size(), part);
            Region control = part.control();
            control.setPrefWidth(0);
            control.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(control, Priority.ALWAYS);
            row.getChildren().add(control);
        }
        rowVisibility.put(row, shown);
        getChildren().add(row);
    }

    private void refresh() {
        updateVisibility();
        changed.run();
    }

    private void updateVisibility() {
        rowVisibility.forEach((row, shown) -> Widgets.show(row, shown.getAsBoolean()));
    }

    private record CheckBoxField(CheckBox control) implements FormField {
        @Override
        public String text() {
            return Boolean.toString(control.isSelected());
        }

        @Override
        public void restore(String text) {
            control.setSelected(Boolean.parseBoolean(text));
        }
    }

    private record ColorPickerField(ColorPicker control) implements FormField {
        @Override
        public String text() {
            return control.getValue().toString();
        }

        @Override
        public void restore(String text) {
            if (text.matches("0x\\p{XDigit}{8}")) {
                control.setValue(Color.valueOf(text));
            }
        }
    }

    /** A number and its field. */
    private final class NumericField implements FormField {
        private final NumberFieldSpec spec;
        private final NumberField field;
        private double value;

        NumericField(NumberFieldSpec spec, double initial) {
            this.spec = spec;
            value = initial;
            field = new NumberField(spec, () -> ValueEditSession.of(() -> value, this::set));
            field.show(initial);
        }

        @Override
        public Region control() {
            return field;
        }

        @Override
        public String text() {
            return Double.toString(value);
        }

        @Override
        public void restore(String text) {
            if (text.matches("-?\\d+\\.\\d+(E-?\\d+)?")) {
                set(spec.limit(Double.parseDouble(text)));
            }
        }

        int whole() {
            return (int) value;
        }

        private void set(double typed) {
            value = typed;
            field.show(typed);
            refresh();
        }
    }
}
