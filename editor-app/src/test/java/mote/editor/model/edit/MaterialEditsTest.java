package mote.editor.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import mote.base.math.Vec2;
import mote.kernel.schema.RecordCopies;
import mote.model.material.CheckedGraph;
import mote.model.material.MaterialGraph;
import mote.model.parameter.ParameterBinder;
import mote.model.project.AssetLibrary;
import mote.model.project.Material;
import mote.model.project.Parameter;
import mote.module.catalog.ModuleCatalog;
import mote.module.material.InputNodes;
import mote.module.material.RowGraph;
import mote.module.material.ShadingNodes;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;

class MaterialEditsTest {
    private static final AssetKey MATERIAL = new AssetKey(AssetLibrary.MATERIALS, 0);

    private final ProjectDraft draft = new ProjectDraft(ModuleCatalog.builtIn(), Fixtures.project("""
            {parameters: [{type: 'Number', name: 'heat', value: 3}], assets: {images: [{id: 0, path: 'builtin:noise'}], materials: [{
              id: 0, scroll: [1, 2], layer: {imageId: 0, mask: 0.5}, dissolve: {}, ramp: {}, fresnel: {power: 4}, cameraFade: 2,
              bindings: [{property: 'scroll/y', parameter: 'heat', mode: 'Multiply'}, {property: 'fresnel/power', parameter: 'heat'},
                {property: 'cameraFade', parameter: 'heat', mode: 'Add'}]}]}}
            """));

    private Material bound() {
        return ParameterBinder.applyDefaults(draft.project())
                .assets()
                .materials()
                .getFirst()
                .value();
    }

    @Test
    void convertedRowsGiveTheSameNodesAndKeepTheirBindings() {
        MaterialGraph rows = RowGraph.of(bound());

        new MaterialEdits(draft, MATERIAL).convertRows();

        assertThat(bound().graph().nodes())
                .map(MaterialGraph.Entry::node)
                .isEqualTo(rows.nodes().stream().map(MaterialGraph.Entry::node).toList())
                .contains(new ShadingNodes.Fresnel(3));
        assertThat(bound().graph().wires()).isEqualTo(rows.wires());
        assertThat(bound().graph().nodes()).map(MaterialGraph.Entry::position).doesNotHaveDuplicates();
        assertThat(bound())
                .isEqualTo(RecordCopies.with(Material.NEUTRAL, Map.of("graph", bound().graph(), "cameraFade", 5f)));
    }

    @Test
    void aParameterNodeStaysBoundWhenAnEarlierNodeIsDeleted() {
        MaterialEdits edits = new MaterialEdits(draft, MATERIAL);
        edits.convertRows();
        int node = edits.addParameter(new Parameter.Amount("heat", 0), new Vec2(0, 0));

        edits.delete(List.of(3));

        assertThat(bound().graph().entry(node).orElseThrow().node()).isEqualTo(new InputNodes.NumberValue(3));
        assertThat(new CheckedGraph(bound().graph()).errors()).isEmpty();
    }
}
