package mote.web;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import mote.api.DrawListBuilder;
import mote.draw.Command;
import mote.draw.DrawCall;
import mote.draw.DrawList;
import mote.draw.Resource;
import mote.draw.Viewport;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Address;

/**
 * Writes a builder's lists into linear memory, for {@code src/wasm/command-decoder.ts} to read. A list is a header of
 * six numbers, its four arrays, and its commands as 32-bit integers. The header has the lengths of those five, and the
 * number of new definitions: a resource, a blend or a vertex layout is described once, and is a number from then on.
 */
final class DrawListEncoder {
    private static final int LOAD = 0;
    private static final int RELEASE = 1;
    private static final int CLEAR = 2;
    private static final int COPY = 3;
    private static final int DRAW = 4;

    private static final int NONE = 0;
    private static final int TABLE = 1;
    private static final int HEADER_LENGTH = 6;

    /** All builders share it, so a builder has no memory to free. */
    private static final LinearBuffer FRAME = new LinearBuffer();

    final DrawListBuilder builder;

    private final IdentityHashMap<Resource, Integer> resourceIds = new IdentityHashMap<>();
    private final Map<Object, Integer> valueIds = new HashMap<>();
    private final Deque<Object> undefined = new ArrayDeque<>();
    private int lastId = TABLE;
    private int[] words = new int[256];
    private int length;

    DrawListEncoder(DrawListBuilder builder) {
        this.builder = builder;
    }

    /** Returns the list's address. */
    int encode(DrawList list) {
        length = 0;
        for (int i = 0; i < list.commands().size(); i++) {
            encode(list.commands().get(i));
        }
        int floats = list.vertices().length()
                + list.uniforms().length()
                + list.table().length()
                + list.lights().length();
        Address to = FRAME.reserve((HEADER_LENGTH + floats + length) * Integer.BYTES);
        to = put(to, list.vertices().length());
        to = put(to, list.uniforms().length());
        to = put(to, list.table().length());
        to = put(to, list.lights().length());
        to = put(to, length);
        to = put(to, undefined.size());
        to = put(put(put(put(to, list.vertices()), list.uniforms()), list.table()), list.lights());
        for (int i = 0; i < length; i++) {
            to = put(to, words[i]);
        }
        return FRAME.start().toInt();
    }

    /** Returns the next object that has been given a number. They count up from 2. */
    Object nextUndefined() {
        return undefined.removeFirst();
    }

    private void encode(Command command) {
        switch (command) {
            case DrawCall call -> encodeDraw(call);
            case Command.Load load -> add(LOAD).add(load.resource());
            case Command.Release release -> {
                add(RELEASE).add(release.resource());
                resourceIds.remove(release.resource());
            }
            case Command.Clear clear ->
                add(CLEAR)
                        .add(clear.target())
                        .addBits(clear.red())
                        .addBits(clear.green())
                        .addBits(clear.blue())
                        .addBits(clear.alpha());
            case Command.Copy copy -> add(COPY).add(copy.from()).add(copy.to()).add(copy.area());
        }
    }

    private void encodeDraw(DrawCall call) {
        add(DRAW).add(call.target).add(call.viewport).add(call.program).add(call.firstUniform);
        addValue(call.attributes).add(call.firstInstanceFloat).add(call.mesh);
        add(call.mode).add(call.vertexCount).add(call.instanceCount);
        addValue(call.blend)
                .add(call.depthFunction)
                .add(call.writesDepth ? 1 : 0)
                .add(call.cullsBackFaces ? 1 : 0);
        add(call.frontFace).add(call.dependents).add(call.textures.size());
        for (int unit = 0; unit < call.textures.size(); unit++) {
            add(call.textures.get(unit));
        }
    }

    private DrawListEncoder add(@Nullable Resource resource) {
        return add(resource == Resource.Table.INSTANCE ? TABLE : idOf(resource, resourceIds));
    }

    private DrawListEncoder addValue(@Nullable Object value) {
        return add(idOf(value, valueIds));
    }

    private DrawListEncoder add(Viewport area) {
        return add(area.x()).add(area.y()).add(area.width()).add(area.height());
    }

    private DrawListEncoder addBits(float value) {
        return add(Float.floatToRawIntBits(value));
    }

    private DrawListEncoder add(int word) {
        if (length == words.length) {
            words = Arrays.copyOf(words, 2 * length);
        }
        words[length++] = word;
        return this;
    }

    private <T> int idOf(@Nullable T object, Map<T, Integer> ids) {
        if (object == null) {
            return NONE;
        }
        Integer known = ids.get(object);
        if (known != null) {
            return known;
        }
        ids.put(object, ++lastId);
        undefined.add(object);
        return lastId;
    }

    private static Address put(Address to, int word) {
        to.putInt(word);
        return to.add(Integer.BYTES);
    }

    private static Address put(Address to, DrawList.Floats floats) {
        return LinearBuffer.put(to, floats.array(), 0, floats.length());
    }
}
