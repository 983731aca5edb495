package mote.export;

import java.util.List;
import java.util.stream.Stream;
import mote.asset.Assets;
import mote.format.Names;
import mote.format.Stash;
import mote.json.Address;
import mote.lowering.Lowered;
import mote.lowering.Lowering;
import mote.lowering.verdict.Verdict;
import mote.problem.Player;
import mote.problem.Problem;
import mote.problem.Severity;
import mote.project.Dialect;
import mote.project.Project;
import mote.schema.Schema;
import mote.validation.Validator;

/**
 * A project made ready for one player.
 *
 * @param losses what making it ready has approximated or dropped
 */
public record Shipment(
        Schema schema,
        Player player,
        Project authored,
        Assets sources,
        Project project,
        Assets assets,
        List<Verdict> losses) {
    /** For Confetti it may take a few seconds. */
    public static Shipment of(Schema schema, Player player, Project authored, Assets sources) {
        if (player == Player.MOTE) {
            return new Shipment(
                    schema, player, authored, sources, new Stash(schema).cleared(authored), sources, List.of());
        }
        Lowered lowered = Lowering.toConfetti(schema, authored, sources);
        return new Shipment(schema, player, authored, sources, lowered.project(), lowered.assets(), lowered.losses());
    }

    /**
     * The losses, and what the player would make of the result, placed in the authored project. It plays every effect.
     */
    public List<Problem> problems() {
        Validator validator = new Validator(schema);
        Stream<Problem> lost = losses.stream().map(Verdict::toProblem);
        if (player == Player.MOTE
                || authored.assets().particleEmitterDescriptors().stream()
                        .allMatch(emitter -> emitter.value().dialect() == Dialect.CONFETTI)) {
            return Stream.concat(validator.checkFor(player, authored, sources).stream(), lost)
                    .toList();
        }
        // What would harm Confetti is looked for in what it gets, where the lowering may have mended it.
        Stream<Problem> own = validator.check(authored, sources).stream()
                .filter(problem -> problem.severity(Player.MOTE) != Severity.NONE)
                .map(problem -> problem.level() == Problem.Level.ERROR
                        ? problem
                        : new Problem(Problem.Level.WARNING, problem.address(), problem.message()));
        Stream<Problem> played = validator.checkFor(player, project, assets).stream()
                .map(problem -> new Problem(
                        problem.level(), Address.ROOT, "in the export, " + Names.explain(project, problem)));
        return Stream.of(own, lost, played)
                .flatMap(problems -> problems)
                .distinct()
                .toList();
    }
}
