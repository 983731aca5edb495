package mote.editor;

import java.io.IOException;
import javafx.geometry.Dimension2D;
import mote.editor.panel.graph.ShockWaveJob;
import org.junit.jupiter.api.Test;

/** Not a test: it writes the manual's picture of the material graph. */
class MaterialPictures extends ShockWaveJob {
    @Override
    protected Dimension2D windowSize() {
        return new Dimension2D(1600, 1000);
    }

    @Test
    void shockWave() throws IOException {
        makeShockWave();
        seek(0.4);
        sleep(3000);
        ManualPictures.write(this, "material-graph", stage.getScene().getRoot());
    }
}
