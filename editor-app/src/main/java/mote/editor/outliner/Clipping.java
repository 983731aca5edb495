package mote.editor.outliner;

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
import mote.asset.Assets;
import mote.asset.Loaded;
import mote.editor.document.Document;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Copying;
import mote.editor.edit.Draft;
import mote.editor.edit.KeyTrack;
import mote.editor.edit.Pick;
import mote.editor.edit.Starter;
import mote.export.Relocation;
import mote.format.Defaults;
import mote.format.ProjectFormat;
import mote.format.ProjectSource;
import mote.format.UnreadableException;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.Schema;

/**
 * Emitters or effects on the clipboard: the text of a project that holds only them, with absolute paths, so that they
 * can be pasted into any project of any running editor.
 */
final class Clipping {
    /** The name of the effect that holds what was copied without its own. */
    private static final String WRAPPER = "mote:copied emitters";

    private Clipping() {}

    static String of(Document document, List<Pick> picks) {
        Schema schema = document.schema();
        Draft draft = new Draft(schema, Starter.project());
        draft.set(Address.ROOT.then("assets"), new Defaults(schema).of(Library.class));
        AssetKey wrapper = new Arrangement(draft).addEmptyEffect();
        draft.set(wrapper, "name", WRAPPER);
        new Copying(document.project(), draft, () -> wrapper).of(picks);
        Assets assets = document.assets().get();
        repath(
                draft,
                file -> Stream.of(assets.image(file), assets.model(file))
                        .map(Loaded::file)
                        .filter(Objects::nonNull)
                        .map(found -> found.toAbsolutePath().toString())
                        .findFirst()
                        .orElse(file.path()));
        return new ProjectFormat(schema).write(draft.project());
    }

    /** Any effect file's text will do as well. Empty if the text is neither. */
    static Optional<Project> read(Schema schema, String text, Path folder) {
        try {
            ProjectSource source =
                    new ProjectFormat(schema).read("the clipboard", text.getBytes(StandardCharsets.UTF_8));
            Draft draft = new Draft(schema, source.project());
            repath(draft, file -> relative(file.path(), folder));
            return source.isDamaged() ? Optional.empty() : Optional.of(draft.project());
        } catch (UnreadableException _) {
            return Optional.empty();
        }
    }

    /** What was copied into a clipping. The effect that an inner effect plays comes with that, and is not listed. */
    static List<Pick> contents(Schema schema, Project clipping) {
        List<Pick> picks = new ArrayList<>();
        Set<AssetKey> placed = new HashSet<>();
        for (Asset<Effect> effect : clipping.assets().particleEffectDescriptors()) {
            AssetKey key = AssetKey.effect(effect.id());
            Node node = key.nodeIn(schema.root(clipping)).orElseThrow();
            if (effect.name().equals(WRAPPER)) {
                Pick.launchesIn(node).forEach(launch -> picks.add(Pick.ofLaunch(launch, clipping)));
                KeyTrack.carriersIn(node).stream()
                        .filter(carrier -> carrier.value() instanceof Effect.Inner)
                        .forEach(inner -> picks.add(Pick.ofCarrier(inner, clipping)));
                effect.value().innerEffects().forEach(inner -> placed.add(AssetKey.effect(inner.effectId())));
            } else if (!placed.contains(key)) {
                picks.add(Pick.of(key));
            }
        }
        return picks;
    }

    private static String relative(String path, Path folder) {
        try {
            return Path.of(path).isAbsolute() ? Relocation.relative(Path.of(path), folder) : path;
        } catch (InvalidPathException _) {
            return path;
        }
    }

    private static void repath(Draft draft, Function<FileRef, String> path) {
        draft.root().walk(node -> {
            if (node.value() instanceof FileRef file) {
                draft.set(node.address(), new FileRef(path.apply(file)));
            }
        });
    }
}
