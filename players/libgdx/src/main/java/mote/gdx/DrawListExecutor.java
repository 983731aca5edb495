package mote.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import java.nio.FloatBuffer;
import java.util.List;
import mote.draw.Blend;
import mote.draw.Command;
import mote.draw.DrawCall;
import mote.draw.DrawList;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.draw.VertexAttribute;

/** Carries out draw lists in one context. */
final class DrawListExecutor implements Disposable {
    private final GlResources resources = new GlResources();
    private final int vertexArray = Gl.query(out -> Gdx.gl30.glGenVertexArrays(1, out.limit(1)));
    private final int vertices = Gdx.gl30.glGenBuffer();
    private final int uniforms = Gdx.gl30.glGenBuffer();
    private final FloatBuffer clearValue = BufferUtils.newFloatBuffer(4);
    private FloatBuffer staging = BufferUtils.newFloatBuffer(1);
    private List<VertexAttribute> enabledAttributes = List.of();

    void execute(DrawList list, HostFramebuffer host) {
        GL30 gl = Gdx.gl30;
        gl.glBindVertexArray(vertexArray);
        gl.glBlendEquation(GL30.GL_FUNC_ADD);
        gl.glCullFace(GL30.GL_BACK);
        upload(GL30.GL_ARRAY_BUFFER, vertices, list.vertices());
        upload(GL30.GL_UNIFORM_BUFFER, uniforms, list.uniforms());
        gl.glBindTexture(GL30.GL_TEXTURE_2D, resources.textureOf(Resource.Table.INSTANCE));
        int rows = list.table().length() / 4 / DrawList.TABLE_WIDTH;
        GlResources.allocate(0, DrawList.TABLE_WIDTH, rows, PixelFormat.RGBA32F, stage(list.table()));
        for (Command command : list.commands()) {
            switch (command) {
                case Command.Load load -> resources.nameOf(load.resource());
                case Command.Release release -> resources.release(release.resource());
                case Command.Clear clear -> clear(clear, host);
                case Command.Copy copy -> copy(copy, host);
                case DrawCall call -> draw(call, host);
            }
        }
    }

    @Override
    public void dispose() {
        resources.dispose();
        Gdx.gl30.glDeleteVertexArrays(1, new int[] {vertexArray}, 0);
        Gdx.gl30.glDeleteBuffer(vertices);
        Gdx.gl30.glDeleteBuffer(uniforms);
    }

    private void upload(int kind, int buffer, DrawList.Floats floats) {
        Gdx.gl30.glBindBuffer(kind, buffer);
        Gdx.gl30.glBufferData(kind, Float.BYTES * floats.length(), stage(floats), GL30.GL_STREAM_DRAW);
    }

    private FloatBuffer stage(DrawList.Floats floats) {
        if (staging.capacity() < floats.length()) {
            staging = BufferUtils.newFloatBuffer(floats.array().length);
        }
        return staging.clear().put(floats.array(), 0, floats.length()).flip();
    }

    private void clear(Command.Clear clear, HostFramebuffer host) {
        host.bind(resources.nameOf(clear.target()));
        clearValue
                .put(0, clear.red())
                .put(1, clear.green())
                .put(2, clear.blue())
                .put(3, clear.alpha());
        Gdx.gl30.glClearBufferfv(GL30.GL_COLOR, 0, clearValue);
        if (clear.target().depth() != null) {
            Gdx.gl30.glDepthMask(true);
            Gdx.gl30.glClearBufferfv(GL30.GL_DEPTH, 0, clearValue.put(0, 1));
        }
    }

    private void copy(Command.Copy copy, HostFramebuffer host) {
        int from = copy.from() == null ? host.id() : resources.nameOf(copy.from());
        host.bind(resources.nameOf(copy.to()));
        Gdx.gl30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, from);
        Gdx.gl30.glDepthMask(true);
        int x = copy.area().x();
        int y = copy.area().y();
        int right = x + copy.area().width();
        int top = y + copy.area().height();
        int buffer = copy.to().color() == null ? GL30.GL_DEPTH_BUFFER_BIT : GL30.GL_COLOR_BUFFER_BIT;
        Gdx.gl30.glBlitFramebuffer(x, y, right, top, x, y, right, top, buffer, GL30.GL_NEAREST);
    }

    private void draw(DrawCall call, HostFramebuffer host) {
        GL30 gl = Gdx.gl30;
        // Creating a resource binds it, so all are created before any is bound for the draw.
        call.textures.forEach(resources::nameOf);
        host.bind(call.target == null ? host.id() : resources.nameOf(call.target));
        gl.glUseProgram(resources.nameOf(call.program));
        for (int unit = 0; unit < call.textures.size(); unit++) {
            gl.glActiveTexture(GL30.GL_TEXTURE0 + unit);
            gl.glBindTexture(GL30.GL_TEXTURE_2D, resources.textureOf(call.textures.get(unit)));
        }
        int blockBytes = Float.BYTES * DrawCall.UNIFORM_FLOATS;
        gl.glBindBufferRange(GL30.GL_UNIFORM_BUFFER, 0, uniforms, Float.BYTES * call.firstUniform, blockBytes);
        setAttributes(call);
        gl.glViewport(call.viewport.x(), call.viewport.y(), call.viewport.width(), call.viewport.height());
        Blend blend = call.blend;
        Gl.enable(GL30.GL_BLEND, blend != null);
        if (blend != null) {
            gl.glBlendFuncSeparate(blend.source(), blend.destination(), blend.sourceAlpha(), blend.destinationAlpha());
        }
        Gl.enable(GL30.GL_DEPTH_TEST, call.depthFunction != 0);
        gl.glDepthFunc(call.depthFunction == 0 ? GL30.GL_ALWAYS : call.depthFunction);
        gl.glDepthMask(call.writesDepth);
        Gl.enable(GL30.GL_CULL_FACE, call.cullsBackFaces);
        gl.glFrontFace(call.frontFace);
        gl.glDrawArraysInstanced(call.mode, 0, call.vertexCount, call.instanceCount);
    }

    private void setAttributes(DrawCall call) {
        GL30 gl = Gdx.gl30;
        enabledAttributes.forEach(attribute -> gl.glDisableVertexAttribArray(attribute.location()));
        enabledAttributes = call.attributes;
        int mesh = call.mesh == null ? 0 : resources.nameOf(call.mesh);
        for (VertexAttribute attribute : call.attributes) {
            boolean perInstance = attribute.perInstance();
            int offset = Float.BYTES * (attribute.offset() + (perInstance ? call.firstInstanceFloat : 0));
            int stride = Float.BYTES * attribute.stride();
            gl.glBindBuffer(GL30.GL_ARRAY_BUFFER, perInstance ? vertices : mesh);
            gl.glEnableVertexAttribArray(attribute.location());
            gl.glVertexAttribPointer(attribute.location(), attribute.size(), GL30.GL_FLOAT, false, stride, offset);
            gl.glVertexAttribDivisor(attribute.location(), perInstance ? 1 : 0);
        }
    }
}
