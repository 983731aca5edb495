package mote.kernel.glsl;

import mote.spi.Attribute;
import mote.spi.Generator;

/** A generator that can run in a shader, where it sets the {@code vec4 value}. */
public interface GpuGenerator<V> extends Generator<V> {
    void write(GlslSnippet glsl, Attribute<V> attribute);
}
