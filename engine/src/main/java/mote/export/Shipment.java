package mote.export;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mote.asset.Assets;
import mote.asset.ModelMaterials;
import mote.compile.Nesting;
import mote.format.Names;
import mote.json.Address;
import mote.lowering.Lowered;
import mote.lowering.Lowering;
import mote.lowering.verdict.Verdict;
import mote.problem.Player;
import mote.problem.Problem;
import mote.problem.Severity;
import mote.project.Project;
import mote.project.UnusedAssets;
import mote.schema.Schema;
import mote.validation.RequiredFiles;
import mote.validation.Validator;
import org.jspecify.annotations.Nullable;

/** A project made ready for one player. */
public final class Shipment {
    /** Seconds for which a loop is rehearsed: well past the time by which the mesh warm-up was measured. */
    private static final float LONG_ENOUGH = 90;

    private final Schema schema;
    private final Project authored;
    private final Assets sources;
    private final @Nullable Lowered lowered;
    private final Project project;
    private final Assets assets;

    private Shipment(Schema schema, Project authored, Assets sources, @Nullable Lowered lowered) {
        this.schema = schema;
        this.authored = authored;
        this.sources = sources;
        this.lowered = lowered;
        if (lowered == null) {
            ModelMaterials.Result plain = ModelMaterials.extract(authored, sources);
            project = UnusedAssets.remove(schema, plain.project(), false);
            assets = plain.assets();
        } else {
            project = lowered.project();
            assets = lowered.assets();
        }
    }

    /** For Confetti it may take a few seconds. It refuses a project that is past the limits of {@link Nesting}. */
    public static Shipment of(Schema schema, Player player, Project authored, Assets sources) {
        Nesting.require(authored);
        return new Shipment(
                schema,
                authored,
                sources,
                player == Player.MOTE ? null : Lowering.toConfetti(schema, authored, sources));
    }

    /** What making it ready has approximated or dropped. */
    public List<Verdict> losses() {
        return lowered == null ? List.of() : lowered.losses();
    }

    /** What is wrong with the project, or would go wrong in the player. It plays every effect. */
    public List<Problem> faults() {
        Validator validator = new Validator(schema);
        if (lowered == null || lowered.origins().isEmpty()) {
            return validator.checkFor(player(), authored, sources);
        }
        // What would harm Confetti is looked for in what it gets, where the lowering may have mended it.
        Project played = lowered.cutShort(LONG_ENOUGH);
        Stream<Problem> own = validator.check(authored, sources).stream()
                .filter(problem -> problem.severity(Player.MOTE) != Severity.NONE)
                .map(problem -> problem.level() == Problem.Level.ERROR
                        ? problem
                        : new Problem(Problem.Level.WARNING, problem.address(), problem.message()));
        Stream<Problem> found = validator.checkFor(player(), played, lowered.assets()).stream()
                .map(problem ->
                        new Problem(problem.level(), Address.ROOT, "in the export, " + Names.explain(played, problem)));
        return Stream.concat(own, found).distinct().toList();
    }

    /** The images and models that it needs and that did not load, as errors. It cannot be exported without them. */
    public List<Problem> missingFiles() {
        return new RequiredFiles(schema, authored, sources).missing(lowered != null);
    }

    /** The images and models on disk that the authored project names. */
    public List<Path> sourceFiles() {
        return sources.files();
    }

    public Schema schema() {
        return schema;
    }

    public Player player() {
        return lowered == null ? Player.MOTE : Player.CONFETTI;
    }

    /** What the player gets, with only what its effects use. */
    public Project project() {
        return project;
    }

    public Assets assets() {
        return assets;
    }
}
