package mote.benchmark;

import mote.api.DrawListBuilder;
import mote.api.ParticleSystem;
import mote.draw.Camera;
import mote.draw.ColorSpace;
import mote.draw.DrawCall;
import mote.draw.DrawList;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.draw.PixelFormat;
import mote.draw.Viewport;

/** Fills a system's draw list as a game's renderer does, and draws nothing. */
final class DrawListMaker implements Runnable {
    private static final HostTarget TARGET =
            new HostTarget(new Viewport(0, 0, 1920, 1080), PixelFormat.RGBA16F, ColorSpace.LINEAR, PixelFormat.DEPTH24);
    private static final Camera CAMERA =
            new Camera(GameLoad.VIEW.get(new float[16]), GameLoad.PROJECTION.get(new float[16]), false);

    private final DrawListBuilder builder =
            DrawListBuilder.create(new HostCapabilities(HostCapabilities.ShaderLanguage.GLSL_410, true, true, true));
    private final ParticleSystem system;
    private DrawList list;

    DrawListMaker(ParticleSystem system) {
        this.system = system;
        list = builder.prepare(system);
    }

    @Override
    public void run() {
        list = builder.build(system, CAMERA, TARGET, DrawListBuilder.ALL_LAYERS);
    }

    long drawCalls() {
        return list.commands().stream().filter(DrawCall.class::isInstance).count();
    }
}
