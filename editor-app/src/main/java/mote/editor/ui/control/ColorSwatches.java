package mote.editor.ui.control;

import java.util.List;
import javafx.beans.Observable;
import mote.spi.Rgba;

/** The colours that the user has saved. */
public interface ColorSwatches {
    List<Rgba> colors();

    /** Is invalidated when they may have changed. */
    Observable changes();

    void add(Rgba color);

    void remove(Rgba color);
}
