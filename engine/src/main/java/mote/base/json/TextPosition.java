package mote.base.json;

/** A position in a text. Both numbers count from 1. */
public record TextPosition(int line, int column) {
    public static final TextPosition START = new TextPosition(1, 1);
}
