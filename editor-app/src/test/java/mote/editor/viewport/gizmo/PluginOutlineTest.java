package mote.editor.viewport.gizmo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import mote.editor.SingleTypePlugin;
import mote.editor.model.edit.AssetKey;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.canvas.DocumentFixture;
import mote.editor.viewport.camera.ScreenProjection;
import mote.model.project.AssetLibrary;
import mote.module.catalog.ModuleCatalog;
import mote.render.element.Viewpoint;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Outline;
import mote.spi.Outlined;
import mote.spi.Property;
import mote.spi.Setup;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;

/** From the front, a metre at z = 0 is 50 pixels and the origin is at (250, 250). */
public class PluginOutlineTest extends DocumentFixture {
    /** A plug-in's force with an outline. */
    @ModuleType(help = "Lifts whatever is inside a column.")
    public record Updraft(
            @Property(help = "Its centre.", unit = "m") Vec3 origin,

            @Property(help = "Its radius.", unit = "m", min = 0, max = 4, initial = "2")
            float radius,

            @Property(help = "What its handle edits.", initial = "'radius'")
            String handle)
            implements ForceField, Outlined {
        @Override
        public Kernel compile(Setup setup) {
            return (_, _) -> {};
        }

        @Override
        public void outline(Outline outline) {
            outline.line(List.of(Vec3.ZERO, new Vec3(radius, 0, 0)));
            outline.lengthHandle(handle, new Vec3(radius, 0, 0), new Vec3(1, 0, 0), 1);
        }
    }

    private final GizmoController controller = new GizmoController(
            document,
            selection,
            new PlaybackModel(document),
            new SimpleObjectProperty<>(
                    new ScreenProjection(new Viewpoint(new Vec3(0, 0, 5), Vec3.ZERO, 90), 500, 500)));

    public PluginOutlineTest() {
        super(ModuleCatalog.builtIn().with(new SingleTypePlugin(Updraft.class)));
    }

    @Test
    void theOutlineIsDrawnAtTheOriginAndItsHandleEditsThePropertyWithinItsRange() {
        AssetKey force = givenUpdraft("radius");
        assertThat(controller.targets().getFirst().lines)
                .containsExactly(List.of(new Point3D(0, 1, 0), new Point3D(2, 1, 0)));

        drag(pointer -> controller.press(pointer).orElseThrow(), new Point2D(350, 200), new Point2D(400, 200));
        assertThat(valueOf(force, "radius")).isEqualTo(3f);
        drag(pointer -> controller.press(pointer).orElseThrow(), new Point2D(400, 200), new Point2D(499, 200));
        assertThat(valueOf(force, "radius")).isEqualTo(4f);
        assertThat(undoSteps()).containsOnly("Change radius");
    }

    @Test
    void aHandleForAMissingPropertyCostsOnlyThatHandle() {
        givenUpdraft("diameter");

        GizmoTarget target = controller.targets().getFirst();
        assertThat(target.lines).hasSize(1);
        assertThat(target.sliders).isEmpty();
        assertThat(target.position).isNotNull();
    }

    private AssetKey givenUpdraft(String handle) {
        AssetKey force = givenModule(
                AssetLibrary.FORCES,
                "forceFieldIds",
                "{id: 0, type: 'acme:Updraft', origin: [0, 1, 0], handle: '" + handle + "'}");
        selection.select(force);
        return force;
    }
}
