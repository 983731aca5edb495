package mote.api.internal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mote.api.DrawListBuilder;
import mote.api.ParticleSystem;
import mote.base.json.JsonWriter;
import mote.draw.Camera;
import mote.draw.ColorSpace;
import mote.draw.DrawList;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.model.project.PostProcessing;
import mote.render.build.CameraView;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import mote.render.element.ResolvedMaterial;
import mote.render.pass.DrawListWriter;
import mote.render.pass.ParticlePass;
import mote.render.pass.PostProcessingPass;
import mote.render.pass.SceneCamera;
import mote.render.pass.SceneTarget;
import mote.simulation.gpu.GpuCapabilities;
import org.joml.Matrix4f;

/** The builder that games get. {@code gl-bridge} makes its own, to say what its GPU can simulate. */
public final class DrawListBuilderImpl implements DrawListBuilder {
    private final HostCapabilities capabilities;
    private final GpuCapabilities gpuCapabilities;
    private final DrawListWriter writer;
    private final ParticlePass particles;
    private final PostProcessingPass postProcessing;
    private final ElementList elements = new ElementList();
    private final Matrix4f view = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();
    private final CameraView cameraView = new CameraView();
    private final Set<String> fallbacks = new LinkedHashSet<>();

    /**
     * The frame in which each system was last drawn. A game does not say where its frames end, so one is taken to end
     * when a system is drawn again. Entries are changed in place, because a browser keeps every weak reference to an
     * object for as long as that lives.
     */
    private final Map<ParticleSystem, long[]> lastFrames = new WeakHashMap<>();

    private long frame = 1;

    /** What keeps each prepared system's resources loaded. Preparing it again lets go of its earlier ones. */
    private final Map<ParticleSystem, Object> owners = new WeakHashMap<>();

    private boolean postProcesses;
    private Runnable frameListener = () -> {};

    public DrawListBuilderImpl(HostCapabilities capabilities, GpuCapabilities gpuCapabilities) {
        this.capabilities = capabilities;
        this.gpuCapabilities = gpuCapabilities;
        writer = new DrawListWriter(capabilities.language());
        particles = new ParticlePass(writer, ParticlePass.Output.ANY_COLOR_SPACE, canCopyFrame());
        postProcessing = new PostProcessingPass(writer);
    }

    @Override
    public DrawList prepare(ParticleSystem system) {
        ParticleSystemImpl own = (ParticleSystemImpl) system;
        own.prepareForDrawing(gpuCapabilities);
        Object owner = new Object();
        owners.put(system, owner);
        writer.begin();
        elements.clear();
        List<ElementList.Run> samples = own.elementBuilder().sampleRuns();
        particles.prepare(samples, owner);
        reportFallbacks(samples, true);
        samples.stream()
                .flatMap(run -> Stream.ofNullable(run.gpuItem()))
                .forEach(item -> writer.gpuDraws().add(new DrawListWriter.GpuDraw(item, new Matrix4f())));
        if (!gpuCapabilities.canDraw()) {
            own.emittersThatAskForTheGpu()
                    .forEach(name -> fallbacks.add("the emitter " + JsonWriter.quote(name)
                            + " runs on the CPU: this renderer cannot simulate particles"));
        }
        return writer.finish(elements);
    }

    @Override
    public DrawList build(ParticleSystem system, Camera camera, HostTarget target, int layerMask) {
        ParticleSystemImpl own = (ParticleSystemImpl) system;
        PostProcessing look = own.look();
        SceneCamera sceneCamera = SceneCamera.of(camera, look.exposure(), view, projection);
        writer.begin();
        long[] lastFrame = lastFrames.computeIfAbsent(system, key -> new long[1]);
        if (lastFrame[0] == frame) {
            writer.endFrame();
            frameListener.run();
            frame++;
        }
        lastFrame[0] = frame;
        own.elementBuilder().fill(elements, cameraView.set(view), layerMask, ElementListBuilder.ALL_EMITTERS);
        if (!elements.runs().isEmpty()
                && target.viewport().width() > 0
                && target.viewport().height() > 0) {
            reportFallbacks(elements.runs(), target.depth() != null);
            SceneTarget host = SceneTarget.ofHost(writer, target, capabilities);
            Consumer<SceneTarget> draw = scene -> particles.add(elements, sceneCamera, scene, own.sceneLight());
            Consumer<SceneTarget> blend = look.gammaBlending() ? scene -> scene.blendInGamma(draw) : draw;
            if (postProcesses && canDrawOverCopy(target, "post-processing")) {
                postProcessing.overHost(host, look, sceneCamera, blend);
            } else if (!look.gammaBlending() || target.colorSpace() == ColorSpace.GAMMA) {
                blend.accept(host);
            } else if (!canDrawOverCopy(target, "gamma blending")) {
                draw.accept(host);
            } else if (target.color().isFloat()) {
                blend.accept(host);
            } else {
                // Bytes would lose some of the game's colours on the way to gamma space and back.
                postProcessing.overHost(host, PostProcessing.PLAIN, sceneCamera, blend);
            }
        }
        return writer.finish(elements);
    }

    @Override
    public void setPostProcessing(boolean applies) {
        postProcesses = applies;
    }

    @Override
    public List<String> fallbacks() {
        return List.copyOf(fallbacks);
    }

    /** Returns the GPU and stateless emitters of the last list: those to draw or, after preparing, those to compile. */
    public List<DrawListWriter.GpuDraw> gpuDraws() {
        return writer.gpuDraws();
    }

    public void onEndFrame(Runnable listener) {
        frameListener = listener;
    }

    private boolean canCopyFrame() {
        return capabilities.floatTargets() && capabilities.copiesColor();
    }

    /** If it cannot, it reports that a feature is left out. */
    private boolean canDrawOverCopy(HostTarget target, String feature) {
        boolean isPossible = canCopyFrame() && (target.depth() == null || capabilities.copiesDepth());
        if (!isPossible) {
            fallbacks.add(feature + " is left out: this renderer has no float targets, or cannot copy the frame");
        }
        return isPossible;
    }

    private void reportFallbacks(List<ElementList.Run> runs, boolean hasDepth) {
        for (int i = 0; !(canCopyFrame() && capabilities.copiesDepth()) && i < runs.size(); i++) {
            Primitive primitive = runs.get(i).primitive();
            RenderState state = primitive.renderState();
            ResolvedMaterial material = primitive.material();
            boolean distorts = state.distortion() > 0
                    || (material != null && material.shader().distorts());
            boolean lacksDepth = hasDepth && !capabilities.copiesDepth();
            if (lacksDepth
                    && primitive instanceof Primitive.Sprites sprites
                    && sprites.style().decalDepth() > 0) {
                fallbacks.add("decals lie flat: this renderer cannot copy depth");
            }
            if (distorts && !canCopyFrame()) {
                fallbacks.add("heat haze is left out: this renderer has no float targets, or cannot copy the frame");
            } else if (distorts && hasDepth) {
                fallbacks.add("heat haze also bends what is in front of it: this renderer cannot copy depth");
            } else if (lacksDepth
                    && (state.softness() > 0
                            || (material != null && material.shader().readsSceneDepth()))) {
                fallbacks.add("soft particles have hard edges: this renderer cannot copy depth");
            }
        }
    }
}
