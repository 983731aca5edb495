package mote.interop.export;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.interop.confetti.ConfettiLowering;
import mote.interop.confetti.LoweredProject;
import mote.interop.confetti.report.FeatureOutcome;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.asset.ModelMaterialExtractor;
import mote.model.format.AssetMessageNames;
import mote.model.project.Project;
import mote.model.project.UnusedAssets;
import mote.simulation.compile.NestingLimits;
import mote.validation.RequiredFiles;
import mote.validation.Validator;
import org.jspecify.annotations.Nullable;

/** A project prepared for one target runtime. */
public final class PreparedExport {
    /** The length of a loop's trial run: well past the 30 s over which lowering counts an effect's meshes. */
    private static final float TRIAL_SECONDS = 90;

    private final Schema schema;
    private final Project authored;
    private final LoadedAssets sources;
    private final @Nullable LoweredProject lowered;
    private final Project project;
    private final LoadedAssets assets;

    private PreparedExport(Schema schema, Project authored, LoadedAssets sources, @Nullable LoweredProject lowered) {
        this.schema = schema;
        this.authored = authored;
        this.sources = sources;
        this.lowered = lowered;
        if (lowered == null) {
            ModelMaterialExtractor.Result plain = ModelMaterialExtractor.extract(authored, sources);
            project = RecordCopies.with(UnusedAssets.remove(schema, plain.project(), false), "stage", null);
            assets = plain.assets();
        } else {
            project = lowered.project();
            assets = lowered.assets();
        }
    }

    /**
     * For Confetti it may take a few seconds. It refuses a project that is past the limits of {@link NestingLimits}.
     */
    public static PreparedExport of(Schema schema, TargetRuntime runtime, Project authored, LoadedAssets sources) {
        NestingLimits.require(authored);
        return new PreparedExport(
                schema,
                authored,
                sources,
                runtime == TargetRuntime.MOTE ? null : ConfettiLowering.toConfetti(schema, authored, sources));
    }

    /** What preparing it has approximated or dropped. */
    public List<FeatureOutcome> losses() {
        return lowered == null ? List.of() : lowered.losses();
    }

    /** What is wrong with the project, or would go wrong in the target runtime. It simulates every effect. */
    public List<Problem> problems() {
        Validator validator = new Validator(schema);
        if (lowered == null || lowered.origins().isEmpty()) {
            return validator.checkFor(runtime(), authored, sources);
        }
        // Problems for Confetti are looked for in the lowered project, since lowering may have fixed them.
        Project played = lowered.truncated(TRIAL_SECONDS);
        Stream<Problem> own = validator.check(authored, sources).stream()
                .filter(problem -> problem.severity(TargetRuntime.MOTE) != Severity.NONE)
                .map(problem -> problem.level() == Problem.Level.ERROR
                        ? problem
                        : new Problem(Problem.Level.WARNING, problem.address(), problem.message()));
        Stream<Problem> found = validator.checkFor(runtime(), played, lowered.assets()).stream()
                .map(problem -> new Problem(
                        problem.level(),
                        JsonPath.ROOT,
                        "in the export, " + AssetMessageNames.explain(played, problem)));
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

    public TargetRuntime runtime() {
        return lowered == null ? TargetRuntime.MOTE : TargetRuntime.CONFETTI;
    }

    /** The project that the runtime gets, with only what its effects use. */
    public Project project() {
        return project;
    }

    public LoadedAssets assets() {
        return assets;
    }
}
