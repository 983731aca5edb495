package mote.render.pass;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import mote.draw.DrawCall;
import mote.draw.Resource;
import mote.draw.SceneLight;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.GpuDrawItem;
import mote.render.element.InstanceStyle;
import mote.render.element.Primitive;
import org.joml.Matrix3f;
import org.jspecify.annotations.Nullable;

/**
 * Writes the draw calls for an element list, in its order. Neighbouring runs of one primitive always share a call. In a
 * crowd of instances, so do sprites and strips of different ones, through a slower shader that can draw any of them.
 */
public final class ParticlePass {
    /** Primitives are mixed in a frame that would otherwise take more draw calls than this. */
    static final int MAX_UNMIXED_DRAWS = 30;

    /** What the shaders are for. */
    public enum Output {
        /** Targets that hold light. */
        LINEAR(),
        /** Also those in {@link ColorSpace#GAMMA}. */
        ANY_COLOR_SPACE("MAY_ENCODE"),
        /** Every element adds the camera's exposure to each pixel that it covers. */
        OVERDRAW("OVERDRAW"),
        /** Instead of colours, normals in the camera's space, from 0 to 1. The camera's exposure must be 1. */
        NORMALS("NORMAL_PASS"),
        /** Only the light that particles emit. */
        EMISSION("EMISSIVE_PASS");

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<String> defines;

        Output(String... defines) {
            this.defines = List.of(defines);
        }
    }

    private final DrawListWriter writer;
    private final ParticleShaders shaders;
    private final boolean showsOverdraw;
    private final boolean canDistort;
    private final List<ResourceKey> slots = new ArrayList<>();
    private final List<PrimitiveShading> shadings = new ArrayList<>();
    private long drawSerial;
    private int drawCalls;

    /**
     * One list of elements on its way into one target. Its runs' styles, and its lights, start at texels of the table.
     */
    private record Frame(
            List<ElementList.Run> runs, SceneCamera camera, SceneTarget scene, int firstStyle, int firstLight) {}

    /** Unless it {@code canDistort}, it leaves heat haze out. */
    public ParticlePass(DrawListWriter writer, Output output, boolean canDistort) {
        this.writer = writer;
        this.canDistort = canDistort;
        shaders = new ParticleShaders(output.defines);
        showsOverdraw = output == Output.OVERDRAW;
    }

    /** Loads all that such runs need in any target, and keeps it for as long as an owner is reachable. */
    public void prepare(List<ElementList.Run> samples, Object owner) {
        for (ElementList.Run run : samples) {
            PrimitiveShading shading = shaders.shadingOf(run.primitive());
            Stream.concat(Arrays.stream(shading.textures), Stream.of(shading.mesh))
                    .filter(Objects::nonNull)
                    .forEach(key -> writer.load(key, owner));
            for (boolean asHaze : shading.alsoDistorts() ? List.of(false, true) : List.of(false)) {
                writer.load(shaders.programOf(shading, run.gpuItem(), false, asHaze), owner);
                writer.load(shaders.programOf(shading, run.gpuItem(), true, asHaze), owner);
            }
            if (shading.distorts() || shading.alsoDistorts()) {
                HazePass.prepare(writer, owner);
            }
            if (run.gpuItem() == null) {
                shaders.admitToMix(shading);
            }
        }
        writer.load(shaders.mixedProgram(), owner);
    }

    /** Returns the number of draw calls that the last elements took. */
    public int drawCalls() {
        return drawCalls;
    }

    public void add(ElementList elements, SceneCamera camera, SceneTarget scene, SceneLight light) {
        List<ElementList.Run> runs = elements.runs();
        Frame frame = new Frame(
                runs,
                camera,
                scene,
                writer.table.skip(8 * runs.size()) / 4,
                LightTable.write(light, elements.lights(), writer.table));
        shaders.trim(runs.size(), writer);
        shadings.clear();
        int unmixedDraws = 0;
        for (int i = 0; i < runs.size(); i++) {
            shadings.add(shaders.shadingOf(runs.get(i).primitive()));
            writeStyle(frame, i);
            unmixedDraws += i > 0 && continues(frame, i) ? 0 : 1;
        }

        // All at once, so that the mixed shader is compiled once.
        for (int i = 0; unmixedDraws > MAX_UNMIXED_DRAWS && i < runs.size(); i++) {
            shaders.admitToMix(shadings.get(i));
        }
        drawCalls = 0;
        HazePass haze = null;
        boolean awaitsMaterialHaze = canDistort;
        for (int start = 0, end; start < runs.size(); start = end) {
            end = endOfDraw(frame, start);
            if (awaitsMaterialHaze && shadings.get(start).alsoDistorts()) {
                drawMaterialHaze(frame, start);
                awaitsMaterialHaze = false;
            }
            if (!isHaze(start)) {
                end = unmixedDraws > MAX_UNMIXED_DRAWS && canMix(frame, start) && canMix(frame, end)
                        ? drawMixed(frame, start)
                        : draw(frame, start, end, scene.target, false);
            } else if (canDistort) {
                haze = haze == null ? new HazePass(writer, scene) : haze;
                draw(frame, start, end, haze.offsets, false);
                if (!isHaze(end)) {
                    haze.apply(camera);
                    drawCalls++;
                    haze = null;
                }
            }
        }
    }

