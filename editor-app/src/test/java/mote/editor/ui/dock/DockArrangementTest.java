package mote.editor.ui.dock;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import mote.editor.model.settings.EditorSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;

class DockArrangementTest extends ApplicationTest {
    private static final DockTree.Tabs BOTTOM = new DockTree.Tabs(List.of("Timeline", "Graph"));
    private static final DockArrangement START =
            new DockArrangement(DockTree.join(new DockTree.Center(), Side.BOTTOM, BOTTOM, 250), List.of());
    private static final Rectangle2D AREA = new Rectangle2D(0, 0, 1000, 400);

    @Test
    void aPanelSplitsAPlaceFloatsAndComesBack() {
        DockArrangement split = START.withDocked("Graph", BOTTOM, Side.RIGHT, 300);
        DockArrangement floating = split.withFloating("Graph", AREA);

        assertThat(split.main().write())
                .isEqualTo("split BOTTOM 250 viewport split RIGHT 300 tabs Timeline tabs Graph");
        assertThat(floating.trees().map(DockTree::write))
                .containsExactly("split BOTTOM 250 viewport tabs Timeline", "tabs Graph");
        assertThat(floating.withDocked("Graph", new DockTree.Tabs(List.of("Timeline")), null, 0)
                        .trees()
                        .map(DockTree::write))
                .containsExactly(START.main().write());
    }

    @Test
    void aPanelDroppedOnItselfStays() {
        DockArrangement floating = START.withFloating("Graph", AREA);

        assertThat(floating.withDocked("Graph", new DockTree.Tabs(List.of("Graph")), Side.LEFT, 100))
                .isEqualTo(floating);
    }

    @Test
    void itIsSavedAndLoaded(@TempDir Path folder) {
        EditorSettings settings = new EditorSettings(folder);
        START.withFloating("Graph", AREA).save(settings);

        DockArrangement loaded = DockArrangement.load(
                settings,
                Map.of("Timeline", DockPosition.LEFT, "Graph", DockPosition.LEFT),
                new Dimension2D(1600, 1000));

        assertThat(loaded.main().write()).isEqualTo("split BOTTOM 250 viewport tabs Timeline");
        assertThat(loaded.floating().getFirst().bounds().get()).isEqualTo(AREA);
    }

    @Test
    void settingsOfFormat1KeepTheirPlacesAndSizes(@TempDir Path folder) {
        EditorSettings settings = new EditorSettings(folder);
        settings.put("panel.Graph.place", "RIGHT");
        settings.put("dock.right", 333.0);
        settings.put("dock.bottom", 222.0);

        assertThat(DockArrangement.load(
                                settings,
                                Map.of("Timeline", DockPosition.BOTTOM, "Graph", DockPosition.BOTTOM),
                                new Dimension2D(1600, 1000))
                        .main()
                        .write())
                .isEqualTo("split RIGHT 333 split BOTTOM 222 viewport tabs Timeline tabs Graph");
    }

    @Test
    void edgesSplitTheMiddleOfTabsJoinsThemAndTheMiddleOfTheViewportFloats() {
        assertThat(DropZone.at(new Point2D(990, 200), BOTTOM, AREA)
                        .orElseThrow()
                        .edge())
                .isEqualTo(Side.RIGHT);
        assertThat(DropZone.at(new Point2D(500, 200), BOTTOM, AREA)
                        .orElseThrow()
                        .edge())
                .isNull();
        assertThat(DropZone.at(new Point2D(20, 10), BOTTOM, AREA).orElseThrow().edge())
                .isNull();
        assertThat(DropZone.at(new Point2D(500, 200), new DockTree.Center(), AREA))
                .isEmpty();
    }
}
