package mote.editor.baking;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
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
import mote.draw.Viewpoint;
import mote.editor.control.Change;
import mote.editor.control.NumberField;
import mote.editor.control.Quantity;
import mote.editor.control.Widgets;
import mote.film.Composition;
import mote.film.Depth;
import mote.film.Finish;
import mote.film.Take;
import mote.film.Timing;
import mote.film.print.Gif;
import mote.film.print.Medium;
import mote.film.print.Mp4;
import mote.film.print.Sequence;
import mote.film.print.Sheet;

/** All that can be chosen about a bake. It shows only the lines that the chosen output has. */
final class BakeForm extends VBox {
    private static final String AUTOMATIC = "Automatic";
    private static final String PREMULTIPLIED = "Premultiplied";
    private static final String STRAIGHT = "Straight";
    private static final String OPAQUE = "None";
    private static final Quantity PIXELS = new Quantity("px", 2, 8192, true);
    private static final Quantity CELLS = new Quantity("", 1, 64, true);

    private final Runnable changed;
    private final Map<Node, BooleanSupplier> lines = new LinkedHashMap<>();
    private final Map<String, Entry> entries = new HashMap<>();

    private final Choice<Output> output = choice(List.of(Output.values()));
    private final Amount columns = new Amount(CELLS, 8);
    private final Amount rows = new Amount(CELLS, 8);
    private final Amount sheetWidth = new Amount(PIXELS, 2048);
    private final Amount sheetHeight = new Amount(PIXELS, 2048);
    private final Amount padding = new Amount(PIXELS.within(0, 256), 0);
    private final Amount width = new Amount(PIXELS, 256);
    private final Amount height = new Amount(PIXELS, 256);
    private final Amount rate = new Amount(new Quantity("fps", 1, 240, true), Timing.USUAL_RATE);
    private final Choice<String> time = choice(List.of(AUTOMATIC, "A range"));
    private final Amount start = new Amount(Quantity.of("s").within(0, 3600), 0);
    private final Amount duration = new Amount(Quantity.of("s").within(0.01, 3600), 2);
    private final CheckBox loop = new CheckBox();
    private final Choice<String> framing = choice(List.of(AUTOMATIC, "The viewport's camera"));
    private final Amount zoom = new Amount(Quantity.of("×").within(0.1, 10), 1);
    private final Amount feather = new Amount(new Quantity("%", 0, 50, true), 0);
    private final Amount supersampling = new Amount(new Quantity("×", 1, Take.MOST_SUPERSAMPLING, true), 2);
    private final Choice<String> alpha = choice(List.of(PREMULTIPLIED, STRAIGHT, OPAQUE));
    private final Choice<Integer> bits = choice(List.of(8, 16));
    private final ColorPicker background = new ColorPicker(Color.BLACK);

