package mote.editor.model.edit;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Dialect;
import mote.model.project.DialectSelector;
import mote.model.project.Emitter;
import mote.model.project.FileRef;
import mote.model.project.PathStyle;
import mote.model.project.Project;
import mote.model.project.ProjectNodeRemover;
import mote.model.project.RenderMode;
import mote.model.project.SpriteSheet;
import mote.preset.texture.BuiltInTexture;
import mote.preset.texture.BuiltInTextures;

/**
 * Makes the changes that an edit implies: frames are refitted to their image, bindings follow renamed parameters, and
 * Confetti's lists of files to load follow what its emitters use. Only what the edit touched is changed.
 */
public final class PostEditFixups {

    private final Project before;
    private final ProjectDraft draft;
    private final LoadedAssets assets;

    private PostEditFixups(Project before, ProjectDraft draft, LoadedAssets assets) {
        this.before = before;
        this.draft = draft;
        this.assets = assets;
    }

    public static void apply(Project before, ProjectDraft draft, LoadedAssets assets) {
        PostEditFixups fixups = new PostEditFixups(before, draft, assets);
        draft.project().assets().spriteSheetDescriptors().forEach(fixups::refit);
        fixups.sizeForConfetti();
        fixups.updateLoadLists();
        fixups.clearDisabledReferences();
        EffectDefaults.fixUp(before, draft);
        BindingEdits.fixUp(before, draft);
        GroupEdits.fixUp(before, draft);
    }

    /** Makes a sheet's frames as large as its grid allows. */
    public static void fit(ProjectDraft draft, AssetKey key, RgbaImage image) {
        SpriteSheet sheet = (SpriteSheet) key.in(draft.project()).orElseThrow().value();
        draft.set(key, "frameWidth", image.width() / columns(sheet));
        draft.set(key, "frameHeight", image.height() / rows(sheet));
    }

    public static int columns(SpriteSheet sheet) {
        return Math.max(1, sheet.rowFrameCount());
    }

    public static int rows(SpriteSheet sheet) {
        return Math.max(1, Math.ceilDiv(sheet.frameCount(), columns(sheet)));
    }

    /** Removes what disabled parts have to do with deleted assets, as the edit did for the enabled ones. */
    private void clearDisabledReferences() {
        Set<AssetKey> deleted = new HashSet<>(AssetKey.allIn(before));
        AssetKey.allIn(draft.project()).forEach(deleted::remove);
        if (!deleted.isEmpty()) {
            draft.replace(ProjectNodeRemover.without(
                    draft.schema(),
                    draft.project(),
                    node -> node.isDisabled()
                            && AssetKey.referredToBy(node)
                                    .filter(deleted::contains)
                                    .isPresent()));
        }
    }

    private void refit(Asset<SpriteSheet> asset) {
        SpriteSheet now = asset.value();
        SpriteSheet old = Asset.find(before.assets().spriteSheetDescriptors(), asset.id())
                .map(Asset::value)
                .orElse(null);
        if (now.equals(old)) {
            return;
        }
        AssetKey key = new AssetKey(AssetLibrary.SPRITE_SHEETS, asset.id());
        // An edit that gives it a grid with its image has the last word.
        boolean newImage = old != null
                && old.imageId() != now.imageId()
                && old.frameCount() == now.frameCount()
                && old.frameWidth() == now.frameWidth();
        Optional<BuiltInTexture> texture = builtIn(draft.project(), now.imageId());
        if (newImage
                && (texture.isPresent()
                        || (old != null && builtIn(before, old.imageId()).isPresent()))) {
            draft.set(key, "rowFrameCount", texture.map(BuiltInTexture::columns).orElse(1));
            draft.set(
                    key,
                    "frameCount",
                    texture.map(each -> each.columns() * each.rows()).orElse(1));
            texture.ifPresent(chosen -> FlipbookDefaults.apply(draft, key, chosen));
        }
        pixels(now.imageId())
                .filter(image ->
                        old != null && old.frameWidth() != 0 && (newImage || hasOnlyGridChanged(old, now, image)))
                .ifPresent(image -> fit(draft, key, image));
    }

    private static boolean hasOnlyGridChanged(SpriteSheet old, SpriteSheet now, RgbaImage image) {
        return now.frameWidth() == old.frameWidth()
                && now.frameHeight() == old.frameHeight()
                && old.frameWidth() == image.width() / columns(old)
                && old.frameHeight() == image.height() / rows(old);
    }

