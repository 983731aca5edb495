package mote.validation;

import java.util.List;
import java.util.Optional;
import mote.asset.Assets;
import mote.compile.Nesting;
import mote.problem.Player;
import mote.problem.Problem;
import mote.problem.Severity;
import mote.project.Project;
import mote.schema.Schema;

/** Checks projects. Of one that is nested past the limits, that is all it reports. Safe to share between threads. */
public final class Validator {
    private final Schema schema;

    public Validator(Schema schema) {
        this.schema = schema;
    }

    /** What can be seen without playing, for every player. Quick enough to run after each edit. */
    public List<Problem> check(Project project, Assets assets) {
        return Nesting.check(project)
                .map(List::of)
                .orElseGet(() -> List.copyOf(inspect(project, assets).problems()));
    }

    /** All that matters to one player, including what only playing shows. It may take a few seconds. */
    public List<Problem> checkFor(Player player, Project project, Assets assets) {
        Optional<Problem> runaway = Nesting.check(project);
        if (runaway.isPresent()) {
            return List.of(runaway.get());
        }
        Inspection inspection = inspect(project, assets);
        new Rehearsal(inspection).run();
        return inspection.problems().stream()
                .filter(problem -> problem.severity(player) != Severity.NONE)
                .toList();
    }

    /** Whether Confetti can read the images and models as they are, for a file that it loads without an export. */
    public List<Problem> checkFileFormats(Project project, Assets assets) {
        Inspection inspection = new Inspection(schema, project, assets);
        new ConfettiFormatChecks(inspection).run();
        return List.copyOf(inspection.problems());
    }

    private Inspection inspect(Project project, Assets assets) {
        Inspection inspection = new Inspection(schema, project, assets);
        new ValueChecks(inspection).run();
        new FileChecks(inspection).run();
        new SheetChecks(inspection).run();
        new ParameterChecks(inspection).run();
        new EffectChecks(inspection).run();
        new DialectChecks(inspection, schema).run();
        SimulatorChecks.run(inspection);
        new ConfettiChecks(inspection).run();
        return inspection;
    }
}