    BakeForm(Runnable changed) {
        this.changed = changed;
        getStyleClass().add("bake-form");
        loop.selectedProperty().subscribe(this::refresh);
        background.valueProperty().subscribe(this::refresh);
        BooleanSupplier always = () -> true;
        BooleanSupplier sheet = () -> output.get() == Output.SHEET;
        BooleanSupplier frames = () -> output.get() != Output.SHEET;
        line("Output", "What to write. A sheet or a sequence comes with a description in JSON.", always, output);
        line("Grid", "Columns and rows. Each cell gets a frame.", sheet, columns, rows);
        line("Sheet size", "Of the whole picture.", sheet, sheetWidth, sheetHeight);
        line("Padding", "Left empty inside each side of a cell, so that mipmaps keep frames apart.", sheet, padding);
        line("Frame size", "Width and height.", frames, width, height);
        line("Frame rate", "Frames a second.", frames, rate);
        line(
                "Time",
                "Automatic takes all of an effect that ends, a cycle of one that repeats, or some of a steady one.",
                always,
                time);
        line("Start, length", "In the effect's own time.", this::hasRange, start, duration);
        line("Loop", "Make the last frame lead into the first.", always, new Switch(loop));
        line("Framing", "Automatic looks from the viewport's side, and fits the effect in the frame.", always, framing);
        line("Zoom", "Show the effect larger or smaller.", always, zoom);
        line("Feather", "Fade out towards each edge, over this much of the frame.", always, feather);
        line("Supersampling", "Pixels drawn for each one, along each side.", always, supersampling);
        line(
                "Alpha",
                "Only premultiplied alpha keeps additive light exact. Straight alpha suits ordinary blending.",
                () -> medium().isPng(),
                alpha);
        line("Bits", "For each channel. Dense, dark smoke over white needs 16.", () -> medium().isPng(), bits);
        line("Background", "What the effect is laid over.", this::isOpaque, new Swatch(background));
        showLines();
        // Enter is for the number being typed, and must not go on to start the bake.
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
            }
        });
    }

    /** The value of every control, shown or not. */
    Map<String, String> choices() {
        return entries.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, each -> each.getValue().text()));
    }

    void restore(Map<String, String> choices) {
        entries.forEach((name, entry) -> Optional.ofNullable(choices.get(name)).ifPresent(entry::restore));
    }

    /** Calls the options in a sentence by their labels here, not by their names on the command line. */
    String withLabels(String sentence) {
        return sentence.replace("--size", output.get() == Output.SHEET ? "Sheet size" : "Frame size")
                .replace("--grid", "Grid")
                .replace("--fps", "Frame rate")
                .replace("--duration", "Time");
    }

    /** Why these choices cannot be baked, whatever the effect. */
    Optional<String> objection(Viewpoint camera) {
        Take take = take(camera);
        return Objects.requireNonNullElse(take.timing().frameCount(), 0) > Timing.MAX_FRAMES
                ? Optional.of("a bake has at most " + Timing.MAX_FRAMES + " frames; lower --fps, or shorten --duration")
                : medium().objection(take);
    }

    Output output() {
        return output.get();
    }

    Medium medium() {
        return switch (output.get()) {
            case SHEET ->
                new Sheet(sheetWidth.whole(), sheetHeight.whole(), columns.whole(), rows.whole(), padding.whole());
            case SEQUENCE -> new Sequence();
            case GIF -> new Gif();
            case MP4 -> new Mp4();
        };
    }

    Take take(Viewpoint camera) {
        Composition composition = new Composition(
                camera, framing.get().equals(AUTOMATIC), (float) zoom.value, (float) feather.value / 100);
        Double from = hasRange() ? start.value : null;
        Double length = hasRange() ? duration.value : null;
        return medium() instanceof Sheet sheet
                ? new Take(
                        sheet.frameWidth(),
                        sheet.frameHeight(),
                        supersampling.whole(),
                        new Timing(from, length, null, null, loop.isSelected(), sheet.limits()),
                        composition,
                        finish(),
                        depth())
                : new Take(
                        width.whole(),
                        height.whole(),
                        supersampling.whole(),
                        new Timing(from, length, rate.value, null, loop.isSelected(), medium().limits()),
                        composition,
                        finish(),
                        depth());
    }

    private Depth depth() {
        return medium().isPng() && bits.get() == 16 ? Depth.SIXTEEN : Depth.EIGHT;
    }

    private Finish finish() {
        if (isOpaque()) {
            Color color = background.getValue();
            return new Finish.Opaque(
                    (level(color.getRed()) << 16) | (level(color.getGreen()) << 8) | level(color.getBlue()));
        }
        return alpha.get().equals(STRAIGHT) ? Finish.Alpha.STRAIGHT : Finish.Alpha.PREMULTIPLIED;
    }

    private static int level(double channel) {
        return (int) Math.round(255 * channel);
    }

    private boolean hasRange() {
        return !time.get().equals(AUTOMATIC);
    }

    private boolean isOpaque() {
        return !medium().isPng() || alpha.get().equals(OPAQUE);
    }

    private <T> Choice<T> choice(List<T> all) {
        Choice<T> choice = new Choice<>(all);
        choice.value().subscribe(this::refresh);
        return choice;
    }

    private void line(String name, String help, BooleanSupplier shown, Entry... parts) {
        Label caption = Widgets.label(name, "caption");
        Widgets.tip(caption, () -> help);
        HBox line = Widgets.styled(new HBox(caption), "form-line");
        line.setId(name);
        for (Entry part : parts) {
            entries.put(name + " " + line.getChildren().size(), part);
            Region control = part.control();
            control.setPrefWidth(0);
            control.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(control, Priority.ALWAYS);
            line.getChildren().add(control);
        }
        lines.put(line, shown);
        getChildren().add(line);
    }

    private void refresh() {
        showLines();
        changed.run();
    }

    private void showLines() {
        lines.forEach((line, shown) -> Widgets.show(line, shown.getAsBoolean()));
    }

    private record Switch(CheckBox control) implements Entry {
        @Override
        public String text() {
            return Boolean.toString(control.isSelected());
        }

        @Override
        public void restore(String text) {
            control.setSelected(Boolean.parseBoolean(text));
        }
    }

    private record Swatch(ColorPicker control) implements Entry {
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
    private final class Amount implements Entry {
        private final Quantity quantity;
        private final NumberField field;
        private double value;

        Amount(Quantity quantity, double initial) {
            this.quantity = quantity;
            value = initial;
            field = new NumberField(quantity, () -> Change.of(() -> value, this::set));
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
            if (text.matches("\\d+\\.\\d+(E-?\\d+)?")) {
                set(quantity.limit(Double.parseDouble(text)));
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
