package mote.interop.confetti.asset;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import mote.kernel.schema.RecordCopies;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.simulation.dialect.confetti.LibstdcxxHashOrder;
import org.jspecify.annotations.Nullable;

/** The images and models that an export generates. Equal ones are generated once. */
public final class GeneratedAssets {
    /** Pixels along a side. */
    private static final int PATH_SIDE = 128;

    private static final int MAX_MESH_TEXTURE_SIDE = 1024;

    /**
     * The spacing of mesh groups' hash keys. Its multiples share a bucket in any table of up to 59 buckets, so no
     * choice of groups can change their order.
     */
    public static final int GROUP_SPACING = 13 * 29 * 59;

    private final SpriteSheetBuilder sheetBuilder = new SpriteSheetBuilder();
    private final Map<GeneratedImage, Integer> pathImages = new LinkedHashMap<>();
    private final Map<GeneratedImage, Integer> meshTextures = new LinkedHashMap<>();
    private final Map<TriangleMesh, Integer> models = new LinkedHashMap<>();
    private final Map<Group, Integer> groups = new LinkedHashMap<>();
    private final Set<Integer> modelIds = new HashSet<>();
    private final Project kept;
    private final int sheetId;
    private final int sheetImageId;
    private int lastImageId;
    private int lastKey;

    private record Group(int file, @Nullable Integer imageId, Object layer) {}

    /** New ids and paths avoid those of {@code kept}, the project that the assets will be added to. */
    public GeneratedAssets(Project kept) {
        this.kept = kept;
        sheetId = lastIdOf(kept.assets().spriteSheetDescriptors()) + 1;
        sheetImageId = lastIdOf(kept.assets().images()) + 1;
        lastImageId = sheetImageId;
        kept.assets().models().forEach(model -> modelIds.add(model.id()));
    }

    public static int lastIdOf(List<? extends Asset<?>> assets) {
        return assets.stream()
                .mapToInt(Asset::id)
                .filter(id -> id < Integer.MAX_VALUE / 2)
                .reduce(-1, Math::max);
    }

    public SpriteSheetBuilder sheetBuilder() {
        return sheetBuilder;
    }

    public int sheetId() {
        return sheetId;
    }

    /** Returns the image's id. */
    public int pathImage(GeneratedImage image) {
        return pathImages.computeIfAbsent(image, _ -> ++lastImageId);
    }

    public int meshTexture(GeneratedImage image) {
        return meshTextures.computeIfAbsent(image, _ -> ++lastImageId);
    }

    /**
     * Confetti draws together all meshes with one model and one image, so each layer has an id of its own for a file.
     */
    public RenderMode.Mesh mesh(TriangleMesh model, @Nullable Integer imageId, Object layer) {
        int file = models.computeIfAbsent(model, _ -> models.size());
        int modelId = groups.computeIfAbsent(new Group(file, imageId, layer), _ -> freeModelId(imageId));
        return new RenderMode.Mesh(new RenderMode.Model(modelId, imageId, true, false, false));
    }

    private int freeModelId(@Nullable Integer imageId) {
        while (true) {
            // The hash key is its own inverse, so hashing a key gives the model id that has it.
            int id = LibstdcxxHashOrder.meshKey(lastKey, imageId);
            lastKey += GROUP_SPACING;
            if (modelIds.add(id)) {
                return id;
            }
        }
    }

    /** Returns the project with these assets, and with their ids in the lists by which Confetti loads them. */
    public Project addTo(Project project) {
        AssetLibrary library = project.assets();
        List<Integer> sheetImages = sheetBuilder.isEmpty() ? List.of() : List.of(sheetImageId);
        Stream<Integer> images = Stream.of(sheetImages, pathImages.values(), meshTextures.values())
                .flatMap(Collection::stream)
                .sorted();
        Map<String, Object> root = new HashMap<>(Map.of(
                "assets",
                        RecordCopies.with(
                                library,
                                Map.of(
                                        AssetLibrary.IMAGES,
                                                joined(
                                                        library.images(),
                                                        images.map(id -> Asset.of(id, "", imageRef(id)))
                                                                .toList()),
                                        AssetLibrary.MODELS,
                                                joined(
                                                        library.models(),
                                                        groups.entrySet().stream()
                                                                .map(group -> Asset.of(
                                                                        group.getValue(),
                                                                        "",
                                                                        modelRef(group.getKey()
                                                                                .file())))
                                                                .toList()),
                                        AssetLibrary.SPRITE_SHEETS,
                                                joined(
                                                        library.spriteSheetDescriptors(),
                                                        sheetImages.stream()
                                                                .map(id ->
                                                                        Asset.of(sheetId, "", sheetBuilder.sheet(id)))
                                                                .toList()))),
                "meshRendererImageIds", joined(project.meshRendererImageIds(), meshTextures.values()),
                "meshRendererModelIds", joined(project.meshRendererModelIds(), groups.values())));
        if (!sheetBuilder.isEmpty()) {
            root.put(
                    "billboardRendererImages",
                    new Project.ImageSet(sheetBuilder.width(), sheetBuilder.height(), sheetImages));
        }
        if (!pathImages.isEmpty()) {
            root.put(
                    "pathRendererImages",
                    new Project.ImageSet(
                            pathSet().width(),
                            pathSet().height(),
                            joined(pathSet().imageIds(), pathImages.values())));
        }
        return RecordCopies.with(project, root);
    }

    /** Generates the images' pixels, which is the slow part of an export. */
    public LoadedAssets addTo(LoadedAssets assets) {
        Map<String, LoadResult<RgbaImage>> images = new HashMap<>(assets.images());
        Map<String, LoadResult<TriangleMesh>> meshes = new HashMap<>(assets.models());
        if (!sheetBuilder.isEmpty()) {
            images.put(imageRef(sheetImageId).path(), loaded(sheetBuilder.pixels()));
        }
        pathImages.forEach((image, id) -> images.put(
                imageRef(id).path(),
                loaded(image.pixels(pathSet().width(), pathSet().height()))));
        meshTextures.forEach((generatedImage, id) -> {
            int side =
                    Integer.highestOneBit((int) Math.clamp(generatedImage.detail(), PATH_SIDE, MAX_MESH_TEXTURE_SIDE));
            images.put(imageRef(id).path(), loaded(generatedImage.pixels(side, side)));
        });
        models.forEach((model, id) -> meshes.put(modelRef(id).path(), loaded(model)));
        return new LoadedAssets(images, meshes);
    }

    /** All path images must be one size, so any that the project has already decide it. */
    private Project.ImageSet pathSet() {
        Project.ImageSet set = kept.pathRendererImages();
        return set != null
                        && !set.imageIds().isEmpty()
                        && Math.min(set.width(), set.height()) > 0
                        && Math.max(set.width(), set.height()) <= 4 * MAX_MESH_TEXTURE_SIDE
                ? set
                : new Project.ImageSet(PATH_SIDE, PATH_SIDE, List.of());
    }

    /** Like built-in files, generated ones have no path on disk until they are exported. */
    private FileRef imageRef(int id) {
        return new FileRef(FileRef.BUILT_IN + (id == sheetImageId ? "sprites" : "texture-" + id));
    }

    private static FileRef modelRef(int id) {
        return new FileRef(FileRef.BUILT_IN + "model-" + id);
    }

    private static <T> LoadResult<T> loaded(T content) {
        return new LoadResult<>(content, null, "");
    }

    private static <T> List<T> joined(List<T> old, Collection<T> added) {
        return Stream.concat(old.stream(), added.stream()).toList();
    }
}
