package mote.validation;

import java.util.List;
import java.util.Optional;
import mote.base.problem.Problem;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.simulation.compile.NestingLimits;

/** Validates projects. For one that is nested past the limits, it reports only that. Safe to share between threads. */
public final class Validator {
    private final Schema schema;

    public Validator(Schema schema) {
        this.schema = schema;
    }

    /**
     * Returns the problems that can be found without playing, for every target runtime. It is quick enough to run after
     * each edit.
     */
    public List<Problem> check(Project project, LoadedAssets assets) {
        return NestingLimits.check(project)
                .map(List::of)
                .orElseGet(() -> List.copyOf(inspect(project, assets).problems()));
    }

    /**
     * Returns all problems that matter to one target runtime, including those that only playing shows. It may take a
     * few seconds.
     */
    public List<Problem> checkFor(TargetRuntime runtime, Project project, LoadedAssets assets) {
        Optional<Problem> nestingError = NestingLimits.check(project);
        if (nestingError.isPresent()) {
            return List.of(nestingError.get());
        }
        ValidationContext context = inspect(project, assets);
        new TrialRun(context).run();
        return context.problems().stream()
                .filter(problem -> problem.severity(runtime) != Severity.NONE)
                .toList();
    }

    /** Checks that Confetti can read the images and models as they are, for a file that it loads without an export. */
    public List<Problem> checkFileFormats(Project project, LoadedAssets assets) {
        ValidationContext context = new ValidationContext(schema, project, assets);
        new ConfettiFormatChecks(context).run();
        return List.copyOf(context.problems());
    }

    private ValidationContext inspect(Project project, LoadedAssets assets) {
        ValidationContext context = new ValidationContext(schema, project, assets);
        new ValueChecks(context).run();
        new FileChecks(context).run();
        new SpriteSheetChecks(context).run();
        new ParameterChecks(context).run();
        new EffectChecks(context).run();
        new StageChecks(context).run();
        new PhaseChecks(context).run();
        new DetailChecks(context).run();
        new DialectChecks(context, schema).run();
        SimulationModeChecks.run(context);
        new ConfettiChecks(context).run();
        return context;
    }
}