    /** A frame size of 0 means the whole cell to a {@code mote} emitter, but draws nothing in Confetti. */
    private void sizeForConfetti() {
        for (Asset<Emitter> emitter : draft.project().assets().particleEmitterDescriptors()) {
            if (DialectSelector.isConfetti(emitter.value())
                    && emitter.value().renderConfiguration() instanceof RenderMode.Billboard(RenderMode.Sprite sprite)
                    && sprite.spriteSheetId() != null
                    && !isDrawnAsBefore(emitter)) {
                int id = sprite.spriteSheetId();
                Asset.find(draft.project().assets().spriteSheetDescriptors(), id)
                        .filter(sheet -> sheet.value().frameWidth() == 0)
                        .flatMap(sheet -> pixels(sheet.value().imageId()))
                        .ifPresent(image -> fit(draft, new AssetKey(AssetLibrary.SPRITE_SHEETS, id), image));
            }
        }
    }

    private boolean isDrawnAsBefore(Asset<Emitter> emitter) {
        return Asset.find(before.assets().particleEmitterDescriptors(), emitter.id())
                .map(Asset::value)
                .filter(old -> old.dialect() == emitter.value().dialect()
                        && old.renderConfiguration().equals(emitter.value().renderConfiguration()))
                .isPresent();
    }

    private void updateLoadLists() {
        Map<String, Set<Integer>> was = loadedBy(before);
        loadedBy(draft.project()).forEach((list, needed) -> {
            Set<Integer> wasNeeded = was.getOrDefault(list, Set.of());
            if (!needed.equals(wasNeeded)) {
                updateLoadLists(JsonPath.ROOT.then(list), wasNeeded, needed);
            }
        });
    }

    private void updateLoadLists(JsonPath path, Set<Integer> was, Set<Integer> needed) {
        if (draft.node(path).value() == null) {
            new AssetCreator(draft).enableWithDefault(path);
        }
        JsonPath ids = draft.node(path).child("imageIds").map(Node::address).orElse(path);
        draft.changeList(ids, listed -> {
            listed.removeIf(id -> was.contains((Integer) id) && !needed.contains((Integer) id));
            needed.stream().filter(id -> !listed.contains(id)).toList().forEach(listed::add);
        });
        if (draft.node(path).value() instanceof Project.ImageSet set) {
            if (set.imageIds().isEmpty()) {
                draft.set(path, null);
            } else if (set.imageIds().stream().noneMatch(was::contains)) {
                pixels(set.imageIds().getFirst()).ifPresent(image -> {
                    draft.set(path.then("width"), image.width());
                    draft.set(path.then("height"), image.height());
                });
            }
        }
    }

    /** The ids that {@code confetti} emitters need in each of the project's lists, by the list's key. */
    private Map<String, Set<Integer>> loadedBy(Project project) {
        Set<Integer> sprites = new TreeSet<>();
        Set<Integer> paths = new TreeSet<>();
        Set<Integer> meshImages = new TreeSet<>();
        Set<Integer> models = new TreeSet<>();
        Node emitters = draft.schema()
                .root(project)
                .find(AssetLibrary.addressOf(AssetLibrary.EMITTERS))
                .orElseThrow();
        for (Node emitter : emitters.children()) {
            for (Node reference : isConfetti(emitter) ? ReferenceIndex.in(emitter) : List.<Node>of()) {
                AssetKey used = AssetKey.referredToBy(reference).orElseThrow();
                Object owner = Objects.requireNonNull(reference.parent()).value();
                if (owner instanceof PathStyle.Texture) {
                    paths.add(used.id());
                } else if (owner instanceof RenderMode.Model && used.isFile()) {
                    (used.list().equals(AssetLibrary.MODELS) ? models : meshImages).add(used.id());
                } else if (used.list().equals(AssetLibrary.SPRITE_SHEETS)) {
                    Asset.find(project.assets().spriteSheetDescriptors(), used.id())
                            .ifPresent(sheet -> sprites.add(sheet.value().imageId()));
                }
            }
        }
        return Map.of(
                "billboardRendererImages", sprites,
                "pathRendererImages", paths,
                "meshRendererImageIds", meshImages,
                "meshRendererModelIds", models);
    }

    private static boolean isConfetti(Node emitter) {
        return emitter.child("dialect").orElseThrow().value() instanceof Dialect dialect
                && DialectSelector.isConfetti(dialect);
    }

    private Optional<RgbaImage> pixels(int image) {
        return assets.image(draft.project(), image)
                .or(() -> builtIn(draft.project(), image).map(BuiltInTexture::pixels));
    }

    private static Optional<BuiltInTexture> builtIn(Project project, int image) {
        return Asset.find(project.assets().images(), image)
                .flatMap(asset -> BuiltInTextures.all().stream()
                        .filter(texture -> asset.value().path().equals(FileRef.BUILT_IN + texture.name()))
                        .findFirst());
    }
}
