package mote.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import mote.draw.Command;
import mote.draw.DrawCall;
import mote.draw.DrawList;
import mote.draw.Viewport;

/** What a draw list changes. libGDX's batches set much of it only when they begin, and rely on it until they end. */
final class SavedGlState {
    private final List<Runnable> restorers = new ArrayList<>();

    SavedGlState(DrawList list) {
        GL30 gl = Gdx.gl30;
        int activeUnit = Gl.get(GL30.GL_ACTIVE_TEXTURE);
        int units = 1;
        for (Command command : list.commands()) {
            units = command instanceof DrawCall call ? Math.max(units, call.textures.size()) : units;
        }
        for (int unit :
                IntStream.range(GL30.GL_TEXTURE0, GL30.GL_TEXTURE0 + units).toArray()) {
            gl.glActiveTexture(unit);
            restorers.add(() -> gl.glActiveTexture(unit));
            save(GL30.GL_TEXTURE_BINDING_2D, texture -> gl.glBindTexture(GL30.GL_TEXTURE_2D, texture));
        }
        restorers.add(() -> gl.glActiveTexture(activeUnit));
        for (int name : new int[] {GL30.GL_BLEND, GL30.GL_DEPTH_TEST, GL30.GL_CULL_FACE}) {
            save(name, isOn -> Gl.enable(name, isOn != 0));
        }
        // A program that was deleted while in use is gone once another has been used.
        save(GL30.GL_CURRENT_PROGRAM, program -> gl.glUseProgram(gl.glIsProgram(program) ? program : 0));
        save(GL30.GL_VERTEX_ARRAY_BINDING, gl::glBindVertexArray);
        save(GL30.GL_ARRAY_BUFFER_BINDING, buffer -> gl.glBindBuffer(GL30.GL_ARRAY_BUFFER, buffer));
        save(GL30.GL_READ_FRAMEBUFFER_BINDING, source -> gl.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, source));
        save(GL30.GL_DEPTH_FUNC, gl::glDepthFunc);
        save(GL30.GL_DEPTH_WRITEMASK, writes -> gl.glDepthMask(writes != 0));
        save(GL30.GL_FRONT_FACE, gl::glFrontFace);
        save(GL30.GL_CULL_FACE_MODE, gl::glCullFace);
        int[] rgb = getEach(GL30.GL_BLEND_SRC_RGB, GL30.GL_BLEND_DST_RGB, GL30.GL_BLEND_EQUATION_RGB);
        int[] alpha = getEach(GL30.GL_BLEND_SRC_ALPHA, GL30.GL_BLEND_DST_ALPHA, GL30.GL_BLEND_EQUATION_ALPHA);
        restorers.add(() -> gl.glBlendFuncSeparate(rgb[0], rgb[1], alpha[0], alpha[1]));
        restorers.add(() -> gl.glBlendEquationSeparate(rgb[2], alpha[2]));
        Viewport viewport = Gl.viewport();
        restorers.add(() -> gl.glViewport(viewport.x(), viewport.y(), viewport.width(), viewport.height()));
    }

    void restore() {
        restorers.forEach(Runnable::run);
    }

    private static int[] getEach(int... names) {
        return IntStream.of(names).map(Gl::get).toArray();
    }

    private void save(int name, IntConsumer setter) {
        int value = Gl.get(name);
        restorers.add(() -> setter.accept(value));
    }
}
