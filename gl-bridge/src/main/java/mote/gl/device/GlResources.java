package mote.gl.device;

import static org.lwjgl.opengl.GL41C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL41C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL41C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL41C.GL_LINEAR;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_NONE;
import static org.lwjgl.opengl.GL41C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL41C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL41C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL41C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL41C.glDeleteProgram;
import static org.lwjgl.opengl.GL41C.glDrawBuffer;
import static org.lwjgl.opengl.GL41C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL41C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGenFramebuffers;
import static org.lwjgl.opengl.GL41C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glGenerateMipmap;
import static org.lwjgl.opengl.GL41C.glReadBuffer;
import static org.lwjgl.opengl.GL41C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL41C.glTexImage2D;
import static org.lwjgl.opengl.GL41C.glTexParameteri;
import static org.lwjgl.opengl.GL41C.glUseProgram;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.system.MemoryUtil;

/** The OpenGL objects of a draw list's resources, which are made on first use. */
final class GlResources implements AutoCloseable {
    /** A target's framebuffer, and its attachments with the colour first. */
    private record Framebuffer(int id, List<Integer> attachments) {}

    private final IdentityHashMap<Resource, ShaderProgram> programs = new IdentityHashMap<>();
    private final IdentityHashMap<Resource, Integer> textures = new IdentityHashMap<>();
    private final IdentityHashMap<Resource, Integer> meshes = new IdentityHashMap<>();
    private final IdentityHashMap<Resource, Framebuffer> targets = new IdentityHashMap<>();
    private long compiledPrograms;

    long compiledPrograms() {
        return compiledPrograms;
    }

    void load(Resource resource) {
        switch (resource) {
            case Resource.Program program -> program(program);
            case Resource.Mesh mesh -> buffer(mesh);
            case Resource.Sampled sampled -> texture(sampled);
        }
    }

    /** Creating any of these changes the bindings of its kind. */
    ShaderProgram program(Resource.Program program) {
        return programs.computeIfAbsent(program, same -> link(program));
    }

    int buffer(Resource.Mesh mesh) {
        return meshes.computeIfAbsent(mesh, same -> {
            int buffer = glGenBuffers();
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            glBufferData(GL_ARRAY_BUFFER, mesh.vertices().get(), GL_STATIC_DRAW);
            return buffer;
        });
    }

    int texture(Resource.Sampled sampled) {
        return sampled instanceof Resource.Target target
                ? targetOf(target).attachments().getFirst()
                : textures.computeIfAbsent(
                        sampled,
                        same -> sampled instanceof Resource.Texture texture
                                ? upload(texture)
                                : newTexture(GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE));
    }

    int framebuffer(Resource.Target target) {
        return targetOf(target).id();
    }

    void release(Resource resource) {
        Optional.ofNullable(programs.remove(resource)).ifPresent(program -> glDeleteProgram(program.id()));
        Optional.ofNullable(textures.remove(resource)).ifPresent(GL41C::glDeleteTextures);
        Optional.ofNullable(meshes.remove(resource)).ifPresent(GL41C::glDeleteBuffers);
        Optional.ofNullable(targets.remove(resource))
                .ifPresent(framebuffer -> delete((Resource.Target) resource, framebuffer));
    }

    @Override
    public void close() {
        Stream.of(programs, textures, meshes, targets)
                .flatMap(map -> map.keySet().stream())
                .toList()
                .forEach(this::release);
    }

    private ShaderProgram link(Resource.Program source) {
        compiledPrograms++;
        ShaderProgram program = ShaderProgram.link(
                Map.of(GL_VERTEX_SHADER, source.vertexShader(), GL_FRAGMENT_SHADER, source.fragmentShader()),
                List.of());
        glUseProgram(program.id());
        for (int unit = 0; unit < source.samplers().size(); unit++) {
            program.set(source.samplers().get(unit), unit);
        }
        return program;
    }

    private static int upload(Resource.Texture texture) {
        int id = newTexture(texture.minFilter(), texture.magFilter(), texture.wrap());
        List<byte[]> levels = texture.levels().get();
        for (int level = 0; level < levels.size(); level++) {
            ByteBuffer pixels = MemoryUtil.memAlloc(levels.get(level).length).put(0, levels.get(level));
            allocate(
                    level,
                    Math.max(texture.width() >> level, 1),
                    Math.max(texture.height() >> level, 1),
                    texture.format(),
                    pixels);
            MemoryUtil.memFree(pixels);
        }
        if (texture.generatesMipmaps()) {
            glGenerateMipmap(GL_TEXTURE_2D);
        }
        return id;
    }

    private Framebuffer targetOf(Resource.Target target) {
        return targets.computeIfAbsent(target, same -> {
            Framebuffer framebuffer = new Framebuffer(glGenFramebuffers(), new ArrayList<>());
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
            Stream.of(target.color(), target.depth())
                    .filter(Objects::nonNull)
                    .forEach(format -> framebuffer.attachments().add(attach(target, format)));
            glDrawBuffer(target.color() == null ? GL_NONE : GL_COLOR_ATTACHMENT0);
            glReadBuffer(target.color() == null ? GL_NONE : GL_COLOR_ATTACHMENT0);
            // An attachment that there was no memory for has no size, which leaves it incomplete.
            if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
                delete(target, framebuffer);
                throw new IllegalArgumentException("the graphics driver has no room for a picture of " + target.width()
                        + "x" + target.height() + " pixels");
            }
            return framebuffer;
        });
    }

    private static int attach(Resource.Target target, PixelFormat format) {
        if (target.samples() > 0) {
            int storage = glGenRenderbuffers();
            glBindRenderbuffer(GL_RENDERBUFFER, storage);
            glRenderbufferStorageMultisample(
                    GL_RENDERBUFFER, target.samples(), format.internalFormat, target.width(), target.height());
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, format.attachment(), GL_RENDERBUFFER, storage);
            return storage;
        }
        int filter = format.attachment() == GL_COLOR_ATTACHMENT0 ? GL_LINEAR : GL_NEAREST;
        int texture = newTexture(filter, filter, GL_CLAMP_TO_EDGE);
        allocate(0, target.width(), target.height(), format, null);
        glFramebufferTexture2D(GL_FRAMEBUFFER, format.attachment(), GL_TEXTURE_2D, texture, 0);
        return texture;
    }

    private static void delete(Resource.Target target, Framebuffer framebuffer) {
        glDeleteFramebuffers(framebuffer.id());
        framebuffer
                .attachments()
                .forEach(target.samples() > 0 ? GL41C::glDeleteRenderbuffers : GL41C::glDeleteTextures);
    }

    private static int newTexture(int minFilter, int magFilter, int wrap) {
        int id = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, id);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minFilter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magFilter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
        return id;
    }

    private static void allocate(int level, int width, int height, PixelFormat format, @Nullable ByteBuffer pixels) {
        glTexImage2D(GL_TEXTURE_2D, level, format.internalFormat, width, height, 0, format.format, format.type, pixels);
    }
}
