package mote.editor.studio;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import mote.asset.Assets;
import mote.editor.document.Document;
import mote.editor.edit.Additions;
import mote.editor.edit.Draft;
import mote.editor.edit.Starter;
import mote.editor.edit.Titles;
import mote.export.Relocation;
import mote.project.FileRef;
import mote.project.Library;

/** Brings images and models into the project. */
public final class Imports {
    private Imports() {}

    /** How the open project would spell a file's path. */
    public static String pathOf(Path file, Studio studio) {
        return Relocation.relative(file, studio.document().origin().getValue().folder());
    }

    /**
     * Decodes a file, and only then goes on, so that the edit that uses it knows its size. One that cannot be read is
     * refused with the reason.
     */
    public static void load(Studio studio, String list, String path, Runnable then) {
        Document document = studio.document();
        Draft trial = new Draft(document.schema(), Starter.project());
        new Additions(trial).file(list, path);
        Path folder = document.origin().getValue().folder();
        String name = Titles.ofFile(path);
        studio.chores()
                .run(
                        "Loading " + name,
                        () -> studio.host().newAssetLoader().load(trial.project(), folder),
                        loaded -> {
                            FileRef file = new FileRef(path);
                            String failure =
                                    (list.equals(Library.IMAGES) ? loaded.image(file) : loaded.model(file)).failure();
                            if (failure.isEmpty()) {
                                Assets known = document.assets().get();
                                document.assets()
                                        .set(new Assets(
                                                merged(known.images(), loaded.images()),
                                                merged(known.models(), loaded.models())));
                                then.run();
                            } else {
                                studio.prompts().tell("Cannot use " + name, "Mote cannot read it: " + failure + ".");
                            }
                        },
                        failure -> studio.prompts().tell("Cannot use " + name, failure.toString()));
    }

    private static <T> Map<String, T> merged(Map<String, T> known, Map<String, T> more) {
        Map<String, T> all = new HashMap<>(known);
        all.putAll(more);
        return all;
    }
}
