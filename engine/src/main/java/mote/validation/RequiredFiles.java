package mote.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import mote.base.problem.Problem;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.AssetGraph;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.FileRef;
import mote.model.project.Project;

/**
 * Finds the images and models that effects use and that did not load. An editor can show a placeholder for them, but an
 * export or a render would be incomplete.
 */
public final class RequiredFiles {
    private final Project project;
    private final LoadedAssets assets;
    private final AssetGraph graph;

    public RequiredFiles(Schema schema, Project project, LoadedAssets assets) {
        this.project = project;
        this.assets = assets;
        graph = new AssetGraph(schema.root(project));
    }

    /** Returns an error for each missing file that is needed to draw some effects, scenarios or stage models. */
    public List<Problem> missingFrom(List<AssetId> shown) {
        return missing(
                graph.reachableFrom(
                        shown,
                        asset -> !graph.isDisabled(asset) && !asset.list().equals(AssetLibrary.SOUNDS)),
                reference -> true);
    }

    /**
     * Returns an error for each missing file that any effect uses.
     *
     * @param needsAllInMemory false if the files will be read one at a time, so that the budget does not matter
     */
    public List<Problem> missing(boolean needsAllInMemory) {
        return missing(graph.usedBy(graph.effects()), loaded -> needsAllInMemory || !loaded.overBudget());
    }

    private List<Problem> missing(Set<AssetId> needed, Predicate<LoadResult<?>> counts) {
        List<Problem> problems = new ArrayList<>();
        for (AssetId used : needed) {
            Node node = graph.nodeOf(used).orElse(null);
            if (node == null || !(node.value() instanceof Asset<?> asset)) {
                continue;
            }
            if (asset.value() instanceof FileRef file) {
                LoadResult<?> loaded = assets.file(used.list(), file);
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
