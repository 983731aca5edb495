package mote.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import mote.asset.Assets;
import mote.asset.Loaded;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.AssetGraph;
import mote.project.AssetId;
import mote.project.Emitter;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.Schema;

/**
 * Finds the images and models that effects use and that did not load. An editor can show a placeholder for them, but an
 * export or a picture would be incomplete.
 */
public final class RequiredFiles {
    private final Project project;
    private final Assets assets;
    private final AssetGraph graph;

    public RequiredFiles(Schema schema, Project project, Assets assets) {
        this.project = project;
        this.assets = assets;
        graph = new AssetGraph(schema.root(project));
    }

    /** As errors, for drawing one effect. */
    public List<Problem> missingFrom(int effectId) {
        return missing(List.of(new AssetId(Library.EFFECTS, effectId)), _ -> true);
    }

    /**
     * As errors, for all effects.
     *
     * @param needsAllInMemory false if the files will be read one at a time, so that the budget does not matter
     */
    public List<Problem> missing(boolean needsAllInMemory) {
        return missing(graph.effects(), loaded -> needsAllInMemory || !loaded.overBudget());
    }

    private List<Problem> missing(List<AssetId> effects, Predicate<Loaded<?>> counts) {
        List<Problem> problems = new ArrayList<>();
        for (AssetId used : graph.usedBy(effects)) {
            Node node = graph.nodeOf(used).orElse(null);
            if (node == null || !(node.value() instanceof Asset<?> asset)) {
                continue;
            }
            if (asset.value() instanceof FileRef file) {
                Loaded<?> loaded = used.list().equals(Library.IMAGES) ? assets.image(file) : assets.model(file);
                if (loaded.content() == null && counts.test(loaded)) {
                    problems.add(FileChecks.unreadable(Problem.Level.ERROR, node, loaded));
                }
            } else if (asset.value() instanceof Emitter) {
                FileChecks.missingModelTexture(Problem.Level.ERROR, node, project, assets)
                        .ifPresent(problems::add);
            }
        }
        return problems;
    }
}
