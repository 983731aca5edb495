package mote.editor.action.bake;

/**
 * An entry of a drop-down that stands for the value of a command-line option.
 *
 * @param value empty to leave the option out
 */
record Choice(String label, String value) {
    @Override
    public String toString() {
        return label;
    }
}
