package mote.render.element;

import java.util.ArrayList;
import java.util.List;

/** Copies of styles that last until it is cleared. Most of a crowd's are equal, and equal neighbours share a copy. */
public final class StyleCopies {
    private final List<InstanceStyle> copies = new ArrayList<>();
    private int size;

    public void clear() {
        size = 0;
    }

    /** Returns a copy, which must not be changed. */
    public InstanceStyle of(InstanceStyle style) {
        if (size == 0 || !style.isSameAs(copies.get(size - 1))) {
            if (size == copies.size()) {
                copies.add(new InstanceStyle());
            }
            copies.get(size++).set(style);
        }
        return copies.get(size - 1);
    }
}
