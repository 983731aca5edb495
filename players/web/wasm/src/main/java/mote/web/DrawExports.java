package mote.web;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import mote.api.DrawListBuilder;
import mote.api.ParticleSystem;
import mote.base.json.JsonWriter;
import mote.draw.Blend;
import mote.draw.Camera;
import mote.draw.ColorSpace;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.draw.VertexAttribute;
import mote.draw.Viewport;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Export;

/** The methods of {@link DrawListBuilder}, and the contents of resources. */
public final class DrawExports {
    private static final float[] VIEW = new float[16];
    private static final float[] PROJECTION = new float[16];
    private static final List<PixelFormat> FORMATS = List.of(PixelFormat.values());
    private static final List<ColorSpace> COLOR_SPACES = List.of(ColorSpace.values());

    private DrawExports() {}

    @Export(name = "newBuilder")
    public static DrawListEncoder newBuilder(boolean floatTargets, boolean copiesColor, boolean copiesDepth) {
        return new DrawListEncoder(DrawListBuilder.create(new HostCapabilities(
                HostCapabilities.ShaderLanguage.GLSL_ES_300, floatTargets, copiesColor, copiesDepth)));
    }

    /** Returns the list's address. */
    @Export(name = "prepare")
    public static int prepare(DrawListEncoder encoder, ParticleSystem system) {
        return encoder.encode(encoder.builder.prepare(system));
    }

    /** The view and the projection are in the transfer buffer. Formats are OpenGL's internal ones, or 0 for none. */
    @Export(name = "build")
    public static int build(
            DrawListEncoder encoder,
            ParticleSystem system,
            boolean zeroToOneDepth,
            int x,
            int y,
            int width,
            int height,
            int color,
            int colorSpace,
            int depth,
            int layerMask) {
        Camera camera =
                new Camera(Transfer.readFloats(0, VIEW), Transfer.readFloats(VIEW.length, PROJECTION), zeroToOneDepth);
        HostTarget target = new HostTarget(
                new Viewport(x, y, width, height),
                formatOf(color),
                COLOR_SPACES.get(colorSpace),
                depth == 0 ? null : formatOf(depth));
        return encoder.encode(encoder.builder.build(system, camera, target, layerMask));
    }

    @Export(name = "setPostProcessing")
    public static void setPostProcessing(DrawListEncoder encoder, boolean applies) {
        encoder.builder.setPostProcessing(applies);
    }

    @Export(name = "fallbacks")
    public static String fallbacks(DrawListEncoder encoder) {
        return Transfer.toJson(encoder.builder.fallbacks());
    }

    @Export(name = "nextDefinition")
    public static Object nextDefinition(DrawListEncoder encoder) {
        return encoder.nextUndefined();
    }

    /** Returns a resource, a blend or a vertex layout as JSON, with the keys of its TypeScript type. */
    @Export(name = "describe")
    public static String describe(Object definition) {
        return switch (definition) {
            case Resource.Program program ->
                object(
                        "kind",
                        "program",
                        "vertexShader",
                        program.vertexShader(),
                        "fragmentShader",
                        program.fragmentShader(),
                        "samplers",
                        program.samplers());
            case Resource.Texture texture ->
                object(
                        "kind",
                        "texture",
                        "width",
                        texture.width(),
                        "height",
                        texture.height(),
                        "format",
                        texture.format(),
                        "minFilter",
                        texture.minFilter(),
                        "magFilter",
                        texture.magFilter(),
                        "wrap",
                        texture.wrap(),
                        "generatesMipmaps",
                        texture.generatesMipmaps());
            case Resource.Mesh _ -> object("kind", "mesh");
            case Resource.Target target ->
                object(
                        "kind",
                        "target",
                        "width",
                        target.width(),
                        "height",
                        target.height(),
                        "color",
                        target.color(),
                        "depth",
                        target.depth(),
                        "samples",
                        target.samples());
            case Blend blend ->
                object(
                        "source",
                        blend.source(),
                        "destination",
                        blend.destination(),
                        "sourceAlpha",
                        blend.sourceAlpha(),
                        "destinationAlpha",
                        blend.destinationAlpha());
            case VertexAttribute attribute ->
                object(
                        "location",
                        attribute.location(),
                        "size",
                        attribute.size(),
                        "stride",
                        attribute.stride(),
                        "offset",
                        attribute.offset(),
                        "perInstance",
                        attribute.perInstance());
            case PixelFormat format ->
                object(
                        "internalFormat",
                        format.internalFormat,
                        "format",
                        format.format,
                        "type",
                        format.type,
                        "attachment",
                        format.attachment(),
                        "isSrgb",
                        format.isSrgb());
            case List<?> items -> items.stream().map(DrawExports::describe).collect(Collectors.joining(",", "[", "]"));
            case String text -> JsonWriter.quote(text);
            default -> definition.toString();
        };
    }

    @Export(name = "colorFormat")
    public static PixelFormat colorFormat(int redBits, int alphaBits, boolean isFloat, boolean isSrgb) {
        return PixelFormat.ofColor(redBits, alphaBits, isFloat, isSrgb);
    }

    @Export(name = "depthFormat")
    public static PixelFormat depthFormat(int depthBits, int stencilBits, boolean isFloat) {
        return PixelFormat.ofDepth(depthBits, stencilBits, isFloat);
    }

    @Export(name = "textureLevels")
    public static Iterator<byte[]> textureLevels(Resource.Texture texture) {
        return texture.levels().get().iterator();
    }

    /** Writes the next level to the transfer buffer, or nothing after the last. */
    @Export(name = "copyLevel")
    public static int copyLevel(Iterator<byte[]> levels) {
        return levels.hasNext() ? Transfer.write(levels.next()) : 0;
    }

    @Export(name = "copyVertices")
    public static int copyVertices(Resource.Mesh mesh) {
        return Transfer.write(mesh.vertices().get());
    }

    private static PixelFormat formatOf(int internalFormat) {
        for (int i = 0; i < FORMATS.size(); i++) {
            if (FORMATS.get(i).internalFormat == internalFormat) {
                return FORMATS.get(i);
            }
        }
        throw new IllegalArgumentException("a target cannot have the format 0x" + Integer.toHexString(internalFormat));
    }

    private static String object(@Nullable Object... keysAndValues) {
        List<String> members = new ArrayList<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            Object value = keysAndValues[i + 1];
            members.add("\"" + keysAndValues[i] + "\":" + (value == null ? "null" : describe(value)));
        }
        return "{" + String.join(",", members) + "}";
    }
}
