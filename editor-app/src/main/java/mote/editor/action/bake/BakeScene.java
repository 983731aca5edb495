package mote.editor.action.bake;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.bake.BakeOptionsException;
import mote.bake.options.OptionValues;
import mote.bake.options.SoloedEmitters;
import mote.editor.model.edit.AssetKey;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.Project;
import mote.model.project.Settings2D;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What a bake takes from the viewport, or from saved settings in its place.
 *
 * @param effect null if the project has none
 * @param scenario null if the effect plays alone
 * @param hidden the ids of the emitters that are not drawn
 */
record BakeScene(
        Viewpoint camera,
        @Nullable Integer effect,
        @Nullable Integer scenario,
        Map<String, List<Float>> parameters,
        Set<Integer> hidden) {
    /** The command line's options that it stands for. */
    static final List<String> OPTIONS = List.of("eye", "look-at", "fov", "effect", "scenario", "param", "solo");

    static boolean movesCamera(OptionValues options) {
        return Stream.of("eye", "look-at", "fov")
                .anyMatch(name -> options.first(name).isPresent());
    }

    /** Throws {@link BakeOptionsException} if the options are malformed, or name what the project does not have. */
    static BakeScene of(OptionValues options, Project project) {
        Viewpoint own = Viewpoint.of(project);
        Viewpoint camera = new Viewpoint(
                options.first("eye").map(BakeScene::point).orElse(own.position()),
                options.first("look-at").map(BakeScene::point).orElse(own.target()),
                options.first("fov").map(text -> numbers(text).getFirst()).orElse(own.fieldOfView()));
        Map<String, List<Float>> parameters = new HashMap<>();
        for (String entry : options.all("param")) {
            parameters.put(entry.replaceFirst("(?s)=.*", ""), numbers(entry.substring(entry.indexOf('=') + 1)));
        }
        List<Asset<Effect>> effects = project.assets().particleEffectDescriptors();
        return new BakeScene(
                camera,
                options.first("effect")
                        .map(name -> idOf(effects, name, "effect"))
                        .or(() -> effects.stream().findFirst().map(Asset::id))
                        .orElse(null),
                options.first("scenario")
                        .map(name -> idOf(project.assets().scenarios(), name, "scenario"))
                        .orElse(null),
                parameters,
                SoloedEmitters.hiddenBy(options.all("solo"), project));
    }

    /** Assets are named by their ids, which outlast renaming. */
    OptionValues addedTo(OptionValues form, Project project) {
        OptionValues options = form.with("look-at", textOf(camera.target()));
        if (project.plane() == null) {
            options = options.with("eye", textOf(camera.position())).with("fov", Float.toString(camera.fieldOfView()));
            options = camera.orthographic() && form.first("projection").isEmpty()
                    ? options.with("projection", "orthographic")
                    : options;
        }
        List<String> soloed = project.assets().particleEmitterDescriptors().stream()
                .map(Asset::id)
                .filter(id -> !hidden.isEmpty() && !hidden.contains(id))
                .map(Integer::toUnsignedString)
                .toList();
        return options.with("framing", form.first("framing").orElse("auto"))
                .with(
                        "effect",
                        Stream.ofNullable(effect).map(Integer::toUnsignedString).toList())
                .with(
                        "scenario",
                        Stream.ofNullable(scenario)
                                .map(Integer::toUnsignedString)
                                .toList())
                .with(
                        "param",
                        parameters.entrySet().stream()
                                .map(entry -> entry.getKey() + "=" + textOf(entry.getValue()))
                                .sorted()
                                .toList())
                .with("solo", soloed);
    }

    /**
     * A cell of a 2D project shows the middle of the view at the project's own scale, and not the whole view shrunk.
     */
    Viewpoint cameraFor(Project project, int pixelsHigh) {
        Settings2D plane = project.plane();
        return plane == null ? camera : Viewpoint.facing(camera.target(), pixelsHigh / plane.scale());
    }

    /** Whether its effect and its scenario have not been deleted. */
    boolean isIn(Project project) {
        return effect != null
                && AssetKey.effect(effect).in(project).isPresent()
                && (scenario == null || Asset.indexOf(project.assets().scenarios(), scenario) >= 0);
    }

    private static int idOf(List<? extends Asset<?>> assets, String name, String kind) {
        return Stream.concat(
                        assets.stream().filter(each -> each.name().equals(name)),
                        assets.stream()
                                .filter(each ->
                                        Integer.toUnsignedString(each.id()).equals(name)))
                .findFirst()
                .orElseThrow(() -> new BakeOptionsException("there is no " + kind + " " + name))
                .id();
    }

    private static Vec3 point(String text) {
        List<Float> xyz = numbers(text);
        if (xyz.size() != 3) {
            throw new BakeOptionsException("a point needs three numbers (found " + text + ")");
        }
        return new Vec3(xyz.get(0), xyz.get(1), xyz.get(2));
    }

    private static List<Float> numbers(String text) {
        try {
            return Stream.of(text.split(",", -1)).map(Float::valueOf).toList();
        } catch (NumberFormatException _) {
            throw new BakeOptionsException("numbers need commas between them (found " + text + ")");
        }
    }

    private static String textOf(Vec3 point) {
        return textOf(List.of(point.x(), point.y(), point.z()));
    }

    private static String textOf(List<Float> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(","));
    }
}
