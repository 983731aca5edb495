package mote.editor.action.bake;

import javafx.scene.layout.Region;

/** One control of a form, whose value can be kept as text. */
interface FormField {
    Region control();

    String text();

    /** A text that stands for no value of its own changes nothing. */
    void restore(String text);
}
