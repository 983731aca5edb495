package mote.simulation.compile;

import java.util.ArrayList;
import java.util.List;
import mote.kernel.live.PropertyClaims;
import mote.model.material.MaterialGraph;
import mote.model.material.NodeShader;
import mote.model.project.Asset;
import mote.model.project.Material;
import mote.model.project.Project;

/**
 * A bound number, vector or colour of a material's node. Drawing reads it through its handle, so setting it compiles
 * nothing.
 */
public record LiveMaterialValue(int materialId, int node, String key, int handle) {
    static List<LiveMaterialValue> claimAll(Project project, PropertyClaims claims) {
        List<LiveMaterialValue> values = new ArrayList<>();
        for (Asset<Material> material : project.assets().materials()) {
            MaterialGraph graph = material.value().graph();
            for (MaterialGraph.Entry entry :
                    graph == null || material.bindings().isEmpty() ? List.<MaterialGraph.Entry>of() : graph.nodes()) {
                for (NodeShader.Input input : entry.node().inputs()) {
                    int handle = claims.claim(entry.node(), input.key());
                    if (handle != PropertyClaims.UNBOUND) {
                        values.add(new LiveMaterialValue(material.id(), entry.id(), input.key(), handle));
                    }
                }
            }
        }
        return values;
    }
}
