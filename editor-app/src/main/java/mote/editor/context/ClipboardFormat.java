package mote.editor.context;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.HierarchyCopier;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.KeyframeTrack;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.ProjectTemplates;
import mote.editor.model.edit.SelectedItem;
import mote.interop.export.PathRelocator;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.format.DefaultValues;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.FileRef;
import mote.model.project.Project;

/**
 * Emitters or effects on the clipboard: the text of a project that holds only them, with absolute paths, so that they
 * can be pasted into any project of any running editor.
 */
public final class ClipboardFormat {
    /** The name of the effect that holds copied items whose own effect was not copied. */
    private static final String WRAPPER = "mote:copied emitters";

    private ClipboardFormat() {}

    public static String of(Document document, List<SelectedItem> items) {
        return new ProjectFormat(document.schema()).write(projectOf(document, items));
    }

    /** Returns the project that holds only some items. */
    public static Project projectOf(Document document, List<SelectedItem> items) {
        Schema schema = document.schema();
        ProjectDraft draft = new ProjectDraft(schema, ProjectTemplates.project());
        draft.set(JsonPath.ROOT.then("assets"), new DefaultValues(schema).of(AssetLibrary.class));
        AssetKey wrapper = new HierarchyEdits(draft).addEmptyEffect();
        draft.set(wrapper, "name", WRAPPER);
        new HierarchyCopier(document.project(), draft, () -> wrapper).copy(items);
        return withAbsolutePaths(document, draft.project());
    }

    /** Returns a project whose paths were relative to one folder with them relative to another. */
    public static Project moved(Schema schema, Project project, Path from, Path to) {
        ProjectDraft draft = new ProjectDraft(schema, project);
        rewritePaths(
                draft,
                file -> file.path().startsWith(FileRef.BUILT_IN)
                        ? file.path()
                        : relative(from.toAbsolutePath() + "/" + file.path(), to));
        return draft.project();
    }

    /** The project's files must be the document's. */
    static Project withAbsolutePaths(Document document, Project project) {
        ProjectDraft draft = new ProjectDraft(document.schema(), project);
        LoadedAssets assets = document.assets().get();
        rewritePaths(
                draft,
                file -> Stream.of(assets.image(file), assets.model(file))
                        .map(LoadResult::file)
                        .filter(Objects::nonNull)
                        .map(found -> found.toAbsolutePath().toString())
                        .findFirst()
                        .orElse(file.path()));
        return draft.project();
    }

    /** Parses clipboard text, which may also be any effect file's. Empty if it is neither. */
    public static Optional<Project> read(Schema schema, String text, Path folder) {
        try {
            ParsedProject source =
                    new ProjectFormat(schema).read("the clipboard", text.getBytes(StandardCharsets.UTF_8));
            ProjectDraft draft = new ProjectDraft(schema, source.project());
            rewritePaths(draft, file -> relative(file.path(), folder));
            return source.isDamaged() ? Optional.empty() : Optional.of(draft.project());
        } catch (UnreadableProjectException _) {
            return Optional.empty();
        }
    }

    /** The items that were copied. The effect that a nested effect plays comes with it, and is not listed. */
    public static List<SelectedItem> contents(Schema schema, Project copied) {
        List<SelectedItem> items = new ArrayList<>();
        Set<AssetKey> nestedEffects = new HashSet<>();
        for (Asset<Effect> effect : copied.assets().particleEffectDescriptors()) {
            AssetKey key = AssetKey.effect(effect.id());
            Node node = key.nodeIn(schema.root(copied)).orElseThrow();
            if (effect.name().equals(WRAPPER)) {
                SelectedItem.launchesIn(node).forEach(launch -> items.add(SelectedItem.ofLaunch(launch, copied)));
                KeyframeTrack.carriersIn(node).stream()
                        .filter(carrier -> carrier.value() instanceof Effect.Nested)
                        .forEach(nested -> items.add(SelectedItem.ofCarrier(nested, copied)));
                effect.value().innerEffects().forEach(nested -> nestedEffects.add(AssetKey.effect(nested.effectId())));
            } else if (!nestedEffects.contains(key)) {
                items.add(SelectedItem.of(key));
            }
        }
        return items;
    }

    private static String relative(String path, Path folder) {
        try {
            return Path.of(path).isAbsolute() ? PathRelocator.relative(Path.of(path), folder) : path;
        } catch (InvalidPathException _) {
            return path;
        }
    }

    private static void rewritePaths(ProjectDraft draft, Function<FileRef, String> path) {
        draft.root().walk(node -> {
            if (node.value() instanceof FileRef file) {
                draft.set(node.address(), new FileRef(path.apply(file)));
            }
        });
    }
}
