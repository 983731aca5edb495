package mote.editor.action.bake;

import javafx.scene.layout.Region;

/** One control of a form, whose value can be stored as text. */
interface FormField {
    Region control();

    String text();

    /** Sets the value from stored text. Invalid text is ignored. */
    void restore(String text);
}