    /** Each pass copies the frame, so one applies the distortion of all materials, to what is behind the farthest. */
    private void drawMaterialHaze(Frame frame, int first) {
        HazePass haze = new HazePass(writer, frame.scene);
        for (int start = first, end; start < frame.runs.size(); start = end) {
            end = endOfDraw(frame, start);
            if (shadings.get(start).alsoDistorts()) {
                draw(frame, start, end, haze.offsets, true);
            }
        }
        haze.apply(frame.camera);
        drawCalls++;
    }

    private int endOfDraw(Frame frame, int start) {
        int end = start + 1;
        while (end < frame.runs.size() && continues(frame, end)) {
            end++;
        }
        return end;
    }

    private boolean isHaze(int run) {
        return run < shadings.size() && shadings.get(run).distorts() && !showsOverdraw;
    }

    /** Whether a run can be drawn by the unmixed draw call of the one before it. */
    @SuppressWarnings("ReferenceEquality") // Equal primitives have one shading.
    private boolean continues(Frame frame, int index) {
        ElementList.Run run = frame.runs.get(index);
        ElementList.Run before = frame.runs.get(index - 1);
        return shadings.get(index) == shadings.get(index - 1)
                && run.gpuItem() == null
                && before.gpuItem() == null
                && (shadings.get(index).mesh == null
                        || frame.camera.mirrors(run.style()) == frame.camera.mirrors(before.style()));
    }

    private boolean canMix(Frame frame, int run) {
        return run < shadings.size() && frame.runs.get(run).gpuItem() == null && shaders.admitToMix(shadings.get(run));
    }

    /**
     * Writes the two texels that {@code beginRun} in {@code element.glsl} reads, and the matrices that they point to.
     */
    private void writeStyle(Frame frame, int run) {
        InstanceStyle style = frame.runs.get(run).style();
        FloatWriter table = writer.table;
        InstanceStyle.ViewDeformation deformation = style.deformation;
        int matrices = deformation == null ? 0 : table.length() / 4;
        if (deformation != null) {
            table.put(deformation.view())
                    .put(deformation.toCamera())
                    .put(deformation.toWorld().normal(new Matrix3f()));
        }
        int at = 4 * frame.firstStyle + 8 * run;
        float exposure = shadings.get(run).multiplies() ? 1 : style.exposure;
        float[] tint = style.tint;
        table.set(at, tint[0] * exposure, tint[1] * exposure, tint[2] * exposure, tint[3]);
        table.set(at + 4, style.hueShift, style.scale, matrices, 0);
    }

    /** Draws runs of one primitive, and returns their end. */
    private int draw(Frame frame, int start, int end, Resource.@Nullable Target target, boolean asHaze) {
        PrimitiveShading shading = shadings.get(start);
        ElementList.Run run = frame.runs.get(start);
        SceneTarget scene = frame.scene;
        Resource.Target depth =
                shading.readsDepth(asHaze) && scene.canCopyDepth() && !showsOverdraw ? scene.copyDepth() : null;
        DrawCall call =
                begin(shaders.programOf(shading, run.gpuItem(), depth != null, asHaze), frame, start, end, depth);
        call.target = target;
        shading.settings.writeUniforms(writer.uniforms());
        drawSerial++;
        for (int i = start; shading.settings.needsTable && i < end; i++) {
            pointToSettings(frame, i);
        }
        for (int slot = 0; slot < shading.textures.length; slot++) {
            bindSlot(slot, shading.textures[slot]);
        }
        setGeometry(call, shading, run, frame.camera);
        if (showsOverdraw || shading.distorts() || asHaze) {
            call.blend = GlConstants.ADD;
            call.depthFunction = 0;
        } else if (shading.isOpaque()) {
            call.blend = null;
            call.writesDepth = scene.hasDepth();
            call.depthFunction =
                    scene.hasDepth() && !shading.state.depthTested() ? GlConstants.ALWAYS : call.depthFunction;
            scene.onDepthWritten();
        } else {
            call.blend = shading.multiplies() ? GlConstants.MULTIPLY : call.blend;
            call.depthFunction =
                    shading.state.depthTested() && !shading.projects(depth != null) ? call.depthFunction : 0;
        }
        return end;
    }

