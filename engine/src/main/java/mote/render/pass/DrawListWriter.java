package mote.render.pass;

import java.util.ArrayList;
import java.util.List;
import mote.base.cache.UploadCache;
import mote.draw.Command;
import mote.draw.DrawCall;
import mote.draw.DrawList;
import mote.draw.HostCapabilities;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.draw.Viewport;
import mote.render.element.ElementList;
import mote.render.element.GpuDrawItem;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Collects a frame's commands and their data, and keeps track of the resources that they use. */
public final class DrawListWriter {
    /**
     * A target that another of its name has replaced, as while a window is resized, is released after this many frames.
     */
    private static final int REPLACED_TARGET_FRAMES = 2;

    final FloatWriter table = new FloatWriter();

    private final FloatWriter uniforms = new FloatWriter();
    private final List<Command> commands = new ArrayList<>();
    private final List<DrawCall> drawCalls = new ArrayList<>();
    private final List<GpuDraw> gpuDraws = new ArrayList<>();
    private final UploadCache<ResourceKey, Resource> resources =
            new UploadCache<>(ResourceKey::describe, this::release);
    private final UploadCache<ShaderLibrary.ProgramKey, Resource.Program> programs;

    private final List<TargetUse> targets = new ArrayList<>();
    private int drawCount;
    private long frame;

    private static final class TargetUse {
        final String name;
        final Resource.Target target;

        /** When it was last used, and whether another of its name has been used since. */
        long frame;

        boolean isReplaced;

        /** The last commands that filled it, which most frames can use again. */
        Command.@Nullable Clear clear;

        Command.@Nullable Copy copy;

        TargetUse(String name, Resource.Target target) {
            this.name = name;
            this.target = target;
        }
    }

    /** A GPU or stateless emitter that a draw call draws, and the view matrix that it is sorted by. */
    public record GpuDraw(GpuDrawItem item, Matrix4fc view) {}

    public DrawListWriter(HostCapabilities.ShaderLanguage language) {
        programs = new UploadCache<>(key -> ShaderLibrary.program(key, language), this::release, Long.MAX_VALUE);
    }

    /** Starts a list. The last one is no longer valid. */
    public void begin() {
        commands.clear();
        gpuDraws.clear();
        uniforms.clear();
        table.clear();
        drawCount = 0;
    }

    /** Releases what has not been used for a long time. Call it once a frame, however many lists that has. */
    public void endFrame() {
        resources.endFrame();
        programs.endFrame();
        for (int i = targets.size() - 1; i >= 0; i--) {
            TargetUse use = targets.get(i);
            if (frame - use.frame >= (use.isReplaced ? REPLACED_TARGET_FRAMES : UploadCache.IDLE_FRAMES)) {
                release(targets.remove(i).target);
            }
        }
        frame++;
    }

    public DrawList finish(ElementList elements) {
        uniforms.alignTo(DrawCall.UNIFORM_FLOATS);
        table.skip(table.length() == 0 ? 1 : 0);
        table.alignTo(4 * DrawList.TABLE_WIDTH);
        return new DrawList(elements, uniforms, table, elements.lights(), commands);
    }

    /** Returns what each {@link DrawCall#gpuEmitter} of the list stands for. */
    public List<GpuDraw> gpuDraws() {
        return gpuDraws;
    }

    public void add(Command command) {
        commands.add(command);
    }

    /** Adds a command that fills one of its targets with zeros. */
    void clear(Resource.Target target) {
        TargetUse use = useOf(target);
        use.clear = use.clear == null ? new Command.Clear(target, 0, 0, 0, 0) : use.clear;
        add(use.clear);
    }

    /** Adds a command that copies into one of its targets. */
    @SuppressWarnings("ReferenceEquality") // Targets with equal descriptions are different targets.
    void copy(Resource.@Nullable Target from, Resource.Target to, Viewport area) {
        TargetUse use = useOf(to);
        if (use.copy == null || use.copy.from() != from || !use.copy.area().equals(area)) {
            use.copy = new Command.Copy(from, to, area);
        }
        add(use.copy);
    }

