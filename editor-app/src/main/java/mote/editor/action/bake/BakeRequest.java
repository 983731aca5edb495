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
import mote.render.element.Viewpoint;
import mote.spi.Vec3;

/**
 * A bake that can be repeated. It is stored in the editor's settings, since it names a path on this machine.
 *
 * @param choices the values of the {@link BakeForm}
 * @param scene as it was at the time, so that moving the viewport's camera does not change the next bake
 */
record BakeRequest(Map<String, String> choices, BakeScene scene, Path output) {
    private static final String CHOICE = "choice.";
    private static final String PARAMETER = "parameter.";

    /** Loads a project's last bake; empty if there is none, or the stored one is damaged. */
    static Optional<BakeRequest> load(EditorSettings settings, Path project) {
        try {
            Properties stored = new Properties();
            stored.load(new StringReader(settings.text(keyOf(project), "")));
            List<Float> view = numbers(stored.getProperty("camera", ""));
            String effect = stored.getProperty("effect");
            String scenario = stored.getProperty("scenario");
            return Optional.of(new BakeRequest(
                    under(CHOICE, stored, text -> text),
                    new BakeScene(
                            new Viewpoint(
                                    new Vec3(view.get(0), view.get(1), view.get(2)),
                                    new Vec3(view.get(3), view.get(4), view.get(5)),
                                    view.get(6),
                                    Boolean.parseBoolean(stored.getProperty("orthographic"))),
                            effect == null ? null : Integer.valueOf(effect),
                            scenario == null ? null : Integer.valueOf(scenario),
                            under(PARAMETER, stored, BakeRequest::numbers),
                            Stream.of(stored.getProperty("hidden", "").split(" ", -1))
                                    .filter(id -> !id.isEmpty())
                                    .map(Integer::valueOf)
                                    .collect(Collectors.toSet())),
                    Path.of(stored.getProperty("place", ""))));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    void store(EditorSettings settings, Path project) {
        Properties stored = new Properties();
        choices.forEach((name, text) -> stored.setProperty(CHOICE + name, text));
        Viewpoint camera = scene.camera();
        scene.parameters().forEach((name, components) -> stored.setProperty(PARAMETER + name, format(components)));
        Vec3 eye = camera.position();
        Vec3 target = camera.target();
        stored.setProperty(
                "camera",
                format(List.of(eye.x(), eye.y(), eye.z(), target.x(), target.y(), target.z(), camera.fieldOfView())));
        stored.setProperty("orthographic", Boolean.toString(camera.orthographic()));
        stored.setProperty(
                "hidden", scene.hidden().stream().map(String::valueOf).collect(Collectors.joining(" ")));
        stored.setProperty("place", output.toString());
        Optional.ofNullable(scene.effect()).ifPresent(id -> stored.setProperty("effect", id.toString()));
        Optional.ofNullable(scene.scenario()).ifPresent(id -> stored.setProperty("scenario", id.toString()));
        StringWriter text = new StringWriter();
        try {
            stored.store(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        settings.put(keyOf(project), text);
    }

    private static String keyOf(Path project) {
        return "bake." + project;
    }

    private static <T> Map<String, T> under(String prefix, Properties stored, Function<String, T> read) {
        return stored.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .collect(Collectors.toMap(
                        key -> key.substring(prefix.length()), key -> read.apply(stored.getProperty(key))));
    }

    private static String format(List<Float> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static List<Float> numbers(String text) {
        return Stream.of(text.split(" ", -1)).map(Float::valueOf).toList();
    }
}
