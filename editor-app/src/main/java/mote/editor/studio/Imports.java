package mote.editor.studio;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import mote.asset.Assets;
import mote.editor.document.Document;
import mote.editor.edit.Additions;
import mote.editor.edit.Draft;
import mote.editor.edit.Starter;
import mote.editor.edit.Titles;
import mote.export.Relocation;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;

/** Brings images and models into the project. */
public final class Imports {
    private Imports() {}

    /** How the open project would spell the path of a file that the designer has chosen. */
    public static String pathOf(Path file, Studio studio) {
        studio.host().shares().trust(file);
        return Relocation.relative(file, studio.document().origin().getValue().folder());
    }

    /**
     * Decodes a file, and only then goes on, so that the edit that uses it knows its size. One that cannot be read is
     * refused with the reason.
     */
    public static void load(Studio studio, String list, String path, Runnable then) {
        Draft trial = new Draft(studio.document().schema(), Starter.project());
        new Additions(trial).file(list, path);
        String name = Titles.ofFile(path);
        loadAll(studio, name, trial.project(), loaded -> {
            FileRef file = new FileRef(path);
            String failure = (list.equals(Library.IMAGES) ? loaded.image(file) : loaded.model(file)).failure();
            if (failure.isEmpty()) {
                then.run();
            } else {
                studio.prompts().tell("Cannot use " + name, "Mote cannot read it: " + failure + ".");
            }
        });
    }

    /** Points a missing path at a file, and with it every other missing path whose file has moved in the same way. */
    public static void relink(Studio studio, String missing, Path file) {
        Document document = studio.document();
        studio.host().shares().trust(file);
        List<String> all = document.assets().get().missing();
        Path folder = document.origin().getValue().folder();
        studio.chores()
                .run(
                        "Looking for missing files",
                        () -> Relocation.follow(missing, file, all),
                        found -> {
                            document.edit(
                                    "Relink " + Titles.ofFile(missing),
                                    draft -> draft.replace(Relocation.relinked(draft.project(), found, folder)));
                            studio.notice().set("Missing files found: " + found.size() + " of " + all.size());
                        },
                        failure -> studio.prompts().tell("Cannot look for missing files", Chores.explain(failure)));
    }

    /** Adds to the document's images and models those of a project that is about to be copied from. */
    public static void loadAll(Studio studio, String name, Project source, Consumer<Assets> then) {
        Document document = studio.document();
        Path folder = document.origin().getValue().folder();
        studio.chores()
                .run(
                        "Loading " + name,
                        () -> studio.host().newAssetLoader().load(source, folder),
                        loaded -> {
                            Assets known = document.assets().get();
                            document.assets()
                                    .set(new Assets(
                                            merged(known.images(), loaded.images()),
                                            merged(known.models(), loaded.models())));
                            then.accept(loaded);
                        },
                        failure -> studio.prompts().tell("Cannot use " + name, Chores.explain(failure)));
    }

    private static <T> Map<String, T> merged(Map<String, T> known, Map<String, T> more) {
        Map<String, T> all = new HashMap<>(known);
        all.putAll(more);
        return all;
    }
}
