package mote.model.format;

import java.util.List;
import java.util.Locale;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;

/** The names that messages use for the parts of a project. */
public final class AssetMessageNames {
    private AssetMessageNames() {}

    /** Returns a name such as {@code emitter "Sparks"}, or {@code emitter 3} for an unnamed asset. */
    public static String of(String list, Asset<?> asset) {
        String name = asset.name().isEmpty() ? Integer.toUnsignedString(asset.id()) : JsonWriter.quote(asset.name());
        return kindOf(list) + " " + name;
    }

    /** What one entry of a list is called, in lower case. */
    public static String kindOf(String list) {
        return AssetLibrary.field(list).label().toLowerCase(Locale.ROOT);
    }

    /** Returns a problem's message, prefixed with the name of the asset that it is in. */
    public static String explain(Project project, Problem problem) {
        List<String> steps = problem.address().steps();
        if (steps.size() < 3 || !steps.getFirst().equals("assets")) {
            return problem.message();
        }
        List<Asset<?>> assets = project.assets().list(steps.get(1));
        int index = Integer.parseInt(steps.get(2));
        return index < assets.size()
                ? of(steps.get(1), assets.get(index)) + ": " + problem.message()
                : problem.message();
    }
}
