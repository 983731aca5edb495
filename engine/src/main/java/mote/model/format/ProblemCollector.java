package mote.model.format;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;

/** The problems of one text. A file can have millions, so only the first of each level are kept. */
final class ProblemCollector implements Consumer<Problem> {
    static final int MAX_PER_LEVEL = 1000;

    private final Set<Problem> kept = new LinkedHashSet<>();
    private final Map<Problem.Level, Integer> counts = new EnumMap<>(Problem.Level.class);

    @Override
    public void accept(Problem problem) {
        if (!kept.contains(problem) && counts.merge(problem.level(), 1, Integer::sum) <= MAX_PER_LEVEL) {
            kept.add(problem);
        }
    }

    List<Problem> toList() {
        Stream<Problem> rest = counts.entrySet().stream()
                .filter(count -> count.getValue() > MAX_PER_LEVEL)
                .map(count -> new Problem(
                        count.getKey(),
                        JsonPath.ROOT,
                        count.getValue() - MAX_PER_LEVEL + " more problems are not listed"));
        return Stream.concat(kept.stream(), rest).toList();
    }
}
