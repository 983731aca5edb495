package mote.editor.action.bake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.app.AppServices;
import mote.bake.options.OptionValues;
import mote.model.project.Project;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;

class BakeSceneTest {
    @Test
    void aSceneComesBackFromItsOptions() throws Exception {
        Project project = AppServices.load("").preset("campfire").project();
        BakeScene scene = new BakeScene(
                new Viewpoint(new Vec3(-1, 2.5f, 1e-5f), new Vec3(0, 1, 0), 33),
                project.assets().particleEffectDescriptors().getFirst().id(),
                null,
                Map.of("tint", List.of(1f, 0.5f, 0f), "heat", List.of(-2f)),
                Set.of(project.assets().particleEmitterDescriptors().getLast().id()));

        assertThat(BakeScene.of(scene.addedTo(OptionValues.NONE, project), project))
                .isEqualTo(scene);
    }
}