    /** Returns a target with no depth and no multisampling. */
    public Resource.Target target(String name, int width, int height, PixelFormat color) {
        return target(name, width, height, color, null, 0);
    }

    /** Returns the same object for the same name and description, for as long as it is in use. */
    Resource.Target target(
            String name, int width, int height, @Nullable PixelFormat color, @Nullable PixelFormat depth, int samples) {
        TargetUse found = null;
        for (int i = 0; i < targets.size(); i++) {
            TargetUse use = targets.get(i);
            Resource.Target target = use.target;
            if (use.name.equals(name)) {
                use.isReplaced = target.width() != width
                        || target.height() != height
                        || target.color() != color
                        || target.depth() != depth
                        || target.samples() != samples;
                found = use.isReplaced ? found : use;
            }
        }
        if (found == null) {
            found = new TargetUse(name, new Resource.Target(width, height, color, depth, samples));
            targets.add(found);
        }
        found.frame = frame;
        return found.target;
    }

    /** Adds a draw call that runs a fragment shader once for every pixel of a target. */
    public DrawCall screenPass(String fragment, Resource.Target target, String... defines) {
        return screenPass("screen", fragment, target, new Viewport(0, 0, target.width(), target.height()), defines);
    }

    /** Does the same for a viewport, with any vertex shader that makes one triangle. */
    public DrawCall screenPass(
            String vertex, String fragment, Resource.@Nullable Target target, Viewport viewport, String... defines) {
        return draw(program(new ShaderLibrary.ProgramKey(vertex, fragment, List.of(defines))), target, viewport);
    }

    /** Returns where to write the uniform block of the last draw call. */
    public FloatWriter uniforms() {
        return uniforms;
    }

    /** Gives a texture to one of the last draw call's samplers. */
    public void bind(String sampler, Resource.Sampled texture) {
        DrawCall call = drawCalls.get(drawCount - 1);
        call.textures.set(call.program.samplers().indexOf(sampler), texture);
    }

    /** Adds a draw call of one triangle, with no blending and no depth test. */
    DrawCall draw(Resource.Program program, Resource.@Nullable Target target, Viewport viewport) {
        if (drawCount == drawCalls.size()) {
            drawCalls.add(new DrawCall(program));
        }
        DrawCall call = drawCalls.get(drawCount++);
        call.program = program;
        call.target = target;
        call.viewport = viewport;
        // WebGL refuses to draw if even an unread sampler has no texture, or has the target's.
        call.textures.clear();
        while (call.textures.size() < program.samplers().size()) {
            call.textures.add(Resource.Table.INSTANCE);
        }
        call.firstUniform = uniforms.alignTo(DrawCall.UNIFORM_FLOATS).length();
        call.attributes = List.of();
        call.mesh = null;
        call.blend = null;
        call.mode = GlConstants.TRIANGLES;
        call.frontFace = GlConstants.COUNTER_CLOCKWISE;
        call.vertexCount = 3;
        call.instanceCount = 1;
        call.firstInstanceFloat = call.depthFunction = call.dependents = 0;
        call.writesDepth = call.cullsBackFaces = false;
        call.gpuEmitter = -1;
        commands.add(call);
        return call;
    }

    int commandCount() {
        return commands.size();
    }

    Resource.Program program(ShaderLibrary.ProgramKey key) {
        return programs.get(key);
    }

    Resource resource(ResourceKey key) {
        return resources.get(key);
    }

    boolean isLoaded(ResourceKey key) {
        return resources.contains(key);
    }

    /** Loads a resource, and keeps it for as long as an owner is reachable. */
    void load(ResourceKey key, Object owner) {
        add(new Command.Load(resources.pin(key, owner)));
    }

    void load(ShaderLibrary.ProgramKey key, Object owner) {
        add(new Command.Load(programs.pin(key, owner)));
    }

    @SuppressWarnings("ReferenceEquality") // Targets with equal descriptions are different targets.
    private TargetUse useOf(Resource.Target target) {
        int index = 0;
        while (targets.get(index).target != target) {
            index++;
        }
        return targets.get(index);
    }

    private void release(Resource resource) {
        add(new Command.Release(resource));
    }
}
