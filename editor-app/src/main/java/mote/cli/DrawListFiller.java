package mote.cli;

import mote.draw.ColorSpace;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.draw.PixelFormat;
import mote.draw.SceneLight;
import mote.draw.Viewport;
import mote.gl.render.FrameSettings;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.render.pass.DrawListWriter;
import mote.render.pass.ParticlePass;
import mote.render.pass.SceneCamera;
import mote.render.pass.SceneTarget;
import mote.simulation.Simulation;

/** Does what the CPU does to draw a simulation's frame in a game, and draws nothing. */
final class DrawListFiller {
    private static final HostCapabilities HOST =
            new HostCapabilities(HostCapabilities.ShaderLanguage.GLSL_410, true, true, true);

    private final DrawListWriter writer = new DrawListWriter(HOST.language());
    private final ParticlePass pass = new ParticlePass(writer, ParticlePass.Output.ANY_COLOR_SPACE, true);
    private final ElementList elements = new ElementList();
    private final ElementListBuilder builder;
    private final Viewpoint viewpoint;
    private final SceneCamera camera;
    private final HostTarget target;

    DrawListFiller(Simulation simulation, FrameSettings frame) {
        builder = new ElementListBuilder(simulation);
        viewpoint = frame.viewpoint();
        camera = SceneCamera.of(viewpoint, (float) frame.width() / frame.height(), 1);
        target = new HostTarget(
                new Viewport(0, 0, frame.width(), frame.height()),
                PixelFormat.RGBA16F,
                ColorSpace.LINEAR,
                PixelFormat.DEPTH24);
    }

    void fill() {
        builder.fill(elements, viewpoint, _ -> true);
        writer.begin();
        writer.endFrame();
        pass.add(elements, camera, SceneTarget.ofHost(writer, target, HOST), SceneLight.DEFAULT);
        writer.finish(elements);
    }

    ElementList elements() {
        return elements;
    }

    int drawCalls() {
        return pass.drawCalls();
    }
}
