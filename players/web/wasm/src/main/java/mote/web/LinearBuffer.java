package mote.web;

import org.teavm.interop.Address;
import org.teavm.runtime.heap.Heap;

/** A block of linear memory, which JavaScript can view as a typed array. It grows, and never shrinks. */
final class LinearBuffer {
    private int address;
    private int capacity;

    /** Returns where there is room for some bytes. What the buffer held may be lost. */
    Address reserve(int bytes) {
        if (bytes > capacity || address == 0) {
            if (address != 0) {
                Heap.release(start());
            }
            capacity = Math.max(bytes + Math.min(bytes / 2, 1 << 24), 1024) & -Long.BYTES;
            address = Heap.alloc(capacity).toInt();
            if (address == 0) {
                throw new OutOfMemoryError("the browser gives no more memory");
            }
        }
        return start();
    }

    Address start() {
        return Address.fromInt(address);
    }

    /** Copies a range of floats, and returns the address after them. */
    static Address put(Address to, float[] values, int start, int end) {
        for (int i = start; i < end; i++) {
            to.add((i - start) * Float.BYTES).putFloat(values[i]);
        }
        return to.add((end - start) * Float.BYTES);
    }
}
