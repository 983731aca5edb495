package mote.interop.confetti.render;

import java.util.function.ToIntBiFunction;
import mote.base.math.FloatMath;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.asset.BlendConversion;
import mote.interop.confetti.asset.GeneratedAssets;
import mote.interop.confetti.asset.SourceImageFrame;
import mote.interop.confetti.fit.CohortDrawSettings;
import mote.interop.confetti.fit.LifeSegment;
import mote.interop.confetti.report.ExportReport;
import mote.interop.confetti.report.LossCategory;
import mote.kernel.curve.Curve;
import mote.model.asset.RgbaImage;
import mote.model.project.AssetLibrary;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.model.project.Material;
import mote.render.element.Viewpoint;
import mote.spi.Rgba;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The inputs from which one emitter's renderer is written.
 *
 * @param addAsset adds a linker or a ribbon shape to a list of the export, and returns its id
 */
public record RenderWriterContext(
        EmitterAnalysis analysis,
        GeneratedAssets generatedAssets,
        ExportReport.EmitterReport report,
        ToIntBiFunction<String, Object> addAsset) {
    /** More layers than this whiten a glow no further. */
    private static final double MAX_OVERDRAW = 6;
    /** The fraction of life at which a particle looks most typical. */
    static final double TYPICAL_MOMENT = 0.3;

    public PathStyleWriter paths() {
        return new PathStyleWriter(this);
    }

    /** For particles that only draw paths and fire triggers. */
    public CohortDrawSettings invisible() {
        return CohortDrawSettings.invisible(blendConversion(), null, null);
    }

    AuthoredEmitter source() {
        return analysis.source();
    }

    BlendConversion blendConversion() {
        DrawSettings shading = source().emitter().shading();
        BlendConversion blendConversion = BlendConversion.of(source().project(), shading.blend(), source().hueShift());
        return shading.distortion() == 0 ? blendConversion : blendConversion.forDistortion(shading.distortion());
    }

    /** The blend conversion for a texture, tuned to its particles' colour in a life segment. */
    BlendConversion conversionFor(SourceImageFrame sourceFrame, LifeSegment segment) {
        Rgba typical = analysis.all().color(segment.count() > 1 ? segment.middle() : TYPICAL_MOMENT);
        float alpha = blendConversion().blend() == BlendMode.ADDITIVE ? FloatMath.saturate(typical.a()) : 1;
        // Small, scattered particles rarely overlap, and must keep their colour.
        boolean isOneGlow = 3 * analysis.all().size(TYPICAL_MOMENT)
                > analysis.all().spread(recording -> recording.place(TYPICAL_MOMENT));
        float overdraw = isOneGlow
                ? (float)
                        Math.clamp(4 * analysis.overdraw() * sourceFrame.coverage(BlendMode.ADDITIVE), 1, MAX_OVERDRAW)
                : 1;
        return blendConversion()
                .brighter(sourceFrame.headroom())
                .tunedTo(new Rgba(typical.r() * alpha, typical.g() * alpha, typical.b() * alpha, 1), overdraw);
    }

    SourceImageFrame sourceFrame(@Nullable Integer imageId) {
        return sourceFrame(imageId, source().emitter().shading().materialId());
    }

    /** White without an image. */
    SourceImageFrame sourceFrame(@Nullable Integer imageId, @Nullable Integer materialId) {
        Material material = source().material(materialId).orElse(null);
        Material.Layer layer = material == null ? null : material.layer();
        return SourceImageFrame.of(
                imageId == null ? RgbaImage.WHITE : image(imageId),
                material,
                layer == null ? null : image(layer.imageId()));
    }

    /** The fraction of a particle that a dissolve has left at a fraction of its life. */
    double undissolved(ParticleRecording recording, double moment) {
        return source().material(source().emitter().shading().materialId())
                .map(Material::dissolve)
                .map(dissolve -> 1
                        - FloatMath.saturate(
                                Curve.valueAt(Curve.sorted(dissolve.amount().keys()), recording.lifeFraction(moment))))
                .orElse(1f);
    }

    /** A vector in the space of the project's camera, which looks along −Z. */
    Vector3f onScreen(Vector3fc vector) {
        return source().project().plane() != null
                ? new Vector3f(vector)
                : Viewpoint.of(source().project()).view(new Matrix4f()).transformDirection(vector, new Vector3f());
    }

    /** The unit vector from the centre of its particles to the camera. */
    Vector3f toCamera() {
        Vector3f middle = analysis.all()
                .centre(recording -> recording.place(TYPICAL_MOMENT))
                .add(source().placementAt(0).place());
        return source().project().plane() != null
                ? new Vector3f(0, 0, 1)
                : JomlConversions.of(Viewpoint.of(source().project()).position())
                        .sub(middle)
                        .normalize();
    }

    private RgbaImage image(int id) {
        return source().assets().image(source().project(), id).orElseGet(() -> {
            report.drop(
                    AssetLibrary.IMAGES,
                    id,
                    "path",
                    LossCategory.TEXTURES,
                    "the image cannot be read, so plain white stands in");
            return RgbaImage.WHITE;
        });
    }
}
