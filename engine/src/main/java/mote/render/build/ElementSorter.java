package mote.render.build;

import mote.base.math.IndexSorter;
import mote.model.project.DrawSettings;
import mote.render.element.Element;

/** Puts a layer's elements, which have been written in spawn order, oldest or nearest on top. */
final class ElementSorter {
    private final IndexSorter sorter = new IndexSorter();
    private float[] unsorted = {};

    void sort(DrawOrder.Layer layer, float[] out, int firstFloat, int endFloat) {
        int length = endFloat - firstFloat;
        int count = length / Element.STRIDE;
        boolean isByAge = layer.shading().effectiveSort() == DrawSettings.Sort.OLDEST_ON_TOP;
        sorter.reset(count);
        for (int i = 0, at = firstFloat; i < count; i++, at += Element.STRIDE) {
            sorter.setKey(i, isByAge ? (float) -i : layer.view.back.dot(out[at], out[at + 1], out[at + 2]));
        }
        sorter.sort();
        if (unsorted.length < length) {
            unsorted = new float[length + length / 2];
        }
        System.arraycopy(out, firstFloat, unsorted, 0, length);
        for (int place = 0, at = firstFloat; place < count; place++, at += Element.STRIDE) {
            System.arraycopy(unsorted, sorter.get(place) * Element.STRIDE, out, at, Element.STRIDE);
        }
    }
}
