package mote.lowering;

import java.util.List;
import java.util.Map;
import mote.asset.Assets;
import mote.lowering.verdict.Verdict;
import mote.project.Project;

/**
 * A project as Confetti gets it.
 *
 * @param verdicts on the authored project's features
 * @param origins the authored emitter that each written one stands for, by id; one that was kept as it is has no entry
 */
public record Lowered(Project project, Assets assets, List<Verdict> verdicts, Map<Integer, Integer> origins) {
    /** What is approximated or dropped. */
    public List<Verdict> losses() {
        return verdicts.stream().filter(Verdict::isLoss).toList();
    }
}
