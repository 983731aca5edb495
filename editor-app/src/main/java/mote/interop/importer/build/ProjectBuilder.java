package mote.interop.importer.build;

import static mote.interop.importer.build.Rounding.tidy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.source.ImportLimits;
import mote.interop.importer.source.SourceFiles;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.ValueType;
import mote.model.asset.TriangleMesh;
import mote.model.format.DefaultValues;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.FileRef;
import mote.model.project.Project;
import mote.model.project.Settings2D;
import mote.module.catalog.ModuleCatalog;

/** Collects the emitters, files and losses of one import, as a project with one effect. */
public final class ProjectBuilder {
    /** A 2D source's pixel, in metres. */
    public static final double PIXEL = 0.01;

    private static final int MAX_NAME_LENGTH = 60;
    private static final DefaultValues DEFAULTS = new DefaultValues(ModuleCatalog.builtIn());

    private final String name;
    private final List<EmitterBuilder> emitters = new ArrayList<>();
    private final List<EmitterBuilder> launched = new ArrayList<>();
    private final Map<String, List<Asset<?>>> assets = new HashMap<>();
    private final Map<Object, Integer> sharedIds = new HashMap<>();
    private final Map<String, Texture> images = new LinkedHashMap<>();
    private final Map<String, TriangleMesh> models = new LinkedHashMap<>();
    private final Set<String> takenNames = new HashSet<>();
    private final Set<ImportLoss> losses = new LinkedHashSet<>();
    private boolean isPlanar;

    public ProjectBuilder(String name) {
        this.name = name;
    }

    /** Returns a record with the schema's defaults, but for some keys. */
    public static <R extends Record> R create(Class<R> type, Map<String, ?> values) {
        return RecordCopies.with(DEFAULTS.of(type), values);
    }

    static <R extends Record> R parse(Class<R> type, String terse) {
        return type.cast(DEFAULTS.parse(terse, ValueType.Struct.of(type)));
    }

    public String name() {
        return name;
    }

    /** Makes it a 2D project. All the 2D sources blend in gamma space, and so will it. */
    public void makePlanar() {
        isPlanar = true;
    }

    /** Returns the losses of the whole file. */
    public Losses losses() {
        return new Losses("", losses);
    }

    /** Adds an emitter, which plays only once it is {@linkplain #launch launched} or triggered. */
    public EmitterBuilder addEmitter(String wantedName) {
        ImportLimits.check(emitters.size() + 1, ImportLimits.MAX_EMITTERS, "emitters");
        if (wantedName.contains("\uFFFD")) {
            losses().note(
                            Impact.SLIGHT,
                            "the file is not in UTF-8, so names and paths have lost their accents; save it as UTF-8");
        }
        String plain = wantedName.replaceAll("\\p{Cntrl}", " ").strip();
        String unique = unique(plain.isEmpty() ? name : plain, " ", "");
        emitters.add(new EmitterBuilder(this, emitters.size(), unique, new Losses(unique, losses)));
        return emitters.getLast();
    }

    public void launch(EmitterBuilder emitter) {
        launched.add(emitter);
    }

    /** Returns the id of an image, which equal textures share. */
    public int image(Texture texture) {
        return shared(texture.pixels(), () -> {
            String path = texture.isBuiltIn() ? texture.fileName() : uniqueFileName(texture.fileName());
            images.put(path, texture);
            return add(AssetLibrary.IMAGES, "", new FileRef(path));
        });
    }

    /** Returns the id of a model, which equal meshes share. */
    public int model(String stem, TriangleMesh mesh) {
        return shared(mesh, () -> {
            String path = uniqueFileName(stem + ".obj");
            models.put(path, mesh);
            return add(AssetLibrary.MODELS, "", new FileRef(path));
        });
    }

    /** Returns the id of an asset that emitters share if their values are equal. */
    public int share(String list, String assetName, Record value) {
        return shared(value, () -> add(list, assetName, value));
    }

    int add(String list, String assetName, Object value) {
        List<Asset<?>> entries = assets.computeIfAbsent(list, _ -> new ArrayList<>());
        entries.add(Asset.of(entries.size(), assetName, value));
        return entries.size() - 1;
    }

    /** Returns the project, whose paths are the keys of {@link #images} and {@link #models}. Call it once. */
    public Project build() {
        assets.put(
                AssetLibrary.EMITTERS,
                emitters.stream().<Asset<?>>map(EmitterBuilder::build).toList());
        List<EmitterLaunch> launches =
                launched.stream().map(EmitterBuilder::launch).toList();
        add(AssetLibrary.EFFECTS, name, create(Effect.class, Map.of("emitterSpawnContexts", launches)));
        // A 2D game clips each channel, and has no tone mapping.
        Project project = parse(
                Project.class,
                "{look: {exposure: 1, "
                        + (isPlanar ? "toneMapper: 'None', gammaBlending: true" : "toneMapper: 'Natural'")
                        + ", bloom: 0, bloomThreshold: 1, flare: 0}, assets: {}}");
        AssetLibrary library = project.assets();
        for (Map.Entry<String, List<Asset<?>>> list : assets.entrySet()) {
            library = RecordCopies.with(library, list.getKey(), List.copyOf(list.getValue()));
        }
        project = RecordCopies.with(project, "assets", library);
        return isPlanar
                ? RecordCopies.with(
                        project, "plane", create(Settings2D.class, Map.of("pixelsPerMetre", tidy(1 / PIXEL))))
                : project;
    }

    public Map<String, Texture> images() {
        return images;
    }

    public Map<String, TriangleMesh> models() {
        return models;
    }

    /** Returns every loss, most visible first. */
    public List<ImportLoss> allLosses() {
        return losses.stream().sorted(Comparator.comparing(ImportLoss::impact)).toList();
    }

    private int shared(Object key, IntSupplier add) {
        return sharedIds.computeIfAbsent(key, _ -> add.getAsInt());
    }

    /** The source chooses the name, so it is cut down to one that is only ever a plain file's, on any system. */
    private String uniqueFileName(String wanted) {
        String stem = SourceFiles.stemOf(wanted).replaceAll("[^A-Za-z0-9_-]+", "_");
        String safe = stem.matches("(?i)_?|con|prn|aux|nul|(com|lpt)\\d") ? "file" + stem : stem;
        String extension = wanted.matches("(?s).*\\.[A-Za-z]{3,4}") ? wanted.substring(wanted.lastIndexOf('.')) : "";
        return unique(safe, "-", extension.toLowerCase(Locale.ROOT));
    }

    private String unique(String wanted, String separator, String ending) {
        String stem = wanted.substring(
                0, wanted.offsetByCodePoints(0, Math.min(wanted.codePointCount(0, wanted.length()), MAX_NAME_LENGTH)));
        String candidate = stem + ending;
        for (int number = 2; !takenNames.add(candidate.toLowerCase(Locale.ROOT)); number++) {
            candidate = stem + separator + number + ending;
        }
        return candidate;
    }
}
