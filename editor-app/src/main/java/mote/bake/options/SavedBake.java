package mote.bake.options;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.bake.BakeOptionsException;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.model.project.Project;

/**
 * Bake settings that a project keeps by name, under {@code "bakes"} in its {@code editor} block. They hold no path, so
 * a project cannot choose where a build writes.
 */
public record SavedBake(String name, OutputKind kind, OptionValues options) {
    private static final String KEY = "bakes";
    private static final String FORMAT = "format";

    /** A name becomes part of a file's. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_-]([\\p{L}\\p{N} _-]{0,62}[\\p{L}\\p{N}_-])?");

    /** Throws {@link BakeOptionsException} if the name is not one that a file could have. */
    public SavedBake {
        BakeOptions.require(
                NAME.matcher(name).matches(),
                "the name of bake settings may have up to 64 letters, digits, spaces, - and _ (found "
                        + JsonWriter.quote(name) + ")");
    }

    /** In the file's order. */
    public static List<String> namesIn(Project project) {
        return List.copyOf(allIn(project).members().keySet());
    }

    /** Throws {@link BakeOptionsException} if there are no such settings, or they cannot be read. */
    public static SavedBake read(Project project, String name) {
        List<String> names = namesIn(project);
        BakeOptions.require(
                names.contains(name),
                "there are no bake settings " + JsonWriter.quote(name) + "; it has "
                        + (names.isEmpty() ? "none" : String.join(", ", names)));
        String place = "bake settings " + JsonWriter.quote(name);
        if (!(allIn(project).get(name) instanceof Json.Members saved)) {
            throw new BakeOptionsException(place + " must be an object");
        }
        OptionValues options = OptionValues.NONE;
        for (Map.Entry<String, Json> option : saved.members().entrySet()) {
            List<Json> values =
                    option.getValue() instanceof Json.Items(List<Json> items) ? items : List.of(option.getValue());
            options = options.with(
                    option.getKey(),
                    values.stream()
                            .map(value -> textOf(value, place + ": " + option.getKey()))
                            .toList());
        }
        String format = options.first(FORMAT).orElse(OutputKind.PNG.key());
        OutputKind kind = Stream.of(OutputKind.values())
                .filter(each -> each.key().equals(format))
                .findFirst()
                .orElseThrow(() -> new BakeOptionsException(
                        place + ": format must be png, exr, frames, gif or mp4 (found " + format + ")"));
        return new SavedBake(name, kind, options.without(List.of(FORMAT)));
    }

    /** Returns a project's {@code editor} block with these settings in it. */
    public Json addedTo(Project project) {
        Json.Members saved = Json.Members.EMPTY.with(FORMAT, new Json.Text(kind.key()));
        for (String option : options.byName().keySet()) {
            List<Json> values =
                    options.all(option).stream().map(SavedBake::jsonOf).toList();
            saved = saved.with(option, values.size() == 1 ? values.getFirst() : new Json.Items(values));
        }
        return Json.Members.of(project.editor()).with(KEY, allIn(project).with(name, saved));
    }

    /** Returns a project's {@code editor} block without the settings of a name. */
    public static Json removedFrom(Project project, String name) {
        Json.Members editor = Json.Members.of(project.editor());
        Json.Members left = allIn(project).without(name);
        return left.members().isEmpty() ? editor.without(KEY) : editor.with(KEY, left);
    }

    private static Json.Members allIn(Project project) {
        return Json.Members.of(Json.Members.of(project.editor()).get(KEY));
    }

    private static Json jsonOf(String text) {
        return text.equals("true") ? Json.of(true) : new Json.Text(text);
    }

    private static String textOf(Json value, String place) {
        return switch (value) {
            case Json.Text(String text) -> text;
            case Json.Numeral(String digits) -> digits;
            case Json.Literal literal when literal != Json.Literal.NULL -> literal.describe();
            default ->
                throw new BakeOptionsException(
                        place + " must be text, a number, true or false (found " + value.describe() + ")");
        };
    }
}
