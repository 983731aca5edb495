package mote.render.pass;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.cache.UploadCache;
import mote.draw.VertexAttribute;
import mote.render.element.Element;
import mote.render.element.GpuDrawItem;
import mote.render.element.Primitive;
import org.jspecify.annotations.Nullable;

/** Chooses the variants of the particle shaders, and keeps each primitive's {@link PrimitiveShading}. */
final class ParticleShaders {
    /** Both caches are emptied beyond this, since an edit makes new primitives in every frame. */
    private static final int MAX_PRIMITIVES = 512;

    /** The inputs of {@code element.glsl}, and with them those of the next point for {@code quad.vert}. */
    static final List<VertexAttribute> ONE_ELEMENT = elementAttributes(1);

    static final List<VertexAttribute> TWO_ELEMENTS = elementAttributes(2);

    static final List<VertexAttribute> MESHES =
            Stream.concat(ONE_ELEMENT.stream(), MeshBuffer.ATTRIBUTES.stream()).toList();

    /** Each makes the mixed shader slower to compile. A primitive with any other is drawn by itself. */
    private static final int MAX_MIXED_MATERIALS = 8;

    /** The code of the materials that the mixed shader has. */
    private final List<String> mixedMaterials = new ArrayList<>();

    private ShaderLibrary.@Nullable ProgramKey mixedProgram;

    private final List<String> commonDefines;

    /** Comparing primitives or textures can mean comparing images, so it is done once for each object. */
    private final IdentityHashMap<Primitive, Use> byIdentity = new IdentityHashMap<>();

    private final Map<Primitive, PrimitiveShading> byContent = new HashMap<>();
    private final Map<ResourceKey, ResourceKey> textures = new HashMap<>();

    private int listsSinceSweep;

    private static final class Use {
        final PrimitiveShading shading;

        /** Whether it has been asked for since the last sweep. */
        boolean isRecent;

        Use(PrimitiveShading shading) {
            this.shading = shading;
        }
    }

    ParticleShaders(List<String> commonDefines) {
        this.commonDefines = commonDefines;
    }

    /** Returns whether the mixed shader can draw a primitive, after adding its material to that if there is room. */
    boolean admitToMix(PrimitiveShading shading) {
        if (shading.mixedMaterial == PrimitiveShading.UNDECIDED) {
            String code = shading.surfaceCode();
            if (shading.canMix()
                    && !code.isEmpty()
                    && !mixedMaterials.contains(code)
                    && mixedMaterials.size() < MAX_MIXED_MATERIALS) {
                mixedMaterials.add(code);
                mixedProgram = null;
            }
            shading.mixedMaterial = !shading.canMix() ? -1 : code.isEmpty() ? 0 : mixedMaterials.indexOf(code);
        }
        return shading.mixedMaterial >= 0;
    }

    /** Returns the shader that draws any of the primitives that have been admitted. */
    ShaderLibrary.ProgramKey mixedProgram() {
        if (mixedProgram == null) {
            mixedProgram = new ShaderLibrary.ProgramKey(
                    "quad",
                    "particle",
                    ShaderLibrary.defineAll(commonDefines) + ShaderLibrary.defineAll(List.of("MIXED", "STRIPS")),
                    "",
                    MaterialSource.of(ShaderLibrary.MIXED_SLOTS, mixedMaterials, ""));
        }
        return mixedProgram;
    }

    /** Call it between lists, with the number of runs in the last. */
    void trim(int runs, DrawListWriter writer) {
        if (byIdentity.size() > MAX_PRIMITIVES + runs) {
            byIdentity.clear();
            byContent.clear();
            textures.clear();
        } else if (++listsSinceSweep >= UploadCache.IDLE_FRAMES) {
            listsSinceSweep = 0;
            sweep(writer);
        }
    }

    /** Lets go of what is no longer drawn, which would keep the images of a library that the game has dropped. */
    private void sweep(DrawListWriter writer) {
        IdentityHashMap<PrimitiveShading, Use> kept = new IdentityHashMap<>();
        for (Primitive primitive : List.copyOf(byIdentity.keySet())) {
            Use use = Objects.requireNonNull(byIdentity.get(primitive));
            if (use.isRecent) {
                kept.put(use.shading, use);
                use.isRecent = false;
            } else {
                byIdentity.remove(primitive);
            }
        }
        byContent.values().removeIf(shading -> !kept.containsKey(shading));
        textures.keySet().removeIf(key -> !writer.isLoaded(key));
    }

    /** Returns the same object for equal primitives. */
    PrimitiveShading shadingOf(Primitive primitive) {
        Use use = byIdentity.get(primitive);
        if (use == null) {
            use = new Use(byContent.computeIfAbsent(
                    primitive, each -> new PrimitiveShading(each, key -> textures.computeIfAbsent(key, same -> same))));
            byIdentity.put(primitive, use);
        }
        use.isRecent = true;
        return use.shading;
    }

    /** If {@code asHaze}, it writes the distortion of the primitive's material instead of a colour. */
    ShaderLibrary.ProgramKey programOf(
            PrimitiveShading shading, @Nullable GpuDrawItem gpuItem, boolean hasSceneDepth, boolean asHaze) {
        if (gpuItem != null) {
            return chooseProgram(shading, gpuItem, hasSceneDepth, asHaze);
        }
        int variant = (hasSceneDepth ? 1 : 0) + (asHaze ? 2 : 0);
        ShaderLibrary.ProgramKey program = shading.programs[variant];
        if (program == null) {
            program = shading.programs[variant] = chooseProgram(shading, null, hasSceneDepth, asHaze);
        }
        return program;
    }

    private ShaderLibrary.ProgramKey chooseProgram(
            PrimitiveShading shading, @Nullable GpuDrawItem gpuItem, boolean hasSceneDepth, boolean asHaze) {
        List<String> defines = new ArrayList<>(commonDefines);
        defines.addAll(shading.defines(hasSceneDepth, asHaze));
        if (gpuItem != null) {
            defines.addAll(gpuItem.defines());
        }
        return new ShaderLibrary.ProgramKey(
                shading.mesh == null ? "quad" : "mesh",
                "particle",
                ShaderLibrary.defineAll(defines),
                gpuItem == null ? "" : gpuItem.emitterShader().source(),
                shading.materialSource());
    }

    private static List<VertexAttribute> elementAttributes(int elements) {
        return IntStream.range(0, elements * Element.STRIDE / 4)
                .mapToObj(location -> new VertexAttribute(location, 4, Element.STRIDE, 4 * location, true))
                .toList();
    }
}
