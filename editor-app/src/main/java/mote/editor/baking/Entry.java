package mote.editor.baking;

import javafx.scene.layout.Region;

/** One control of a form, whose value can be kept as text. */
interface Entry {
    Region control();

    String text();

    /** A text that stands for no value of its own changes nothing. */
    void restore(String text);
}
