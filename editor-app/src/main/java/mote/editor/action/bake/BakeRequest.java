package mote.editor.action.bake;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.editor.model.settings.EditorSettings;
import mote.render.drawlist.Viewpoint;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A bake that can be repeated. It is stored in the editor's settings, since it names a path on this machine.
 *
 * @param choices the values of the {@link BakeForm}
 * @param camera the viewport's camera at the time, so that moving it does not change the next bake
 * @param effect null if the project had none
 * @param parameters the preview's parameter values at the time
 */
record BakeRequest(
        Map<String, String> choices,
        Viewpoint camera,
        @Nullable Integer effect,
        Map<String, List<Float>> parameters,
        Path place) {
    private static final String CHOICE = "choice.";
    private static final String PARAMETER = "parameter.";

    /** Loads a project's last bake; empty if there is none, or the stored one is damaged. */
    static Optional<BakeRequest> recall(EditorSettings settings, Path project) {
        try {
            Properties kept = new Properties();
            kept.load(new StringReader(settings.text(keyOf(project), "")));
            List<Float> view = numbers(kept.getProperty("camera", ""));
            String effect = kept.getProperty("effect");
            return Optional.of(new BakeRequest(
                    under(CHOICE, kept, text -> text),
                    new Viewpoint(
                            new Vec3(view.get(0), view.get(1), view.get(2)),
                            new Vec3(view.get(3), view.get(4), view.get(5)),
                            view.get(6),
                            Boolean.parseBoolean(kept.getProperty("orthographic"))),
                    effect == null ? null : Integer.valueOf(effect),
                    under(PARAMETER, kept, BakeRequest::numbers),
                    Path.of(kept.getProperty("place", ""))));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    void remember(EditorSettings settings, Path project) {
        Properties kept = new Properties();
        choices.forEach((name, text) -> kept.setProperty(CHOICE + name, text));
        parameters.forEach((name, lanes) -> kept.setProperty(PARAMETER + name, spell(lanes)));
        Vec3 eye = camera.eye();
        Vec3 target = camera.target();
        kept.setProperty(
                "camera",
                spell(List.of(eye.x(), eye.y(), eye.z(), target.x(), target.y(), target.z(), camera.fieldOfView())));
        kept.setProperty("orthographic", Boolean.toString(camera.orthographic()));
        kept.setProperty("place", place.toString());
        if (effect != null) {
            kept.setProperty("effect", effect.toString());
        }
        StringWriter text = new StringWriter();
        try {
            kept.store(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        settings.put(keyOf(project), text);
    }

    private static String keyOf(Path project) {
        return "bake." + project;
    }

    private static <T> Map<String, T> under(String prefix, Properties kept, Function<String, T> read) {
        return kept.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .collect(Collectors.toMap(
                        key -> key.substring(prefix.length()), key -> read.apply(kept.getProperty(key))));
    }

    private static String spell(List<Float> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static List<Float> numbers(String text) {
        return Stream.of(text.split(" ", -1)).map(Float::valueOf).toList();
    }
}
