package mote.model.project;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.kernel.schema.ConfettiKeyRule;
import mote.kernel.schema.ConfettiOnly;
import mote.kernel.schema.MoteOnly;
import mote.kernel.schema.Node;
import mote.kernel.schema.RefersTo;
import mote.kernel.schema.UnmappedJson;
import mote.kernel.schema.ValueType;
import mote.spi.Property;
import org.jspecify.annotations.Nullable;

/** Everything in one file. */
public record Project(
        @Property(help = "Change it for a different random result everywhere.")
        long seed,

        @MoteOnly
        @Property(
                help = "How many fixed steps the simulation takes in a second. Confetti's viewer takes 60.",
                min = 1,
                max = 1000,
                initial = "60")
        int stepsPerSecond,

        @ConfettiOnly @Property(label = "Sprite images", help = "The images that Confetti loads for sprites.") @Nullable
        ImageSet billboardRendererImages,

        @ConfettiOnly
        @Property(label = "Path images", help = "The images that Confetti loads for trails and ribbons.")
        @Nullable
        ImageSet pathRendererImages,

        @ConfettiOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @RefersTo(AssetLibrary.IMAGES)
        @Property(label = "Mesh images", help = "The images that Confetti loads for meshes.")
        List<Integer> meshRendererImageIds,

        @ConfettiOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
        @RefersTo(AssetLibrary.MODELS)
        @Property(label = "Mesh models", help = "The models that Confetti loads.")
        List<Integer> meshRendererModelIds,

        @ConfettiKeyRule(ConfettiKeyRule.Rule.REQUIRED) @Property(help = "The effects, and all that they are made of.")
        AssetLibrary assets,

        @MoteOnly @Property(help = "Values that a game can set while an effect plays.")
        List<Parameter> parameters,

        @MoteOnly @Property(help = "A line on what it is and how it works.")
        String description,

        @MoteOnly
        @Property(
                label = "Default camera",
                help = "The camera that the editor opens with, and that images are rendered from.")
        @Nullable
        DefaultCamera camera,

        @MoteOnly @Property(label = "Post-processing", help = "Exposure, tone mapping, bloom and flare.")
        PostProcessing look,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(
                label = "2D",
                help = "Keeps mote particles in the XY plane, seen from the front and measured in pixels.")
        @Nullable
        Settings2D plane,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(help = "Limits that the editor warns about when they are exceeded.")
        @Nullable
        DrawBudget budget,

        @MoteOnly
        @ConfettiKeyRule(ConfettiKeyRule.Rule.ABSENT_IF_NULL)
        @Property(help = "The light and the floor that effects are previewed in. Exports leave them out.")
        @Nullable
        StageSettings stage,

        @MoteOnly @Property(label = "Target runtime", help = "The runtime that it will be exported to.")
        ExportTarget target,

        @MoteOnly @Property(help = "What the editor remembers about this file. Runtimes ignore it.", initial = "{}")
        Json editor,

        UnmappedJson leftovers) {

    public static final int MAX_STEPS_PER_SECOND = 1000;

    /** Images that Confetti stacks in one array texture, which is why they must all be one size. */
    public record ImageSet(
            @Property(help = "The width of every image.", unit = "px")
            int width,

            @Property(help = "The height of every image.", unit = "px")
            int height,

            @ConfettiKeyRule(ConfettiKeyRule.Rule.NULL_IS_EMPTY)
            @RefersTo(AssetLibrary.IMAGES)
            @Property(label = "Images", help = "The images.")
            List<Integer> imageIds) {}

    /** The project that a root node stands for. */
    public static Project of(Node root) {
        return (Project) Objects.requireNonNull(root.value());
    }

    public StageSettings stageOrDefault() {
        return stage == null ? StageSettings.DEFAULT : stage;
    }

    /** Returns the length of a step in seconds. */
    public float step() {
        return (float) exactStep();
    }

    public Optional<PixelArt> pixelArt() {
        return Optional.ofNullable(plane).map(Settings2D::pixelArt);
    }

    /** Returns the length of a step as a double, for sums that must not drift. */
    public double exactStep() {
        return 1.0 / Math.clamp(Integer.toUnsignedLong(stepsPerSecond), 1, MAX_STEPS_PER_SECOND);
    }

    /** Whether another project is equal in everything that a simulation reads, apart from some asset lists. */
    public boolean simulatesLike(Project other, Set<String> listsThatMayDiffer) {
        return seed == other.seed
                && stepsPerSecond == other.stepsPerSecond
                && (plane == null) == (other.plane == null)
                && stageOrDefault().floor() == other.stageOrDefault().floor()
                && parameters.equals(other.parameters)
                && ValueType.Struct.of(AssetLibrary.class).fields().stream()
                        .allMatch(list -> listsThatMayDiffer.contains(list.key())
                                || Objects.equals(list.get(assets), list.get(other.assets)));
    }

    /** Returns those of Confetti's image lists for sprites and for paths that contain an image. */
    public List<ImageSet> imageSetsWith(int imageId) {
        return Stream.of(billboardRendererImages, pathRendererImages)
                .flatMap(Stream::ofNullable)
                .filter(set -> set.imageIds().contains(imageId))
                .toList();
    }

    /** Finds a parameter. If several have the same name, the first counts. */
    public Optional<Parameter> parameter(String name) {
        return parameters.stream()
                .filter(parameter -> parameter.name().equals(name))
                .findFirst();
    }
}
