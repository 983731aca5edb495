package mote.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import org.jspecify.annotations.Nullable;

/** The OpenGL objects of a draw list's resources. Each is made on first use, which changes the bindings of its kind. */
final class GlResources implements Disposable {
    private final IdentityHashMap<Resource, GlObject> objects = new IdentityHashMap<>();

    /** The texture is the one that a sampler reads, or 0. */
    private record GlObject(int name, int texture, IntConsumer deleter) {}

    /** Returns the name of a program, a buffer, a texture or a framebuffer. */
    int nameOf(Resource resource) {
        return objects.computeIfAbsent(resource, GlResources::create).name;
    }

    int textureOf(Resource.Sampled sampled) {
        return objects.computeIfAbsent(sampled, GlResources::create).texture;
    }

    void release(Resource resource) {
        Optional.ofNullable(objects.remove(resource)).ifPresent(object -> object.deleter.accept(object.name));
    }

    @Override
    public void dispose() {
        List.copyOf(objects.keySet()).forEach(this::release);
    }

    private static GlObject create(Resource resource) {
        return switch (resource) {
            case Resource.Program program -> new GlObject(link(program), 0, Gdx.gl30::glDeleteProgram);
            case Resource.Mesh mesh -> new GlObject(upload(mesh), 0, Gdx.gl30::glDeleteBuffer);
            case Resource.Texture texture -> upload(texture);
            case Resource.Table table -> newTexture(GL30.GL_NEAREST, GL30.GL_NEAREST, GL30.GL_CLAMP_TO_EDGE);
            case Resource.Target target -> newFramebuffer(target);
        };
    }

    static void allocate(int level, int width, int height, PixelFormat format, @Nullable Buffer pixels) {
        Gdx.gl30.glTexImage2D(
                GL30.GL_TEXTURE_2D, level, format.internalFormat, width, height, 0, format.format, format.type, pixels);
    }

    /** Not through {@code ShaderProgram}, which puts the game's own lines before the source. */
    private static int link(Resource.Program source) {
        GL30 gl = Gdx.gl30;
        int program = gl.glCreateProgram();
        String log = attach(program, GL30.GL_VERTEX_SHADER, source.vertexShader())
                + attach(program, GL30.GL_FRAGMENT_SHADER, source.fragmentShader());
        gl.glLinkProgram(program);
        if (Gl.query(out -> gl.glGetProgramiv(program, GL30.GL_LINK_STATUS, out)) == 0) {
            log += gl.glGetProgramInfoLog(program);
            gl.glDeleteProgram(program);
            throw new GdxRuntimeException("the graphics driver refuses one of Mote's shaders: " + log);
        }
        gl.glUseProgram(program);
        for (int unit = 0; unit < source.samplers().size(); unit++) {
            gl.glUniform1i(gl.glGetUniformLocation(program, source.samplers().get(unit)), unit);
        }
        return program;
    }

    /** Returns the compiler's log. */
    private static String attach(int program, int stage, String source) {
        int shader = Gdx.gl30.glCreateShader(stage);
        Gdx.gl30.glShaderSource(shader, source);
        Gdx.gl30.glCompileShader(shader);
        Gdx.gl30.glAttachShader(program, shader);
        Gdx.gl30.glDeleteShader(shader);
        return Gdx.gl30.glGetShaderInfoLog(shader);
    }

    private static int upload(Resource.Mesh mesh) {
        float[] vertices = mesh.vertices().get();
        int buffer = Gdx.gl30.glGenBuffer();
        Gdx.gl30.glBindBuffer(GL30.GL_ARRAY_BUFFER, buffer);
        FloatBuffer data =
                BufferUtils.newFloatBuffer(vertices.length).put(vertices).flip();
        Gdx.gl30.glBufferData(GL30.GL_ARRAY_BUFFER, Float.BYTES * vertices.length, data, GL30.GL_STATIC_DRAW);
        return buffer;
    }

    private static GlObject upload(Resource.Texture texture) {
        GlObject object = newTexture(texture.minFilter(), texture.magFilter(), texture.wrap());
        List<byte[]> levels = texture.levels().get();
        ByteBuffer pixels = BufferUtils.newUnsafeByteBuffer(levels.get(0).length);
        for (int level = 0; level < levels.size(); level++) {
            int width = Math.max(texture.width() >> level, 1);
            int height = Math.max(texture.height() >> level, 1);
            pixels.clear().put(levels.get(level)).flip();
            allocate(level, width, height, texture.format(), pixels);
        }
        BufferUtils.disposeUnsafeByteBuffer(pixels);
        if (texture.generatesMipmaps()) {
            Gdx.gl30.glGenerateMipmap(GL30.GL_TEXTURE_2D);
        }
        return object;
    }

    /** A game's lists have no multisampled targets. */
    private static GlObject newFramebuffer(Resource.Target target) {
        GL30 gl = Gdx.gl30;
        int framebuffer = gl.glGenFramebuffer();
        gl.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        List<Integer> textures = new ArrayList<>();
        for (PixelFormat format : Arrays.asList(target.color(), target.depth())) {
            if (format != null) {
                int filter = format == target.color() ? GL30.GL_LINEAR : GL30.GL_NEAREST;
                int texture = newTexture(filter, filter, GL30.GL_CLAMP_TO_EDGE).name;
                allocate(0, target.width(), target.height(), format, null);
                gl.glFramebufferTexture2D(GL30.GL_FRAMEBUFFER, format.attachment(), GL30.GL_TEXTURE_2D, texture, 0);
                textures.add(texture);
            }
        }
        if (target.color() == null) {
            gl.glDrawBuffers(1, BufferUtils.newIntBuffer(1).put(0, GL30.GL_NONE));
            gl.glReadBuffer(GL30.GL_NONE);
        }
        IntConsumer deleter = name -> textures.forEach(gl::glDeleteTexture);
        if (gl.glCheckFramebufferStatus(GL30.GL_FRAMEBUFFER) != GL30.GL_FRAMEBUFFER_COMPLETE) {
            deleter.andThen(gl::glDeleteFramebuffer).accept(framebuffer);
            throw new GdxRuntimeException("the graphics driver cannot make " + target);
        }
        return new GlObject(framebuffer, textures.get(0), deleter.andThen(gl::glDeleteFramebuffer));
    }

    private static GlObject newTexture(int minFilter, int magFilter, int wrap) {
        GL30 gl = Gdx.gl30;
        int texture = gl.glGenTexture();
        gl.glBindTexture(GL30.GL_TEXTURE_2D, texture);
        gl.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_MIN_FILTER, minFilter);
        gl.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_MAG_FILTER, magFilter);
        gl.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_WRAP_S, wrap);
        gl.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_WRAP_T, wrap);
        return new GlObject(texture, texture, gl::glDeleteTexture);
    }
}