    private void setGeometry(DrawCall call, PrimitiveShading shading, ElementList.Run run, SceneCamera camera) {
        GpuDrawItem gpuItem = run.gpuItem();
        if (shading.mesh != null && shading.primitive instanceof Primitive.Meshes meshes) {
            call.attributes = gpuItem == null ? ParticleShaders.MESHES : MeshBuffer.ATTRIBUTES;
            call.mesh = (Resource.Mesh) writer.resource(shading.mesh);
            call.mode = GlConstants.TRIANGLES;
            call.vertexCount = meshes.model().vertexCount();
            call.cullsBackFaces = !meshes.twoSided();
            call.frontFace = camera.mirrors(run.style()) ? GlConstants.CLOCKWISE : GlConstants.COUNTER_CLOCKWISE;
        } else if (shading.primitive instanceof Primitive.Sprites) {
            call.attributes = gpuItem == null ? ParticleShaders.ONE_ELEMENT : List.of();
        }
        if (gpuItem != null) {
            InstanceStyle.ViewDeformation deformation = run.style().deformation;
            call.gpuEmitter = writer.gpuDraws().size();
            writer.gpuDraws()
                    .add(new DrawListWriter.GpuDraw(gpuItem, deformation == null ? camera.view() : deformation.view()));
        }
    }

    /** Draws as many runs as one call has textures for, and returns their end. */
    private int drawMixed(Frame frame, int start) {
        drawSerial++;
        slots.clear();
        boolean readsDepth = false;
        int end = start;
        for (; canMix(frame, end) && findSlots(shadings.get(end)); end++) {
            PrimitiveShading shading = shadings.get(end);
            if (pointToSettings(frame, end)) {
                int features = shading.features(frame.scene.canCopyDepth(), false)
                        | ShaderFeature.ON_TOP.bitIf(!shading.state.depthTested() && frame.scene.hasDepth());
                PrimitiveSettings.setForMixing(
                        shading, features, slots, writer.table.array(), 4 * shading.firstSetting);
            }
            readsDepth |= shading.readsDepth(false);
        }
        DrawCall call = begin(
                shaders.mixedProgram(),
                frame,
                start,
                end,
                readsDepth && frame.scene.canCopyDepth() ? frame.scene.copyDepth() : null);
        for (int slot = 0; slot < slots.size(); slot++) {
            bindSlot(slot, slots.get(slot));
        }
        if (showsOverdraw) {
            call.blend = GlConstants.ADD;
            call.depthFunction = 0;
        }
        return end;
    }

    /** Gives a primitive's textures slots in the mixed draw call. Returns false if they do not fit. */
    private boolean findSlots(PrimitiveShading shading) {
        if (shading.lastDraw == drawSerial) {
            return true;
        }
        int known = slots.size();
        for (ResourceKey texture : shading.textures) {
            if (texture != null && !slots.contains(texture)) {
                slots.add(texture);
            }
        }
        if (slots.size() > ShaderLibrary.MIXED_SLOTS) {
            while (slots.size() > known) {
                slots.removeLast();
            }
            return false;
        }
        return true;
    }

    /** Points a run's style at its settings in the table. Returns true if it has had to write those. */
    private boolean pointToSettings(Frame frame, int run) {
        PrimitiveShading shading = shadings.get(run);
        boolean writes = shading.lastDraw != drawSerial || shading.settings.readsInstance;
        if (writes) {
            shading.firstSetting = shading.settings.write(frame.runs.get(run).style(), writer.table) / 4;
            shading.lastDraw = drawSerial;
        }
        writer.table.array()[4 * frame.firstStyle + 8 * run + 7] = shading.firstSetting;
        return writes;
    }

    /** Adds a call that draws runs as blended, depth-tested quads, and writes its uniforms up to the settings. */
    private DrawCall begin(
            ShaderLibrary.ProgramKey program, Frame frame, int start, int end, Resource.@Nullable Target depth) {
        SceneTarget scene = frame.scene;
        SceneCamera camera = frame.camera;
        DrawCall call = writer.draw(writer.program(program), scene.target, scene.viewport());
        ElementList.Run last = frame.runs.get(end - 1);
        call.firstInstanceFloat = frame.runs.get(start).first();
        call.instanceCount = (last.first() - call.firstInstanceFloat) / Element.STRIDE + last.count();
        call.attributes = ParticleShaders.TWO_ELEMENTS;
        call.mode = GlConstants.TRIANGLE_STRIP;
        call.vertexCount = 4;
        call.blend = scene.alphaIsTransmittance() ? GlConstants.PREMULTIPLIED_TRANSMITTANCE : GlConstants.PREMULTIPLIED;
        call.depthFunction = scene.hasDepth() ? camera.depthFunction() : 0;
        if (depth != null) {
            writer.bind("sceneDepth", depth);
        }
        camera.writeProjection(writer.uniforms().put(camera.view()))
                .put(camera.pixelSize(scene.viewport().height()))
                .put(camera.exposure())
                .put(!scene.alphaIsTransmittance())
                .put(scene.particleEncoding())
                .put(frame.firstStyle, start)
                .put(frame.firstLight);
        drawCalls++;
        return call;
    }

    private void bindSlot(int slot, @Nullable ResourceKey texture) {
        if (texture != null) {
            writer.bind(ShaderLibrary.SLOT_NAMES.get(slot), (Resource.Sampled) writer.resource(texture));
        }
    }
}
