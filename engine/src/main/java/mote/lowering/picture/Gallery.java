package mote.lowering.picture;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import mote.asset.Assets;
import mote.asset.Loaded;
import mote.asset.Pixels;
import mote.asset.Triangles;
import mote.dialect.confetti.HashOrder;
import mote.project.Asset;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;
import mote.project.Render;
import mote.schema.Records;
import org.jspecify.annotations.Nullable;

/** The images and models that an export makes. Equal ones are made once. */
public final class Gallery {
    /** Pixels along a side. */
    private static final int PATH_SIDE = 128;

    private static final int LARGEST_SKIN = 1024;

    /**
     * Of the keys of mesh groups. As its multiples they share a bucket in a hash table of up to 59, so that no choice
     * of groups can upset their order.
     */
    public static final int GROUP_SPACING = 13 * 29 * 59;

    private final Cells cells = new Cells();
    private final Map<Print, Integer> pathImages = new LinkedHashMap<>();
    private final Map<Print, Integer> skins = new LinkedHashMap<>();
    private final Map<Triangles, Integer> models = new LinkedHashMap<>();
    private final Map<Group, Integer> groups = new LinkedHashMap<>();
    private final Set<Integer> modelIds = new HashSet<>();
    private final Project kept;
    private final int sheetId;
    private final int sheetImageId;
    private int lastImageId;
    private int lastKey;

    private record Group(int file, @Nullable Integer imageId, Object layer) {}

    /** Its ids and paths keep clear of those of a project that it will be added to. */
    public Gallery(Project kept) {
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

    public Cells cells() {
        return cells;
    }

    public int sheetId() {
        return sheetId;
    }

    /** Each of these gives the id. */
    public int pathImage(Print print) {
        return pathImages.computeIfAbsent(print, _ -> ++lastImageId);
    }

    public int skin(Print print) {
        return skins.computeIfAbsent(print, _ -> ++lastImageId);
    }

    /**
     * Confetti draws together all meshes with one model and one image, so each layer has an id of its own for a file.
     */
    public Render.Mesh mesh(Triangles model, @Nullable Integer imageId, Object layer) {
        int file = models.computeIfAbsent(model, _ -> models.size());
        int modelId = groups.computeIfAbsent(new Group(file, imageId, layer), _ -> freeModelId(imageId));
        return new Render.Mesh(new Render.Model(modelId, imageId, true, false, false));
    }

    private int freeModelId(@Nullable Integer imageId) {
        while (true) {
            // A key turns back into its model's id just as it is made from it.
            int id = HashOrder.meshKey(lastKey, imageId);
            lastKey += GROUP_SPACING;
            if (modelIds.add(id)) {
                return id;
            }
        }
    }

    /** With the assets, and with their ids in the lists by which Confetti loads them. */
    public Project addTo(Project project) {
        Library library = project.assets();
        List<Integer> sheetImages = cells.isEmpty() ? List.of() : List.of(sheetImageId);
        Stream<Integer> images = Stream.of(sheetImages, pathImages.values(), skins.values())
                .flatMap(Collection::stream)
                .sorted();
        Map<String, Object> root = new HashMap<>(Map.of(
                "assets",
                        Records.with(
                                library,
                                Map.of(
                                        Library.IMAGES,
                                                joined(
                                                        library.images(),
                                                        images.map(id -> Asset.of(id, "", imageRef(id)))
                                                                .toList()),
                                        Library.MODELS,
                                                joined(
                                                        library.models(),
                                                        groups.entrySet().stream()
                                                                .map(group -> Asset.of(
                                                                        group.getValue(),
                                                                        "",
                                                                        modelRef(group.getKey()
                                                                                .file())))
                                                                .toList()),
                                        Library.SPRITE_SHEETS,
                                                joined(
                                                        library.spriteSheetDescriptors(),
                                                        sheetImages.stream()
                                                                .map(id -> Asset.of(sheetId, "", cells.sheet(id)))
                                                                .toList()))),
                "meshRendererImageIds", joined(project.meshRendererImageIds(), skins.values()),
                "meshRendererModelIds", joined(project.meshRendererModelIds(), groups.values())));
        if (!cells.isEmpty()) {
            root.put("billboardRendererImages", new Project.ImageSet(cells.width(), cells.height(), sheetImages));
        }
        if (!pathImages.isEmpty()) {
            root.put(
                    "pathRendererImages",
                    new Project.ImageSet(
                            pathSet().width(),
                            pathSet().height(),
                            joined(pathSet().imageIds(), pathImages.values())));
        }
        return Records.with(project, root);
    }

    /** Paints the images, which is the slow part of an export. */
    public Assets addTo(Assets assets) {
        Map<String, Loaded<Pixels>> images = new HashMap<>(assets.images());
        Map<String, Loaded<Triangles>> meshes = new HashMap<>(assets.models());
        if (!cells.isEmpty()) {
            images.put(imageRef(sheetImageId).path(), made(cells.pixels()));
        }
        pathImages.forEach((print, id) -> images.put(
                imageRef(id).path(),
                made(print.pixels(pathSet().width(), pathSet().height()))));
        skins.forEach((print, id) -> {
            int side = Integer.highestOneBit((int) Math.clamp(print.detail(), PATH_SIDE, LARGEST_SKIN));
            images.put(imageRef(id).path(), made(print.pixels(side, side)));
        });
        models.forEach((model, id) -> meshes.put(modelRef(id).path(), made(model)));
        return new Assets(images, meshes);
    }

    /** All path images must be one size, so any that the project has already decide it. */
    private Project.ImageSet pathSet() {
        Project.ImageSet set = kept.pathRendererImages();
        return set != null
                        && !set.imageIds().isEmpty()
                        && Math.min(set.width(), set.height()) > 0
                        && Math.max(set.width(), set.height()) <= 4 * LARGEST_SKIN
                ? set
                : new Project.ImageSet(PATH_SIDE, PATH_SIDE, List.of());
    }

    /** Like built-in files, they have no place on a disk until they are exported. */
    private FileRef imageRef(int id) {
        return new FileRef(FileRef.BUILT_IN + (id == sheetImageId ? "sprites" : "texture-" + id));
    }

    private static FileRef modelRef(int id) {
        return new FileRef(FileRef.BUILT_IN + "model-" + id);
    }

    private static <T> Loaded<T> made(T content) {
        return new Loaded<>(content, null, "");
    }

    private static <T> List<T> joined(List<T> old, Collection<T> added) {
        return Stream.concat(old.stream(), added.stream()).toList();
    }
}
